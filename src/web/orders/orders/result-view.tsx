import { Box, Group, Stack, Text } from '@mantine/core';
import type { ReactNode } from 'react';
import type { CheckBlock } from '../../../contract/orders/checks/check.ts';
import { describeCheck } from '../../../contract/orders/checks/checks.ts';
import { describeRecord } from '../../../contract/orders/checks/describe-record.ts';
import type { OrderResult } from '../../../contract/orders/orders/orders.ts';
import {
  type Charge,
  DISPOSITION_NAMES,
  referenceOf,
  type ReportedRecord,
} from '../../../contract/orders/orders/records.ts';
import { type DateStyle, formatDate } from '../../../contract/platform/dates.ts';
import { common } from '../../lib/common-text.ts';
import { OutcomeTag, Tag } from '../../ui/badges.tsx';
import { type Fact, Facts } from '../../ui/card.tsx';
import { recordText } from './record-text.ts';

export function describeCharge(
  { level, disposition, disposedOn, sentence, releasedOn }: Charge,
  style: DateStyle,
): string {
  const outcome = [DISPOSITION_NAMES[disposition], disposedOn && formatDate(disposedOn, style)]
    .filter(Boolean)
    .join(' ');
  return [
    level !== 'None' && recordText(`level.${level}`),
    outcome,
    sentence,
    releasedOn && recordText('released', { date: formatDate(releasedOn, style) }),
  ]
    .filter(Boolean)
    .join(' · ');
}

interface RecordViewProps {
  readonly record: ReportedRecord;
  readonly dateStyle: DateStyle;
  readonly tag?: ReactNode;
  readonly facts?: readonly Fact[];
  /** For a record whose name and identifiers are shown beside the subject's instead. */
  readonly hidesIdentity?: boolean;
  readonly children?: ReactNode;
}

export function RecordView({
  record,
  dateStyle,
  tag,
  facts = [],
  hidesIdentity,
  children,
}: RecordViewProps): ReactNode {
  const { title, identity, charges, facts: own } = describeRecord(record, dateStyle);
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
        <Text fw={600}>{title}</Text>
        {tag}
      </Group>
      <Facts
        facts={[
          ...own,
          ...(hidesIdentity ? [] : identity),
          ...facts,
          [recordText('charges'), lines.length > 0 ? lines : undefined],
        ]}
      />
      {children}
    </Stack>
  );
}

const blockFacts = ({ scope, facts, comparisons, tables }: CheckBlock): Fact[] => [
  [
    recordText('scope'),
    scope.join(' · ').replace(/^./, (letter) => letter.toUpperCase()) || undefined,
  ],
  ...facts,
  ...comparisons.map(({ label, stated, reported, differs }): Fact => [
    label,
    stated ? (
      <>
        {recordText('compared', { stated, reported })}{' '}
        {differs && <Tag tone="orange">{recordText('differs')}</Tag>}
      </>
    ) : (
      reported
    ),
  ]),
  ...tables.map(({ title, rows }): Fact => [
    title,
    rows.map((row) => row.filter(Boolean).join(' · ')).join('\n'),
  ]),
];

/** What a kind of check holds besides its outcome and its records. */
export function CheckView({
  result,
  dateStyle,
}: {
  result: Parameters<typeof describeCheck>[0];
  dateStyle: DateStyle;
}): ReactNode {
  const facts = blockFacts(describeCheck(result, dateStyle));
  return facts.some(([, value]) => value !== undefined) && <Facts facts={facts} />;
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
  const { outcome, isSample, summary, records } = result;
  const tags = (
    <Group gap={4}>
      <OutcomeTag outcome={outcome} />
      {isSample && <Tag tone="slate">{common('sample')}</Tag>}
    </Group>
  );
  return (
    <Stack>
      <Facts
        facts={[
          [recordText('result'), tags],
          [recordText('details'), summary],
          ...blockFacts(describeCheck(result, dateStyle)),
          ...facts,
        ]}
      />
      {records.map((record) => (
        <RecordView
          key={`${record.court} ${referenceOf(record)} ${record.filedOn}`}
          record={record}
          dateStyle={dateStyle}
        />
      ))}
    </Stack>
  );
}
