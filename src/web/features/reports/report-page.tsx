import { Group, NativeSelect, Text } from '@mantine/core';
import { IconSearch } from '@tabler/icons-react';
import { keepPreviousData, useQuery } from '@tanstack/react-query';
import { linkOptions } from '@tanstack/react-router';
import { type ReactNode, useState } from 'react';
import { Day } from '../../../contract/fields.ts';
import {
  ExportFormat,
  getReport,
  type Parameter,
  previewReport,
  type Report,
} from '../../../contract/reports.ts';
import { apiQuery } from '../../lib/queries.ts';
import { useDateStyles } from '../../lib/session.ts';
import { useWorkingCustomers } from '../../lib/working-customers.ts';
import { DataTable } from '../../ui/data-table.tsx';
import { DateField } from '../../ui/fields.tsx';
import { Page } from '../../ui/page.tsx';
import { Empty, Loaded } from '../../ui/states.tsx';
import { FormatField } from './fields.tsx';
import { ReportActions } from './report-actions.tsx';
import { t } from './text.ts';

const FIELD_WIDTH = 170;

function problemsOf(
  parameters: readonly Parameter[],
  values: readonly string[],
): (string | undefined)[] {
  return parameters.map(({ number, type }) => {
    if (type !== 'Date') return undefined;
    const problem = Day.safeParse(values[number]).error?.issues[0]?.message;
    return (
      problem ?? (number === 1 && (values[1] ?? '') < (values[0] ?? '') ? t('reversed') : undefined)
    );
  });
}

function Workbench({ report }: { report: Report }): ReactNode {
  const { id, name, description, parameters } = report;
  const { ids: customerIds } = useWorkingCustomers();
  const dateStyle = useDateStyles()(customerIds.length === 1 ? customerIds[0] : undefined);
  const [values, setValues] = useState(() => parameters.map(({ defaultValue }) => defaultValue));
  const [exportFormat, setFormat] = useState<ExportFormat>('Pdf');
  const problems = problemsOf(parameters, values);
  const isBlocked = problems.some(Boolean);
  const query = {
    CustomerIds: customerIds,
    'parameters[0]': values[0],
    'parameters[1]': values[1],
    'parameters[2]': values[2],
  };
  const preview = useQuery({
    ...apiQuery(previewReport, { params: { id }, query }),
    enabled: !isBlocked,
    placeholderData: keepPreviousData,
  });
  const { columns = [], items = [], rowCount = 0 } = preview.data ?? {};
  return (
    <Page
      title={name}
      description={description}
      crumbs={[{ label: t('title'), link: linkOptions({ to: '/reports' }) }, { label: name }]}
      actions={
        <ReportActions
          {...{ report, isBlocked }}
          request={{ exportFormat, customerIds, parameters: values }}
        />
      }
    >
      <Group align="flex-start" gap="sm">
        {parameters.map(({ number, label, type, options }) => {
          const field = { label, w: FIELD_WIDTH, value: values[number] };
          const set = (value: string): void => setValues(values.with(number, value));
          return type === 'Date' ? (
            <DateField
              key={number}
              {...field}
              dateStyle={dateStyle}
              error={problems[number]}
              onChange={set}
            />
          ) : (
            <NativeSelect
              key={number}
              {...field}
              data={[{ value: '', label: t('all') }, ...options]}
              onChange={({ currentTarget }) => set(currentTarget.value)}
            />
          );
        })}
        <FormatField
          w={FIELD_WIDTH}
          value={exportFormat}
          onChange={({ currentTarget }) => setFormat(ExportFormat.parse(currentTarget.value))}
        />
      </Group>
      {rowCount > 0 && (
        <Text c="dimmed">
          {rowCount > items.length
            ? t('firstRows', { shown: items.length, total: rowCount.toLocaleString('en-US') })
            : t('rows', { count: rowCount })}
        </Text>
      )}
      <DataTable
        label={t('preview')}
        query={preview}
        columns={columns.map(({ title, type }, place) => ({
          header: title,
          align: type === 'text' || type === 'date' ? undefined : 'end',
          cell: ({ cells }: { id: number; cells: string[] }) => cells[place],
        }))}
        empty={<Empty icon={IconSearch} title={t('none.title')} text={t('none.text')} />}
      />
    </Page>
  );
}

export function ReportPage({ id }: { id: number }): ReactNode {
  const query = useQuery(apiQuery(getReport, { params: { id } }));
  return (
    <Loaded query={query} skeleton={[80, 60, 420]}>
      {(report) => <Workbench key={id} report={report} />}
    </Loaded>
  );
}
