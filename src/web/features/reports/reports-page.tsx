import { NativeSelect, Text } from '@mantine/core';
import { IconReportAnalytics } from '@tabler/icons-react';
import { useQuery } from '@tanstack/react-query';
import { linkOptions } from '@tanstack/react-router';
import { type ReactNode, useState } from 'react';
import { getSchedule, listReports, type Report } from '../../../contract/reports.ts';
import { apiQuery } from '../../lib/queries.ts';
import { useMay } from '../../lib/session.ts';
import { useWorkingCustomers } from '../../lib/working-customers.ts';
import { type Column, DataTable, RowLink } from '../../ui/data-table.tsx';
import { Page } from '../../ui/page.tsx';
import { Empty } from '../../ui/states.tsx';
import { ScheduleCard } from './schedule-card.tsx';
import { t } from './text.ts';

const COLUMNS: Column<Report>[] = [
  {
    header: t('title'),
    cell: ({ id, name, description }) => (
      <div>
        <RowLink link={linkOptions({ to: '/reports/$reportId', params: { reportId: id } })}>
          {name}
        </RowLink>
        <Text c="dimmed">{description}</Text>
      </div>
    ),
  },
];

/** The same schedules as on each customer's page, for the working customers. */
function Schedules(): ReactNode {
  const { customers } = useWorkingCustomers();
  const [chosen, setChosen] = useState<number>();
  const customerId = (customers.find(({ id }) => id === chosen) ?? customers[0])?.id;
  if (!useMay()(getSchedule.access) || !customerId) return null;
  return (
    <ScheduleCard customerId={customerId}>
      {customers.length > 1 && (
        <NativeSelect
          size="xs"
          aria-label={t('schedule.customer')}
          data={customers.map(({ id, shortName }) => ({ value: String(id), label: shortName }))}
          value={customerId}
          onChange={({ currentTarget }) => setChosen(Number(currentTarget.value))}
        />
      )}
    </ScheduleCard>
  );
}

export function ReportsPage(): ReactNode {
  const reports = useQuery(apiQuery(listReports, {}));
  return (
    <Page width="medium" title={t('title')} description={t('description')}>
      <DataTable
        label={t('title')}
        query={reports}
        columns={COLUMNS}
        empty={<Empty icon={IconReportAnalytics} title={t('empty.title')} text={t('empty.text')} />}
      />
      <Schedules />
    </Page>
  );
}
