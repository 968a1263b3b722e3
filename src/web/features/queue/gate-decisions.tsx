import { Box, Stack, Text } from '@mantine/core';
import type { ReactNode } from 'react';
import { formatDate } from '../../../contract/dates.ts';
import type { WorkOrder } from '../../../contract/fulfilment.ts';
import type { Decision } from '../../../contract/records.ts';
import { useInstallation } from '../../lib/session.ts';
import { Tag, type Tone } from '../../ui/badges.tsx';
import { RecordView } from '../../ui/result-view.tsx';
import { t } from './text.ts';

const TONES: Record<Decision['verdict'], Tone> = {
  Released: 'green',
  Withheld: 'slate',
  NeedsReview: 'orange',
};

interface GateDecisionsProps {
  readonly entry: NonNullable<WorkOrder['entry']>;
  readonly isFinal: boolean;
  /** The reviewer's question, below each record whose identity is in doubt. */
  readonly question?: (place: number) => ReactNode;
}

/** Every record that was found, with what the gate made of it and why. */
export function GateDecisions({ entry, isFinal, question }: GateDecisionsProps): ReactNode {
  const { dateStyle } = useInstallation();
  return entry.records.map((record, place) => {
    const { verdict, reasons } = entry.decisions[place] as Decision;
    const other = record.birthDateOnRecord && formatDate(record.birthDateOnRecord, dateStyle);
    const tag = (
      <Tag tone={TONES[verdict]}>
        {t(verdict === 'Released' && !isFinal ? 'verdict.Passes' : `verdict.${verdict}`)}
      </Tag>
    );
    return (
      <RecordView
        // oxlint-disable-next-line react/no-array-index-key -- a record is known by its place
        key={place}
        record={record}
        dateStyle={dateStyle}
        tag={tag}
        facts={[[t('birthDate'), record.birthDateMatches ? t('birthDateMatches') : other]]}
      >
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
        </Stack>
        {verdict === 'NeedsReview' && question?.(place)}
      </RecordView>
    );
  });
}
