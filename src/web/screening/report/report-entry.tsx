// oxlint-disable react/no-array-index-key -- two lines of a report can read the same, and none ever moves
import { Box, Group, Stack, Text, Title } from '@mantine/core';
import type { ReactNode } from 'react';
import { VerifiedItem } from '../../../contract/orders/orders/records.ts';
import type { ReportEntry } from '../../../contract/screening/report/report.ts';
import { Tag } from '../../ui/badges.tsx';
import classes from './report.module.css';
import { t } from './text.ts';

/** Other cells may break anywhere, so that a long word fits a phone. */
const isDate = (value: ReactNode): boolean =>
  typeof value === 'string' && /^[\d/.-]{4,10}$/.test(value);

function Grid({
  caption,
  columns,
  rows,
}: {
  caption?: string;
  columns: readonly string[];
  rows: readonly (readonly ReactNode[])[];
}): ReactNode {
  if (rows.length === 0) return null;
  return (
    <table className={classes.table}>
      {caption && <caption>{caption}</caption>}
      <thead>
        <tr>
          {columns.map((column) => (
            <th key={column} scope="col">
              {column}
            </th>
          ))}
        </tr>
      </thead>
      <tbody>
        {rows.map((row, line) => (
          <tr key={line}>
            {row.map((value, place) => (
              <td key={place} style={isDate(value) ? { whiteSpace: 'nowrap' } : undefined}>
                {value}
              </td>
            ))}
          </tr>
        ))}
      </tbody>
    </table>
  );
}

const comparisonRow = ({ label, stated, reported, differs }: VerifiedItem): ReactNode[] => [
  label,
  stated,
  <>
    {reported} {differs && <Tag tone="orange">{t('differs')}</Tag>}
  </>,
];

interface EntryViewProps {
  readonly entry: ReportEntry;
  readonly isFinding?: boolean;
}

export function EntryView({ entry, isFinding = false }: EntryViewProps): ReactNode {
  const { title, subtitle, text, charges, comparisons, tables, statements } = entry;
  const isCompared = comparisons.some(({ stated }) => stated);
  const facts = [
    ...(isCompared ? [] : comparisons.map(({ label, reported }) => ({ label, value: reported }))),
    ...entry.facts,
  ];
  return (
    <Stack component="article" gap="sm" className={classes.entry} data-finding={isFinding}>
      <Group gap="2px 8px" align="baseline">
        <Title order={3} fz="sm">
          {title}
        </Title>
        <Text size="xs" c="dimmed">
          {subtitle}
        </Text>
      </Group>
      {text && <Text style={{ whiteSpace: 'pre-line' }}>{text}</Text>}
      {charges.map(({ description, outcome, sentence, meaning }, place) => (
        <div key={place}>
          <Text size="md" fw={600}>
            {description}
          </Text>
          <Text>{[outcome, sentence].filter(Boolean).join(' · ')}</Text>
          <Text size="xs" c="dimmed">
            {meaning}
          </Text>
        </div>
      ))}
      {isCompared && (
        <Grid
          columns={[t('detail'), t('stated'), t('reported')]}
          rows={comparisons.map(comparisonRow)}
        />
      )}
      {facts.length > 0 && (
        <dl className={classes.facts}>
          {facts.map(({ label, value }, place) => (
            <div key={place}>
              <dt>{label}</dt>
              <dd>{value}</dd>
            </div>
          ))}
        </dl>
      )}
      {tables.map((table) => (
        <Grid key={table.title} {...table} caption={table.title} />
      ))}
      {statements.map(({ isDispute, text: words }, place) => (
        <Box key={place} bg="var(--ground)" p="sm" bdrs="md">
          <Text fw={500}>{t(isDispute ? 'disputed' : 'context')}</Text>
          <Text style={{ whiteSpace: 'pre-line' }}>{words}</Text>
        </Box>
      ))}
    </Stack>
  );
}
