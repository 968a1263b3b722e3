import { Box, Stack, Text } from '@mantine/core';
import type { ReactNode } from 'react';
import type { Decision } from '../../../contract/orders/orders/records.ts';
import { formatDate } from '../../../contract/platform/dates.ts';
import type {
  EnteredRecord,
  RecordDecision,
  WorkOrder,
} from '../../../contract/screening/work-queue/work-queue.ts';
import { useInstallation, useMay } from '../../lib/session.ts';
import { describeCharge, RecordView } from '../../orders/orders/result-view.tsx';
import { Tag, type Tone } from '../../ui/badges.tsx';
import type { Fact } from '../../ui/card.tsx';
import { TextLink } from '../../ui/links.tsx';
import { Comparison } from './comparison.tsx';
import { t } from './text.ts';

export type Entry = NonNullable<WorkOrder['entry']>;

const TONES: Record<Decision['verdict'], Tone> = {
  Released: 'green',
  Merged: 'brand',
  Lead: 'violet',
  Withheld: 'slate',
  NeedsReview: 'orange',
};

export function useBirthDateFact(): (record: EnteredRecord) => Fact {
  const { dateStyle } = useInstallation();
  return ({ birthDateMatches, birthDateOnRecord: day }) => [
    t('birthDate'),
    birthDateMatches ? t('birthDateMatches') : day && formatDate(day, dateStyle),
  ];
}

/** A copy of a case in a few lines, to tell it from another. */
export function CopyLines({
  record,
}: {
  record: Pick<EnteredRecord, 'court' | 'caseNumber' | 'filedOn' | 'charges'>;
}): ReactNode {
  const { dateStyle } = useInstallation();
  const lines = record.charges.map(
    (charge) => `${charge.description}: ${describeCharge(charge, dateStyle)}`,
  );
  return (
    <Text component="span" c="dimmed" display="block" style={{ whiteSpace: 'pre-line' }}>
      {[
        [record.court, record.caseNumber].filter(Boolean).join(', '),
        t('compare.filed', { date: formatDate(record.filedOn, dateStyle) }),
        ...lines,
      ].join('\n')}
    </Text>
  );
}

function Explanation({
  order,
  decision,
}: {
  order: WorkOrder;
  decision: RecordDecision;
}): ReactNode {
  const { dateStyle } = useInstallation();
  const mayView = useMay()('Profiles.View');
  const { reasons, earlier, otherCopies, questions } = decision;
  if (reasons.length + earlier.length + otherCopies.length === 0) return null;
  const elsewhere = otherCopies.filter(
    ({ orderId }) => orderId !== order.id && !questions.includes('Copies'),
  );
  return (
    <Stack gap={6} bg="var(--ground)" p="sm" bdrs="md">
      {[...new Map(reasons.map((reason) => [reason.text, reason])).values()].map(
        ({ text, citation }) => (
          <Box key={text}>
            <Text>{text}</Text>
            {citation && (
              <Text size="xs" c="dimmed">
                {citation}
              </Text>
            )}
          </Box>
        ),
      )}
      {earlier.map(({ text, on, profileId }) => (
        <Text key={`${text} ${on} ${profileId}`}>
          <Text span fw={500}>
            {t('earlier', { date: formatDate(on, dateStyle) })}
          </Text>{' '}
          {text}.{' '}
          {mayView && profileId && profileId !== order.profileId && (
            <TextLink to="/profiles/$profileId" params={{ profileId }}>
              {t('earlier.open')}
            </TextLink>
          )}
        </Text>
      ))}
      {elsewhere.map((copy) => (
        <Box key={copy.id}>
          <TextLink to="/operations/queue/$orderId" params={{ orderId: copy.orderId }}>
            {t('copy.in', { service: copy.serviceName })}
          </TextLink>
          <CopyLines record={copy} />
        </Box>
      ))}
    </Stack>
  );
}

interface GateDecisionsProps {
  readonly order: WorkOrder;
  readonly entry: Entry;
  /** The reviewer's questions, below each record that has any. */
  readonly questions?: (place: number) => ReactNode;
}

/** Every record that was found, with what the release gate made of it and why. */
export function GateDecisions({ order, entry, questions }: GateDecisionsProps): ReactNode {
  const { dateStyle } = useInstallation();
  const birthDateFact = useBirthDateFact();
  return entry.records.map((record, place) => {
    const decision = entry.decisions[place] as RecordDecision;
    const { verdict, conflicts } = decision;
    const isCompared = decision.questions.includes('Identity') || conflicts.length > 0;
    const tag = (
      <Tag tone={TONES[verdict]}>
        {t(verdict === 'Released' && order.awaitsReview ? 'verdict.Passes' : `verdict.${verdict}`)}
      </Tag>
    );
    const source: Fact = [
      t('source'),
      t(`source.${record.source}`, { date: formatDate(record.checkedOn, dateStyle) }),
    ];
    return (
      <RecordView
        key={record.id}
        record={record}
        dateStyle={dateStyle}
        tag={tag}
        hidesIdentity={isCompared}
        facts={isCompared ? [source] : [birthDateFact(record), source]}
      >
        {isCompared && <Comparison order={order} record={record} conflicts={conflicts} />}
        <Explanation order={order} decision={decision} />
        {verdict === 'NeedsReview' && questions?.(place)}
      </RecordView>
    );
  });
}
