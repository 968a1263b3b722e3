import { Box, Group, Stack, Text } from '@mantine/core';
import type { ReactNode } from 'react';
import { type DateStyle, formatDate } from '../../contract/dates.ts';
import type { OrderResult } from '../../contract/orders.ts';
import type { Charge, ReportedRecord } from '../../contract/records.ts';
import { common } from '../lib/common-text.ts';
import { recordText } from '../lib/record-text.ts';
import { OutcomeTag, Tag } from './badges.tsx';
import { type Fact, Facts } from './card.tsx';

function describeCharge(
  { level, disposition, disposedOn, sentence }: Charge,
  style: DateStyle,
): string {
  const outcome = [
    recordText(`disposition.${disposition}`),
    disposedOn && formatDate(disposedOn, style),
  ]
    .filter(Boolean)
    .join(' ');
  return [level !== 'None' && recordText(`level.${level}`), outcome, sentence]
    .filter(Boolean)
    .join(' · ');
}

interface RecordViewProps {
  readonly record: ReportedRecord;
  readonly dateStyle: DateStyle;
  readonly tag?: ReactNode;
  readonly facts?: readonly Fact[];
  readonly children?: ReactNode;
}

export function RecordView({
  record,
  dateStyle,
  tag,
  facts = [],
  children,
}: RecordViewProps): ReactNode {
  const { kind, court, caseNumber, filedOn, nameOnRecord, matchedOn, charges } = record;
  const lines = charges.map((charge, place) => (
    // oxlint-disable-next-line react/no-array-index-key -- two counts can read the same
    <Box key={place} mt={place > 0 ? 6 : 0}>
      <Text fw={500}>{charge.description}</Text>
      <Text c="dimmed">{describeCharge(charge, dateStyle)}</Text>
    </Box>
  ));
  return (
    <Stack gap="sm" p="md" bdrs="md" bd="1px solid var(--line)">
      <Group justify="space-between" gap="xs">
        <Text fw={600}>{`${recordText(`kind.${kind}`)} ${caseNumber}`}</Text>
        {tag}
      </Group>
      <Facts
        facts={[
          [recordText('court'), court],
          [recordText('filedOn'), formatDate(filedOn, dateStyle)],
          [recordText('nameOnRecord'), nameOnRecord],
          ...facts,
          [
            recordText('matchedOn'),
            matchedOn.map((identifier) => recordText(`identifier.${identifier}`)).join(', ') ||
              undefined,
          ],
          [recordText('charges'), lines],
        ]}
      />
      {children}
    </Stack>
  );
}

/** A result as the customer has it. */
export function ResultView({
  result,
  dateStyle,
  facts = [],
}: {
  result: OrderResult;
  dateStyle: DateStyle;
  facts?: readonly Fact[];
}): ReactNode {
  const { outcome, isSample, summary, items, records } = result;
  const tags = (
    <Group gap={4}>
      <OutcomeTag outcome={outcome} />
      {isSample && <Tag tone="slate">{common('sample')}</Tag>}
    </Group>
  );
  const compared = items.map(({ label, stated, reported }): Fact => [
    label,
    stated ? recordText('compared', { stated, reported }) : reported,
  ]);
  return (
    <Stack>
      <Facts
        facts={[
          [recordText('result'), tags],
          [recordText('details'), summary],
          ...compared,
          ...facts,
        ]}
      />
      {records.map((record) => (
        <RecordView
          key={`${record.court} ${record.caseNumber}`}
          record={record}
          dateStyle={dateStyle}
        />
      ))}
    </Stack>
  );
}
