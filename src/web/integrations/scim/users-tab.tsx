import { Stack, Text } from '@mantine/core';
import { IconUsers } from '@tabler/icons-react';
import { useQuery } from '@tanstack/react-query';
import { linkOptions } from '@tanstack/react-router';
import type { ReactNode } from 'react';
import {
  type DirectoryUser,
  listDirectoryUsers,
} from '../../../contract/integrations/scim/directory.ts';
import { apiQuery } from '../../lib/queries.ts';
import { Tag } from '../../ui/badges.tsx';
import { type Column, DataTable, RowLink } from '../../ui/data-table.tsx';
import { Empty } from '../../ui/states.tsx';
import type { TabProps } from '../connections/screens.ts';
import { LIVE } from '../deliveries/live.ts';
import { t } from './text.ts';

const WRAPS = { overflowWrap: 'anywhere' } as const;

const toneOf = ({ state }: DirectoryUser): 'green' | 'red' | 'slate' => {
  if (state === 'Groups') return 'green';
  return ['Left', 'Removed', 'Suspended'].includes(state) ? 'red' : 'slate';
};

export function DirectoryUsersTab({ connection: { id }, search, onChange }: TabProps): ReactNode {
  const users = useQuery({
    ...apiQuery(listDirectoryUsers, {
      params: { id },
      query: { Page: search.page, PageSize: search.size },
    }),
    ...LIVE,
  });
  const columns: Column<DirectoryUser>[] = [
    {
      header: t('user'),
      cell: (user) =>
        user.state === 'Removed' ? (
          user.name
        ) : (
          <RowLink link={linkOptions({ to: '/admin/users/$userId', params: { userId: user.id } })}>
            {user.name}
          </RowLink>
        ),
    },
    {
      header: t('userName'),
      cell: ({ userName, unappliedEmail: email }) => (
        <div>
          <Text style={WRAPS}>{userName}</Text>
          {email && (
            <Text c="dimmed" size="xs" style={WRAPS}>
              {t('unappliedEmail', { email })}
            </Text>
          )}
        </div>
      ),
    },
    { header: t('groups'), cell: ({ groups }) => groups.join(', ') },
    {
      header: t('access'),
      cell: (user) => <Tag tone={toneOf(user)}>{t(`state.${user.state}`)}</Tag>,
    },
  ];
  return (
    <Stack>
      <Text c="dimmed">{t('users.description')}</Text>
      <DataTable
        label={t('users')}
        query={users}
        columns={columns}
        onPageChange={onChange}
        empty={
          <Empty icon={IconUsers} title={t('users.empty.title')} text={t('users.empty.text')} />
        }
      />
    </Stack>
  );
}
