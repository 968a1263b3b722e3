import { Button, Checkbox, FileInput, Group, Text } from '@mantine/core';
import { useQuery } from '@tanstack/react-query';
import { type ReactNode, useState } from 'react';
import {
  filePaperConsent,
  getInvitation,
  type InvitationMessage,
  resendInvitation,
} from '../../../contract/compliance/consent/invitations.ts';
import { DOCUMENT_EXTENSIONS } from '../../../contract/orders/documents/documents.ts';
import { formatDateTime } from '../../../contract/platform/dates.ts';
import type { Response } from '../../../contract/platform/endpoint.ts';
import {
  isOvertaken,
  type Profile,
  type SmnStatus,
} from '../../../contract/profiles/profiles/profile.ts';
import { messagesOf } from '../../lib/api-error.ts';
import { common } from '../../lib/common-text.ts';
import { apiQuery, useApiMutation } from '../../lib/queries.ts';
import { useDateStyles } from '../../lib/session.ts';
import { Tag, type Tone } from '../../ui/badges.tsx';
import { Card, CardRow } from '../../ui/card.tsx';
import { FormDialog } from '../../ui/dialogs.tsx';
import { ButtonLink } from '../../ui/links.tsx';
import { t } from './text.ts';

const TONES: Record<SmnStatus, Tone> = {
  Sent: 'slate',
  Opened: 'brand',
  Started: 'brand',
  Signed: 'green',
  Declined: 'red',
  Lapsed: 'orange',
};

type Invitation = NonNullable<Response<typeof getInvitation>['invitation']>;

const hasFailed = ({ state }: InvitationMessage): boolean =>
  state === 'Refused' || state === 'Bounced';

function invitationSummary(profile: Profile, invitation: Invitation, until: string): string[] {
  const { status, smnStatus } = profile;
  const { heldBecause, startsAtOnce } = invitation;
  if (smnStatus === 'Declined') return [t('declined')];
  if (smnStatus === 'Signed')
    return [t('signed'), status === 'Draft' && heldBecause ? t(`held.${heldBecause}`) : ''];
  if (isOvertaken(profile)) return [t('overtaken')];
  if (status === 'Expired') return [t('status.Expired')];
  if (
    status !== 'Invite' &&
    status !== 'PendingHardCopyConsent' &&
    status !== 'PendingParentalConsent'
  )
    return [];
  return [
    t(`status.${status}`),
    t('until', { date: until }),
    startsAtOnce ? t('startsAtOnce') : '',
  ];
}

function PaperDialog({
  profile: { id, name },
  onClose,
}: {
  profile: Profile;
  onClose: () => void;
}): ReactNode {
  const [file, setFile] = useState<File | null>(null);
  const [wantsCopy, setWantsCopy] = useState(false);
  const upload = useApiMutation(filePaperConsent, {
    success: common('toast.uploaded'),
    onSuccess: onClose,
  });
  return (
    <FormDialog
      title={t('filePaper')}
      submitLabel={t('filePaper')}
      isBlocked={!file}
      isSaving={upload.isPending}
      onClose={onClose}
      onSubmit={() => file && upload.mutate({ params: { id }, body: { wantsCopy }, file })}
    >
      <Text>{t('paper.text', { name })}</Text>
      <FileInput
        required
        label={t('paper.file')}
        description={t('paper.help')}
        placeholder={t('paper.choose')}
        accept={DOCUMENT_EXTENSIONS.map((extension) => `.${extension}`).join(',')}
        error={upload.error && messagesOf(upload.error).join('. ')}
        value={file}
        onChange={(chosen) => {
          upload.reset();
          setFile(chosen);
        }}
      />
      <Checkbox
        label={t('paper.copy')}
        checked={wantsCopy}
        onChange={() => setWantsCopy(!wantsCopy)}
      />
    </FormDialog>
  );
}

/** Where the applicant's consent stands, and each message that went out for it. */
export function InvitationCard({ profile }: { profile: Profile }): ReactNode {
  const { id, customerId, smnStatus } = profile;
  const style = useDateStyles()(customerId);
  const { data } = useQuery({
    ...apiQuery(getInvitation, { params: { id } }),
    enabled: smnStatus !== null || profile.status === 'Draft',
    refetchInterval: ({ state }) =>
      state.data?.items.some((one) => one.state === 'Queued') === true && 3000,
  });
  const resend = useApiMutation(resendInvitation, { success: t('sent') });
  const [isFiling, setFiling] = useState(false);
  if (!data || (!data.invitation && !data.allowedActions.includes('Send'))) return null;
  const { invitation, items, allowedActions } = data;
  const summary = invitation
    ? invitationSummary(profile, invitation, formatDateTime(invitation.expiresAt, style))
    : [t('none')];
  const lastMail = items.find(({ channel }) => channel === 'Email');
  const failed = lastMail && hasFailed(lastMail) && allowedActions.includes('Resend') && lastMail;
  return (
    <Card
      isFlush
      title={t('invitation')}
      actions={
        smnStatus &&
        !isOvertaken(profile) && <Tag tone={TONES[smnStatus]}>{t(`smn.${smnStatus}`)}</Tag>
      }
    >
      <CardRow>
        <Group justify="space-between" w="100%" gap="sm">
          <Text flex="1 1 16rem" c={failed ? 'red' : undefined}>
            {failed ? t('undelivered', { recipient: failed.recipient }) : summary.join(' ')}
          </Text>
          <Group gap="xs">
            {allowedActions.includes('FilePaper') && (
              <Button size="xs" variant="default" onClick={() => setFiling(true)}>
                {t('filePaper')}
              </Button>
            )}
            {allowedActions.includes('Resend') && (
              <Button
                size="xs"
                variant="default"
                loading={resend.isPending}
                onClick={() => resend.mutate({ params: { id } })}
              >
                {t('resend')}
              </Button>
            )}
            {allowedActions.includes('Send') && !invitation && (
              <ButtonLink
                size="xs"
                variant="default"
                to="/profiles/send-applicant-request"
                search={{ customer: customerId, profiles: [id] }}
              >
                {t('title')}
              </ButtonLink>
            )}
          </Group>
        </Group>
      </CardRow>
      {items.map((message) => (
        <CardRow key={message.id}>
          <Group justify="space-between" wrap="nowrap" w="100%">
            <div style={{ minWidth: 0 }}>
              <Text>{t(`kind.${message.kind}`)}</Text>
              <Text size="xs" c="dimmed">
                {message.recipient} · {formatDateTime(message.createdAt, style)}
              </Text>
            </div>
            <Tag tone={hasFailed(message) ? 'red' : 'slate'}>{t(`state.${message.state}`)}</Tag>
          </Group>
        </CardRow>
      ))}
      {isFiling && <PaperDialog profile={profile} onClose={() => setFiling(false)} />}
    </Card>
  );
}
