import { ActionIcon, Button, FileButton, Group, Stack, Text } from '@mantine/core';
import { IconPaperclip } from '@tabler/icons-react';
import { useQuery } from '@tanstack/react-query';
import { type ReactNode, useState } from 'react';
import {
  CheckOutcome,
  CheckTopic,
  entriesOfKind,
  type EntryOf,
  type FileEntry,
  getCredentialingFile,
  latestChecks,
  OUTCOME_NAMES,
  TOPIC_NAMES,
  topicsWith,
} from '../../../contract/accounts/customers/credentialing.ts';
import type { CustomerDetails } from '../../../contract/accounts/customers/customer-admin.ts';
import {
  attachCredentialDocument,
  printCredentialingFile,
} from '../../../contract/compliance/credentialing/documents.ts';
import { formatDate } from '../../../contract/platform/dates.ts';
import { call } from '../../lib/api.ts';
import { messagesOf } from '../../lib/api-error.ts';
import { apiQuery, useApiMutation, useSingleMutation } from '../../lib/queries.ts';
import { saveFile } from '../../lib/save-file.ts';
import { useInstallation } from '../../lib/session.ts';
import { type Tone, Tag } from '../../ui/badges.tsx';
import { Card, CardRow } from '../../ui/card.tsx';
import { Columns } from '../../ui/page.tsx';
import { Loaded, Notice } from '../../ui/states.tsx';
import { CheckDialog, ReviewDialog } from './dialogs.tsx';
import { AS_TYPED, DocumentLink, type FileProps, HistoryCard } from './history-card.tsx';
import { t } from './text.ts';

const TONES: Record<CheckOutcome, Tone> = {
  Verified: 'green',
  NotVerified: 'red',
  NotApplicable: 'slate',
};

interface TopicProps extends FileProps {
  readonly topic: CheckTopic;
  readonly check?: EntryOf<'Check'>;
  readonly onRecord: () => void;
  readonly onFiles: (checkId: number, files: File[]) => Promise<void>;
}

function TopicRow({ customerId, entries, topic, check, onRecord, onFiles }: TopicProps): ReactNode {
  const { dateStyle } = useInstallation();
  const attach = useSingleMutation({
    mutationFn: ({ checkId, file }: { checkId: number; file: File }) => onFiles(checkId, [file]),
  });
  const name = TOPIC_NAMES[topic];
  const action = t(check ? 'recordAgain' : 'record');
  const documents = entriesOfKind(entries, 'Document').filter(
    ({ content }) => content.checkId === check?.id,
  );
  return (
    <CardRow>
      <Group gap="xs" align="flex-start">
        <Stack gap={2} flex="1 1 260px" miw={0} align="flex-start">
          <Group gap="xs">
            <Text fw={500}>{name}</Text>
            <Tag tone={check ? TONES[check.content.outcome] : 'orange'}>
              {check ? OUTCOME_NAMES[check.content.outcome] : t('unchecked')}
            </Tag>
          </Group>
          {check && <Text style={AS_TYPED}>{check.content.note}</Text>}
          {documents.map(({ id, content }) => (
            <DocumentLink key={id} customerId={customerId} entry={{ id, ...content }} />
          ))}
          <Text size="xs" c="dimmed">
            {check
              ? t('checked', {
                  date: formatDate(check.content.checkedOn, dateStyle),
                  name: check.content.checkedBy,
                })
              : t(`hint.${topic}`)}
          </Text>
        </Stack>
        <Group gap={4} ml="auto">
          {check && (
            // A new input after each try lets the same file be chosen again.
            <FileButton
              key={attach.submittedAt}
              onChange={(file) => file && attach.mutate({ checkId: check.id, file })}
            >
              {(props) => (
                <ActionIcon
                  {...props}
                  variant="subtle"
                  color="slate"
                  loading={attach.isPending}
                  title={t('attach')}
                  aria-label={t('attachTo', { topic: name })}
                >
                  <IconPaperclip size={16} />
                </ActionIcon>
              )}
            </FileButton>
          )}
          <Button
            size="xs"
            variant="default"
            aria-label={t('recordWhat', { action, topic: name })}
            onClick={onRecord}
          >
            {action}
          </Button>
        </Group>
      </Group>
    </CardRow>
  );
}

function AuditorCard({ customerId }: { customerId: number }): ReactNode {
  const print = useApiMutation(printCredentialingFile, { onSuccess: saveFile });
  return (
    <Card title={t('auditor')} description={t('auditor.help')}>
      <Group gap="xs">
        {[false, true].map((withDocuments) => (
          <Button
            key={String(withDocuments)}
            variant="default"
            loading={print.isPending && print.variables.query.withDocuments === withDocuments}
            onClick={() => print.mutate({ params: { id: customerId }, query: { withDocuments } })}
          >
            {t(withDocuments ? 'zip' : 'pdf')}
          </Button>
        ))}
      </Group>
    </Card>
  );
}

function warningsOf(
  { shortName: name, approvedAt }: CustomerDetails,
  entries: FileEntry[],
): string[] {
  if (entriesOfKind(entries, 'Check').length === 0)
    return [t(approvedAt ? 'none.approved' : 'none.unapproved', { name })];
  const topics = topicsWith(entries, 'NotVerified').join(', ');
  return approvedAt && topics ? [t('failed.approved', { name, topics })] : [];
}

export function CredentialingPanel({ customer }: { customer: CustomerDetails }): ReactNode {
  const customerId = customer.id;
  const query = useQuery(apiQuery(getCredentialingFile, { params: { id: customerId } }));
  const [open, setOpen] = useState<CheckTopic | 'Review'>();
  const [refused, setRefused] = useState<string[]>([]);
  const close = (): void => setOpen(undefined);

  /** One file's refusal must not stop the others, or undo the check that is already saved. */
  async function attach(checkId: number, files: File[]): Promise<void> {
    const reasons: string[] = [];
    for (const file of files)
      await call(attachCredentialDocument, {
        params: { id: customerId, checkId },
        body: {},
        file,
      }).catch((error: unknown) =>
        reasons.push(t('notAttached', { name: file.name, reason: messagesOf(error).join(' ') })),
      );
    setRefused(reasons);
    await query.refetch();
  }

  return (
    <Loaded query={query} skeleton={[420]}>
      {({ items: entries }) => (
        <Columns
          aside={
            <>
              <AuditorCard customerId={customerId} />
              <HistoryCard customerId={customerId} entries={entries} />
            </>
          }
        >
          <Notice tone="orange" messages={warningsOf(customer, entries)} />
          <Notice messages={refused} />
          <Card isFlush title={t('checks')} description={t('checks.help')}>
            {latestChecks(entries).map(({ topic, check }) => (
              <TopicRow
                key={topic}
                {...{ customerId, entries, topic, check }}
                onRecord={() => setOpen(topic)}
                onFiles={attach}
              />
            ))}
            <CardRow>
              <Group gap="xs">
                <Button variant="default" onClick={() => setOpen('Other')}>
                  {t('recordCheck')}
                </Button>
                {customer.hasCredentialingFile && (
                  <Button variant="default" onClick={() => setOpen('Review')}>
                    {t('review')}
                  </Button>
                )}
              </Group>
            </CardRow>
          </Card>
          {open === 'Review' && <ReviewDialog customerId={customerId} onClose={close} />}
          {open && open !== 'Review' && (
            <CheckDialog customerId={customerId} topic={open} onFiles={attach} onClose={close} />
          )}
        </Columns>
      )}
    </Loaded>
  );
}
