import { Group, Text, Title } from '@mantine/core';
import { IconReportAnalytics } from '@tabler/icons-react';
import { keepPreviousData, useQuery } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import {
  listPromiseScores,
  listScorecards,
  type PromiseScore,
  type Scorecard,
} from '../../../contract/activity/margins/scorecards.ts';
import { apiQuery } from '../../lib/queries.ts';
import { Tag } from '../../ui/badges.tsx';
import { type Column, DataTable } from '../../ui/data-table.tsx';
import type { DateChoice } from '../../ui/date-filter.tsx';
import { usePeriod } from '../../ui/period-filter.tsx';
import { Empty } from '../../ui/states.tsx';
import { formatShare } from './percent.ts';
import { t } from './text.ts';

const figure = <Row,>(header: string, cell: (row: Row) => ReactNode): Column<Row> => ({
  header,
  cell,
  align: 'end',
});

const scoreColumns = (): Column<Scorecard>[] => [
  {
    header: t('who'),
    cell: ({ name, isStaff }) => (
      <Group gap="xs">
        <Text fw={500}>{name}</Text>
        {isStaff && <Tag tone="slate">{t('staff')}</Tag>}
      </Group>
    ),
  },
  figure(t('results'), ({ results }) => results.toLocaleString('en-US')),
  figure(t('days'), ({ medianDays }) => medianDays ?? '–'),
  figure(t('onTime'), ({ onTime }) => formatShare(onTime)),
  figure(t('hitRate'), ({ hitRate }) => formatShare(hitRate)),
  figure(t('sentBack'), ({ sentBack }) => sentBack),
  figure(t('corrected'), ({ corrected }) => corrected),
  figure(t('lost'), ({ lost, isStaff }) => (isStaff ? '–' : lost)),
];

const promiseColumns = (): Column<PromiseScore>[] => [
  { header: t('by.Service'), cell: ({ name }) => <Text fw={500}>{name}</Text> },
  figure(t('orders'), ({ orders }) => orders.toLocaleString('en-US')),
  figure(t('withinADay'), ({ withinADay }) => formatShare(withinADay)),
  figure(t('kept'), ({ kept }) => formatShare(kept)),
];

export function ScorecardsPanel({
  dates,
  onChange,
}: {
  dates: DateChoice;
  onChange: (dates: DateChoice) => void;
}): ReactNode {
  const { period: query, filter } = usePeriod(dates, onChange, 'Last90Days');
  const scores = useQuery({
    ...apiQuery(listScorecards, { query }),
    placeholderData: keepPreviousData,
  });
  const promises = useQuery({
    ...apiQuery(listPromiseScores, { query }),
    placeholderData: keepPreviousData,
  });
  const empty = (
    <Empty icon={IconReportAnalytics} title={t('noResults.title')} text={t('empty.text')} />
  );
  return (
    <>
      <Group>{filter}</Group>
      <DataTable label={t('scorecards')} query={scores} columns={scoreColumns()} empty={empty} />
      <Text c="dimmed">{t('scores.help')}</Text>
      <div>
        <Title order={2} mt="sm">
          {t('promises')}
        </Title>
        <Text c="dimmed">{t('promises.help')}</Text>
      </div>
      <DataTable label={t('promises')} query={promises} columns={promiseColumns()} empty={empty} />
    </>
  );
}
