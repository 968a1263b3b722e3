import { Button, Group } from '@mantine/core';
import { IconPlus, IconSearch, IconUsers } from '@tabler/icons-react';
import { keepPreviousData, useQuery } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { listProfiles } from '../../../contract/profiles/list.ts';
import { common } from '../../lib/common-text.ts';
import { apiQuery } from '../../lib/queries.ts';
import { useDateStyles, useMay } from '../../lib/session.ts';
import { useWorkingCustomers } from '../../lib/working-customers.ts';
import { DataTable } from '../../ui/data-table.tsx';
import { ChoiceFilter, KeywordFilter } from '../../ui/filters.tsx';
import { ButtonLink } from '../../ui/links.tsx';
import { Page } from '../../ui/page.tsx';
import { Empty } from '../../ui/states.tsx';
import type { ListSearch } from './list-search.ts';
import { profileColumns } from './profile-columns.tsx';
import { t } from './text.ts';

const OFFERED_STATUSES = [
  'Draft',
  'Invite',
  'InProgress',
  'Completed',
  'Expired',
  'Archived',
] as const;

interface ProfileListPageProps {
  readonly search: ListSearch;
  readonly onChange: (change: ListSearch) => void;
}

export function ProfileListPage({ search, onChange }: ProfileListPageProps): ReactNode {
  const may = useMay();
  const styleOf = useDateStyles();
  const { keyword, status, sort = 'EnteredAt', ascending = false } = search;
  const query = {
    Page: search.page,
    PageSize: search.size,
    'Filter.Keyword': keyword,
    'Filter.Status': status,
    'Filter.CustomerIds': useWorkingCustomers().ids,
    OrderBy: sort,
    Ascending: ascending,
  };
  const profiles = useQuery({
    ...apiQuery(listProfiles, { query }),
    placeholderData: keepPreviousData,
  });
  const refine = (change: ListSearch): void => onChange({ ...change, page: undefined });

  const create = may('Profiles.Create') && (
    <ButtonLink to="/profiles/create-new-profile" leftSection={<IconPlus size={16} />}>
      {t('newProfile')}
    </ButtonLink>
  );
  const clear = (
    <Button variant="default" onClick={() => refine({ keyword: undefined, status: undefined })}>
      {common('clearFilters')}
    </Button>
  );
  const empty =
    keyword || status ? (
      <Empty icon={IconSearch} title={t('noMatch.title')} text={t('noMatch.text')} action={clear} />
    ) : (
      <Empty icon={IconUsers} title={t('empty.title')} text={t('empty.text')} action={create} />
    );

  return (
    <Page title={common('profiles')} actions={create}>
      <Group gap="xs">
        <KeywordFilter
          label={t('search')}
          value={keyword}
          onChange={(typed) => refine({ keyword: typed })}
        />
        <ChoiceFilter
          label={common('status')}
          choices={OFFERED_STATUSES.map((value) => ({ value, label: common(`status.${value}`) }))}
          value={status}
          onChange={(chosen) => refine({ status: chosen })}
        />
      </Group>
      <DataTable
        label={common('profiles')}
        query={profiles}
        columns={profileColumns(styleOf)}
        sorting={{
          by: sort,
          ascending,
          onChange: (by, isAscending) => refine({ sort: by, ascending: isAscending || undefined }),
        }}
        onPageChange={onChange}
        empty={empty}
      />
    </Page>
  );
}
