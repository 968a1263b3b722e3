import { Anchor, Stack, Text } from '@mantine/core';
import type { ReactNode } from 'react';
import {
  entriesOfKind,
  type FileEntry,
  OUTCOME_NAMES,
  TOPIC_NAMES,
} from '../../../contract/accounts/customers/credentialing.ts';
import {
  downloadCredentialDocument,
  printCredentialingFile,
} from '../../../contract/compliance/credentialing/documents.ts';
import { formatDateTime } from '../../../contract/platform/dates.ts';
import { t as customerText } from '../../accounts/customers/text.ts';
import { useApiMutation } from '../../lib/queries.ts';
import { saveFile } from '../../lib/save-file.ts';
import { useInstallation } from '../../lib/session.ts';
import { Card, CardRow } from '../../ui/card.tsx';
import { t } from './text.ts';

export const AS_TYPED = { whiteSpace: 'pre-wrap', overflowWrap: 'anywhere' } as const;

export interface FileProps {
  readonly customerId: number;
  readonly entries: readonly FileEntry[];
}

export function DocumentLink({
  customerId,
  entry,
}: {
  customerId: number;
  entry: { id: number; fileName: string };
}): ReactNode {
  const download = useApiMutation(downloadCredentialDocument, { onSuccess: saveFile });
  return (
    <Anchor
      component="button"
      ta="left"
      style={AS_TYPED}
      onClick={() => download.mutate({ params: { id: customerId, documentId: entry.id } })}
    >
      {entry.fileName}
    </Anchor>
  );
}

function titleOf({ content }: FileEntry): string {
  if (content.kind === 'Check')
    return `${TOPIC_NAMES[content.topic]}: ${OUTCOME_NAMES[content.outcome].toLowerCase()}`;
  const title = t(`kind.${content.kind}`);
  return content.kind === 'Approval'
    ? `${title}: ${customerText(`purpose.${content.purpose}`)}`
    : title;
}

export function HistoryCard({ customerId, entries }: FileProps): ReactNode {
  const { dateStyle } = useInstallation();
  const print = useApiMutation(printCredentialingFile, { onSuccess: saveFile });
  const firstCheckId = entriesOfKind(entries, 'Check')[0]?.id ?? Infinity;
  const hasDocuments = (through: number): boolean =>
    entriesOfKind(entries, 'Document').some(({ id }) => id < through);
  return (
    <Card isFlush title={t('history')}>
      {entries.length === 0 && (
        <CardRow>
          <Text c="dimmed">{t('history.empty')}</Text>
        </CardRow>
      )}
      {entries.toReversed().map((entry) => {
        const { id, content, recordedAt, recordedBy: name } = entry;
        const date = formatDateTime(recordedAt, dateStyle);
        const isMilestone = content.kind === 'Approval' || content.kind === 'Review';
        return (
          <CardRow key={id}>
            <Stack gap={2} align="flex-start">
              <Text fw={500}>{titleOf(entry)}</Text>
              {'note' in content && <Text style={AS_TYPED}>{content.note}</Text>}
              {content.kind === 'Document' && (
                <DocumentLink customerId={customerId} entry={{ id, ...content }} />
              )}
              {isMilestone && id < firstCheckId && <Text>{t('withoutFile')}</Text>}
              {isMilestone && id > firstCheckId && (
                <Anchor
                  component="button"
                  onClick={() =>
                    print.mutate({
                      params: { id: customerId },
                      query: { through: id, withDocuments: hasDocuments(id) },
                    })
                  }
                >
                  {t('asItStood')}
                </Anchor>
              )}
              <Text size="xs" c="dimmed">
                {name ? t('by', { date, name }) : date}
              </Text>
            </Stack>
          </CardRow>
        );
      })}
    </Card>
  );
}
