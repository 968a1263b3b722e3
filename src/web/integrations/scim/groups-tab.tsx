import { Alert, Button, Group, Stack, Text } from '@mantine/core';
import { IconUsersGroup } from '@tabler/icons-react';
import { useQuery } from '@tanstack/react-query';
import { type ReactNode, useState } from 'react';
import type { Connection } from '../../../contract/integrations/connections/connections.ts';
import {
  type DirectoryGroup,
  type DirectoryTerms,
  getDirectory,
  GroupAccess,
  listDirectoryGroups,
  takeOverDirectory,
} from '../../../contract/integrations/scim/directory.ts';
import { CUSTOMER_PERMISSIONS } from '../../../contract/platform/permissions.ts';
import { common } from '../../lib/common-text.ts';
import { apiQuery, useApiMutation } from '../../lib/queries.ts';
import { useMe } from '../../lib/session.ts';
import { Tag } from '../../ui/badges.tsx';
import { type Column, DataTable } from '../../ui/data-table.tsx';
import { ConfirmDialog } from '../../ui/dialogs.tsx';
import { Empty, Loaded } from '../../ui/states.tsx';
import type { TabProps } from '../connections/screens.ts';
import { LIVE } from '../deliveries/live.ts';
import { MappingDialog } from './mapping-dialog.tsx';
import { t } from './text.ts';

function Sponsor({
  connection: { id, name, mayChange },
  terms,
}: {
  connection: Connection;
  terms: DirectoryTerms;
}): ReactNode {
  const [isAsking, setAsking] = useState(false);
  const onClose = (): void => setAsking(false);
  const taking = useApiMutation(takeOverDirectory, {
    success: common('toast.updated'),
    onSuccess: onClose,
  });
  const isMine = useMe().id === terms.sponsorId;
  const sponsor = { name: terms.sponsor ?? '' };
  const row = (
    <Group justify="space-between" gap="xs">
      <Text c={terms.canGrant ? 'dimmed' : undefined}>
        {t(terms.canGrant ? 'sponsor' : 'sponsor.gone', sponsor)}
      </Text>
      {mayChange && !isMine && (
        <Button size="xs" variant="default" onClick={() => setAsking(true)}>
          {t('takeOver')}
        </Button>
      )}
    </Group>
  );
  return (
    <>
      {terms.canGrant ? (
        row
      ) : (
        <Alert color="orange" py={8}>
          {row}
        </Alert>
      )}
      {isAsking && (
        <ConfirmDialog
          title={t('takeOver.title', { name })}
          text={t('takeOver.text', { name })}
          submitLabel={t('takeOver')}
          isSaving={taking.isPending}
          onSubmit={() => taking.mutate({ params: { id } })}
          onClose={onClose}
        />
      )}
    </>
  );
}

const sightOf = ({ sees, siteIds }: GroupAccess): string =>
  sees === 'Sites' ? t('sees.Sites', { count: siteIds.length }) : t(`sees.${sees}`);

function PermissionCount({
  access,
  terms,
}: {
  access: GroupAccess;
  terms?: DirectoryTerms;
}): ReactNode {
  const withheld = access.permissions.filter(
    (one) => terms && !terms.grantable.includes(one),
  ).length;
  return (
    <Group gap="xs">
      {t('permissions.count', {
        held: access.permissions.length,
        all: CUSTOMER_PERMISSIONS.length,
      })}
      {withheld > 0 && <Tag tone="orange">{t('permissions.withheld', { withheld })}</Tag>}
    </Group>
  );
}

export function GroupsTab({ connection, search, onChange }: TabProps): ReactNode {
  const params = { id: connection.id };
  const [mapping, setMapping] = useState<DirectoryGroup>();
  const directory = useQuery(apiQuery(getDirectory, { params }));
  const terms = directory.data;
  const groups = useQuery({
    ...apiQuery(listDirectoryGroups, {
      params,
      query: { Page: search.page, PageSize: search.size },
    }),
    ...LIVE,
  });
  const columns: Column<DirectoryGroup>[] = [
    {
      header: t('group'),
      cell: ({ name }) => (
        <Text fw={500} style={{ overflowWrap: 'anywhere' }}>
          {name}
        </Text>
      ),
    },
    { header: t('members'), cell: ({ memberCount }) => memberCount.toLocaleString('en-US') },
    {
      header: t('role'),
      cell: ({ access }) =>
        access ? common(`role.${access.role}`) : <Tag tone="slate">{t('unmapped')}</Tag>,
    },
    { header: t('sees'), cell: ({ access }) => access && sightOf(access) },
    {
      header: t('permissions'),
      cell: ({ access }) => access && <PermissionCount {...{ access, terms }} />,
    },
  ];
  const actions: Column<DirectoryGroup> = {
    header: t('actions'),
    align: 'end',
    cell: (group) => (
      <Button
        size="xs"
        variant="default"
        aria-label={t(group.access ? 'change.of' : 'map.of', { name: group.name })}
        disabled={!terms}
        onClick={() => setMapping(group)}
      >
        {t(group.access ? 'change' : 'map')}
      </Button>
    ),
  };
  return (
    <Stack>
      <Loaded query={directory} skeleton={[20]}>
        {(loaded) => <Sponsor connection={connection} terms={loaded} />}
      </Loaded>
      <DataTable
        label={t('groups')}
        query={groups}
        columns={connection.mayChange ? [...columns, actions] : columns}
        onPageChange={onChange}
        empty={
          <Empty
            icon={IconUsersGroup}
            title={t('groups.empty.title')}
            text={t('groups.empty.text')}
          />
        }
      />
      {mapping && terms && (
        <MappingDialog
          {...{ connection, terms }}
          group={mapping}
          onClose={() => setMapping(undefined)}
        />
      )}
    </Stack>
  );
}
