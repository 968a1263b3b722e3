import { Group, Text } from '@mantine/core';
import { IconPlus, IconSearch } from '@tabler/icons-react';
import { keepPreviousData, useQuery } from '@tanstack/react-query';
import { linkOptions } from '@tanstack/react-router';
import type { ReactNode } from 'react';
import type { UserSort } from '../../../contract/choices.ts';
import { type DateStyle, formatDate } from '../../../contract/dates.ts';
import { UserStatus } from '../../../contract/identity.ts';
import { Role } from '../../../contract/permissions.ts';
import { listUsers, type UserSummary } from '../../../contract/users.ts';
import { common } from '../../lib/common-text.ts';
import { apiQuery } from '../../lib/queries.ts';
import { useDateStyles, useMe } from '../../lib/session.ts';
import { useWorkingCustomers } from '../../lib/working-customers.ts';
import { type Column, DataTable, RowLink } from '../../ui/data-table.tsx';
import { ChoiceFilter, KeywordFilter } from '../../ui/filters.tsx';
import { ButtonLink } from '../../ui/links.tsx';
import { Page } from '../../ui/page.tsx';
import { Empty } from '../../ui/states.tsx';
import { TextFilter } from '../../ui/value-filters.tsx';
import { UserStatusTag } from './parts.tsx';
import type { UserSearch } from './search.ts';
import { t } from './text.ts';

const columnsFor = (style: DateStyle): Column<UserSummary, UserSort>[] => [
  {
    header: common('lastName'),
    sortBy: 'LastName',
    cell: ({ id, lastName }) => (
      <RowLink link={linkOptions({ to: '/admin/users/$userId', params: { userId: id } })}>
        {lastName}
      </RowLink>
    ),
  },
  { header: common('firstName'), sortBy: 'FirstName', cell: ({ firstName }) => firstName },
  { header: t('login'), sortBy: 'Login', isWideOnly: true, cell: ({ login }) => login },
  { header: common('email'), sortBy: 'Email', cell: ({ email }) => email },
  { header: t('userType'), sortBy: 'IsAdmin', cell: ({ userType }) => common(`role.${userType}`) },
  {
    header: common('status'),
    sortBy: 'Status',
    cell: ({ status }) => <UserStatusTag status={status} />,
  },
  {
    header: t('lastSignIn'),
    isWideOnly: true,
    cell: ({ lastSignedInAt }) =>
      lastSignedInAt ? formatDate(lastSignedInAt, style) : <Text c="dimmed">{t('never')}</Text>,
  },
];

export function UsersPage({
  search,
  onChange,
}: {
  search: UserSearch;
  onChange: (change: UserSearch) => void;
}): ReactNode {
  const dateStyle = useDateStyles()();
  const { role } = useMe();
  const { sort = 'LastName', descending } = search;
  const query = {
    Page: search.page,
    PageSize: search.size,
    OrderBy: sort,
    Ascending: !descending,
    'Filter.CustomerIds': useWorkingCustomers().ids,
    'Filter.Keyword': search.keyword,
    'Filter.FirstName.Text': search.firstName,
    'Filter.FirstName.SearchOption': search.firstNameIs,
    'Filter.LastName.Text': search.lastName,
    'Filter.LastName.SearchOption': search.lastNameIs,
    'Filter.Login.Text': search.login,
    'Filter.Login.SearchOption': search.loginIs,
    'Filter.Email.Text': search.email,
    'Filter.Email.SearchOption': search.emailIs,
    'Filter.Status': search.status,
    'Filter.UserType': search.type,
  };
  const users = useQuery({ ...apiQuery(listUsers, { query }), placeholderData: keepPreviousData });
  const filter = (change: UserSearch): void => onChange({ ...change, page: undefined });
  const roles = Role.options.filter((one) => one !== 'BusinessOwner' || role === one);

  return (
    <Page
      title={t('title')}
      description={t('description')}
      crumbs={[{ label: t('admin') }, { label: t('title') }]}
      actions={
        <ButtonLink to="/admin/users/create-new-user" leftSection={<IconPlus size={16} />}>
          {t('create')}
        </ButtonLink>
      }
    >
      <Group gap="xs">
        <KeywordFilter
          label={t('search')}
          value={search.keyword}
          onChange={(keyword) => filter({ keyword })}
        />
        <ChoiceFilter
          label={common('status')}
          choices={UserStatus.options.map((value) => ({ value, label: t(`status.${value}`) }))}
          value={search.status}
          onChange={(status) => filter({ status })}
        />
        <ChoiceFilter
          label={t('userType')}
          choices={roles.map((value) => ({ value, label: common(`role.${value}`) }))}
          value={search.type}
          onChange={(type) => filter({ type })}
        />
        {(['firstName', 'lastName', 'login', 'email'] as const).map((field) => (
          <TextFilter
            key={field}
            label={field === 'login' ? t(field) : common(field)}
            value={search[field]}
            how={search[`${field}Is`] ?? 'Contains'}
            onChange={(text, how) => filter({ [field]: text, [`${field}Is`]: how })}
          />
        ))}
      </Group>
      <DataTable
        label={t('title')}
        query={users}
        columns={columnsFor(dateStyle)}
        sorting={{
          by: sort,
          ascending: !descending,
          onChange: (by, ascending) => filter({ sort: by, descending: !ascending || undefined }),
        }}
        onPageChange={onChange}
        empty={<Empty icon={IconSearch} title={t('empty.title')} text={t('empty.text')} />}
      />
    </Page>
  );
}
