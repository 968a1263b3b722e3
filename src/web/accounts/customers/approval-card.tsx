import { Anchor, Button, Checkbox, Group, NativeSelect, Stack, Text } from '@mantine/core';
import { useQuery } from '@tanstack/react-query';
import { type ReactNode, useState } from 'react';
import {
  getCredentialingFile,
  topicsWith,
} from '../../../contract/accounts/customers/credentialing.ts';
import {
  approveCustomer,
  type CustomerDetails,
  recordNoticeToUsers,
  withdrawApproval,
} from '../../../contract/accounts/customers/customer-admin.ts';
import { PermissiblePurpose } from '../../../contract/accounts/customers/customers.ts';
import { formatDate } from '../../../contract/platform/dates.ts';
import type { FieldErrors } from '../../../contract/platform/errors.ts';
import {
  downloadOfficialText,
  listOfficialTexts,
} from '../../../contract/profiles/letters/official-texts.ts';
import { common } from '../../lib/common-text.ts';
import { useApiForm } from '../../lib/forms.ts';
import { apiQuery, useApiMutation } from '../../lib/queries.ts';
import { saveFile } from '../../lib/save-file.ts';
import { useMay } from '../../lib/session.ts';
import { Tag } from '../../ui/badges.tsx';
import { Card, Facts } from '../../ui/card.tsx';
import { ConfirmDialog, FormDialog } from '../../ui/dialogs.tsx';
import { TextLink } from '../../ui/links.tsx';
import { Notice } from '../../ui/states.tsx';
import { t } from './text.ts';

interface Props {
  readonly customer: CustomerDetails;
}

export function ApprovalTag({ customer: { approvedAt, hasCredentialingFile } }: Props): ReactNode {
  return (
    <Group component="span" gap={6}>
      <Tag tone={approvedAt ? 'green' : 'orange'}>{t(approvedAt ? 'approved' : 'unapproved')}</Tag>
      {approvedAt && hasCredentialingFile === false && <Tag tone="orange">{t('file.none')}</Tag>}
    </Group>
  );
}

function FileLink({ customer: { id, hasCredentialingFile } }: Props): ReactNode {
  return (
    <TextLink to="/admin/customers/$customerId" params={{ customerId: id }} search={{ tab: 6 }}>
      {t(hasCredentialingFile ? 'file.open' : 'file.start')}
    </TextLink>
  );
}

/** What the approval would freeze. */
function FileState({ customer }: Props): ReactNode {
  const file = useQuery(apiQuery(getCredentialingFile, { params: { id: customer.id } })).data;
  if (!file) return null;
  const failed = topicsWith(file.items, 'NotVerified').join(', ');
  const topics = topicsWith(file.items).join(', ');
  if (failed) return <Notice messages={[t('file.failed', { topics: failed })]} />;
  if (!topics) return <Text>{t('file.complete')}</Text>;
  const gap = t(customer.hasCredentialingFile ? 'file.gaps' : 'file.empty', { topics });
  return <Notice tone="orange" messages={[gap]} />;
}

function NoticeDownload(): ReactNode {
  const texts = useQuery(apiQuery(listOfficialTexts, {})).data?.items;
  const download = useApiMutation(downloadOfficialText, { onSuccess: saveFile });
  if (!texts?.some(({ kind, uploadedAt }) => kind === 'NoticeToUsers' && uploadedAt)) return null;
  return (
    <Anchor
      component="button"
      type="button"
      w="fit-content"
      onClick={() => download.mutate({ params: { kind: 'NoticeToUsers' } })}
    >
      {t('notice.download')}
    </Anchor>
  );
}

function NoticeFact({ customer }: Props): ReactNode {
  const { id, noticeToUsersGivenAt: givenAt } = customer;
  const record = useApiMutation(recordNoticeToUsers, { success: common('toast.updated') });
  const mayRecord = useMay()(recordNoticeToUsers.access) && !givenAt;
  return (
    <Stack gap={6} align="flex-start">
      {givenAt ? (
        t('notice.given', { date: formatDate(givenAt, customer) })
      ) : (
        <Tag tone="orange">{t('notice.missing')}</Tag>
      )}
      <NoticeDownload />
      {mayRecord && (
        <Button
          size="xs"
          variant="default"
          loading={record.isPending}
          onClick={() => record.mutate({ params: { id } })}
        >
          {t('notice.record')}
        </Button>
      )}
    </Stack>
  );
}

function ApproveDialog({ customer, onClose }: Props & { onClose: () => void }): ReactNode {
  const { id, name, shortName, permissiblePurpose, noticeToUsersGivenAt } = customer;
  const { form, onSubmit, isSaving } = useApiForm(approveCustomer, {
    initialValues: {
      permissiblePurpose: permissiblePurpose ?? 'Employment',
      isVerified: false,
      isNoticeGiven: noticeToUsersGivenAt !== null,
    },
    validate: ({ isNoticeGiven }): FieldErrors =>
      isNoticeGiven ? {} : { isNoticeGiven: [t('notice.needed')] },
    toRequest: (body) => ({ params: { id }, body }),
    success: common('toast.updated'),
    onSuccess: onClose,
  });
  return (
    <FormDialog
      title={t('approval.title', { name: shortName })}
      submitLabel={t('approval.give')}
      {...{ isSaving, onSubmit, onClose }}
    >
      <NativeSelect
        data-autofocus
        label={t('purpose')}
        description={t('approval.help')}
        data={PermissiblePurpose.options.map((value) => ({ value, label: t(`purpose.${value}`) }))}
        {...form.getInputProps('permissiblePurpose')}
      />
      <FileState customer={customer} />
      <Checkbox
        label={t('approval.verified', { name })}
        {...form.getInputProps('isVerified', { type: 'checkbox' })}
      />
      {!noticeToUsersGivenAt && (
        <Checkbox
          label={t('notice.confirm', { name })}
          {...form.getInputProps('isNoticeGiven', { type: 'checkbox' })}
        />
      )}
      <NoticeDownload />
    </FormDialog>
  );
}

export function ApprovalCard({ customer }: Props): ReactNode {
  const { id, shortName, approvedAt, permissiblePurpose } = customer;
  const [dialog, setDialog] = useState<'approve' | 'withdraw'>();
  const close = (): void => setDialog(undefined);
  const withdrawing = useApiMutation(withdrawApproval, {
    success: common('toast.updated'),
    onSuccess: close,
  });
  const isFirm = useMay()('Operations.Configure');
  return (
    <Card title={t('approval')}>
      {approvedAt && permissiblePurpose ? (
        <Facts
          facts={[
            [t('purpose'), t(`purpose.${permissiblePurpose}`)],
            [t('approval.on'), formatDate(approvedAt, customer)],
            [t('notice'), <NoticeFact key="notice" customer={customer} />],
          ]}
        />
      ) : (
        <Text>{t('approval.missing')}</Text>
      )}
      {isFirm && (
        <Text mt="sm">
          <FileLink customer={customer} />
        </Text>
      )}
      {isFirm && (
        <Group gap="xs" mt="md">
          <Button variant={approvedAt ? 'default' : 'filled'} onClick={() => setDialog('approve')}>
            {t(approvedAt ? 'approval.change' : 'approval.give')}
          </Button>
          {approvedAt && (
            <Button variant="subtle" color="red" px="xs" onClick={() => setDialog('withdraw')}>
              {t('approval.withdraw')}
            </Button>
          )}
        </Group>
      )}
      {dialog === 'approve' && <ApproveDialog customer={customer} onClose={close} />}
      {dialog === 'withdraw' && (
        <ConfirmDialog
          title={t('approval.withdraw')}
          text={t('approval.withdraw.text', { name: shortName })}
          submitLabel={t('approval.withdraw')}
          isSaving={withdrawing.isPending}
          onSubmit={() => withdrawing.mutate({ params: { id } })}
          onClose={close}
        />
      )}
    </Card>
  );
}
