import { IconChecks } from '@tabler/icons-react';
import type { UseQueryResult } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import type { DateStyle } from '../../../contract/platform/dates.ts';
import type { Paged } from '../../../contract/platform/paging.ts';
import { common } from '../../lib/common-text.ts';
import { useInstallation } from '../../lib/session.ts';
import { useWorkingCustomers } from '../../lib/working-customers.ts';
import { type Column, DataTable } from '../../ui/data-table.tsx';
import { OpenOrClosed, type OpenOrClosedSearch } from '../../ui/open-or-closed.tsx';
import { Page } from '../../ui/page.tsx';
import { Empty } from '../../ui/states.tsx';

export interface CaseListProps {
  readonly search: OpenOrClosedSearch;
  readonly onChange: (change: OpenOrClosedSearch) => void;
}

interface CaseFilter {
  readonly Page?: number;
  readonly PageSize?: number;
  readonly 'Filter.Closed'?: boolean;
  readonly 'Filter.CustomerIds': number[];
}

export function useCaseFilter({ page, size, closed }: OpenOrClosedSearch): CaseFilter {
  const { ids } = useWorkingCustomers();
  return { Page: page, PageSize: size, 'Filter.Closed': closed, 'Filter.CustomerIds': ids };
}

type Word = 'title' | 'description' | 'which' | 'open' | 'closed' | 'empty.title' | 'empty.text';

interface PageProps<Row> extends CaseListProps {
  readonly t: (key: Word) => string;
  readonly query: UseQueryResult<Paged<Row>>;
  readonly columnsOf: (style: DateStyle) => Column<Row>[];
  readonly actions?: ReactNode;
}

/** The page that lists one kind of what applicants ask of the firm: disputes, rights or files. */
export function CaseListPage<Row extends { id: number }>({
  t,
  query,
  columnsOf,
  actions,
  search,
  onChange,
}: PageProps<Row>): ReactNode {
  const { dateStyle } = useInstallation();
  return (
    <Page
      title={t('title')}
      description={t('description')}
      crumbs={[{ label: common('operations') }, { label: t('title') }]}
      actions={actions}
    >
      <OpenOrClosed {...{ t, search, onChange }} />
      <DataTable
        label={t('title')}
        query={query}
        columns={columnsOf(dateStyle)}
        onPageChange={onChange}
        empty={<Empty icon={IconChecks} title={t('empty.title')} text={t('empty.text')} />}
      />
    </Page>
  );
}
