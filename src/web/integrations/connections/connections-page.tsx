import { Button, Text } from '@mantine/core';
import { IconPlugConnected, IconPlus } from '@tabler/icons-react';
import { keepPreviousData, useQuery } from '@tanstack/react-query';
import { type LinkOptions, linkOptions, useNavigate } from '@tanstack/react-router';
import { type ReactNode, useState } from 'react';
import {
  type Connection,
  listConnections,
} from '../../../contract/integrations/connections/connections.ts';
import { definitionOf } from '../../../contract/integrations/connectors.ts';
import { DateStyle } from '../../../contract/platform/dates.ts';
import { common } from '../../lib/common-text.ts';
import { officeText } from '../../lib/office-text.ts';
import { apiQuery } from '../../lib/queries.ts';
import { useColumnDateStyles, useWorkingCustomers } from '../../lib/working-customers.ts';
import { type Column, DataTable, RowLink } from '../../ui/data-table.tsx';
import { Page } from '../../ui/page.tsx';
import { ShownOnceDialog } from '../../ui/shown-once-dialog.tsx';
import { Empty } from '../../ui/states.tsx';
import type { PageChange } from '../../ui/table-controls.tsx';
import { TimeAgo } from '../../ui/time-ago.tsx';
import { NewConnectionDialog } from './connection-dialogs.tsx';
import { t } from './text.ts';
import { ConnectionTag } from './words.tsx';

const linkTo = (connectionId: number): LinkOptions =>
  linkOptions({ to: '/admin/connections/$connectionId', params: { connectionId } });

const columnsOf = (styleOf: (customerId: number) => DateStyle): Column<Connection>[] => [
  { header: t('name'), cell: ({ id, name }) => <RowLink link={linkTo(id)}>{name}</RowLink> },
  { header: t('kind'), cell: ({ kind }) => definitionOf(kind).name },
  { header: common('customer'), cell: ({ customerName }) => customerName },
  {
    header: t('lastCall'),
    cell: ({ lastCallAt, customerId }) =>
      lastCallAt ? (
        <TimeAgo instant={lastCallAt} dateStyle={styleOf(customerId)} />
      ) : (
        <Text c="dimmed">{t('never')}</Text>
      ),
  },
  { header: common('status'), cell: (connection) => <ConnectionTag connection={connection} /> },
];

interface ConnectionsPageProps {
  readonly search: { page?: number; size?: number };
  readonly onChange: PageChange;
}

export function ConnectionsPage({ search, onChange }: ConnectionsPageProps): ReactNode {
  const navigate = useNavigate();
  const styleOf = useColumnDateStyles();
  const query = {
    'Filter.CustomerIds': useWorkingCustomers().ids,
    Page: search.page,
    PageSize: search.size,
  };
  const connections = useQuery({
    ...apiQuery(listConnections, { query }),
    placeholderData: keepPreviousData,
  });
  const [dialog, setDialog] = useState<'new' | { id: number; key: string }>();
  return (
    <Page
      title={t('title')}
      description={t('description')}
      crumbs={[{ label: officeText('admin') }, { label: t('title') }]}
      actions={
        <Button leftSection={<IconPlus size={16} />} onClick={() => setDialog('new')}>
          {t('add')}
        </Button>
      }
    >
      <DataTable
        label={t('title')}
        query={connections}
        columns={columnsOf(styleOf)}
        onPageChange={onChange}
        empty={<Empty icon={IconPlugConnected} title={t('empty.title')} text={t('empty.text')} />}
      />
      {dialog === 'new' && (
        <NewConnectionDialog onClose={() => setDialog(undefined)} onKey={setDialog} />
      )}
      {typeof dialog === 'object' && (
        <ShownOnceDialog
          title={t('key')}
          text={t('key.text')}
          secret={dialog.key}
          onClose={() => void navigate(linkTo(dialog.id))}
        />
      )}
    </Page>
  );
}
