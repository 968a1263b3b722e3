import { Button, List, SimpleGrid, Stack, Tabs } from '@mantine/core';
import { useQuery } from '@tanstack/react-query';
import { linkOptions } from '@tanstack/react-router';
import { type ReactNode, useState } from 'react';
import {
  type Connection,
  getConnection,
  updateConnection,
} from '../../../contract/integrations/connections/connections.ts';
import {
  canTransmit,
  offeredPermissions,
} from '../../../contract/integrations/connections/definition.ts';
import { definitionOf } from '../../../contract/integrations/connectors.ts';
import { formatDate, formatDateTime } from '../../../contract/platform/dates.ts';
import { PERMISSION_NAMES } from '../../../contract/platform/permission-names.ts';
import { common } from '../../lib/common-text.ts';
import { officeText } from '../../lib/office-text.ts';
import { apiQuery, useApiMutation } from '../../lib/queries.ts';
import { useDateStyles, useMay } from '../../lib/session.ts';
import { TagList } from '../../ui/badges.tsx';
import { Card, Facts } from '../../ui/card.tsx';
import { TextLink } from '../../ui/links.tsx';
import { Page } from '../../ui/page.tsx';
import { ShownOnceDialog } from '../../ui/shown-once-dialog.tsx';
import { Loaded, Notice } from '../../ui/states.tsx';
import { CONNECTOR_SCREENS } from '../connectors.ts';
import { REFRESH_MS } from '../deliveries/live.ts';
import { Address } from './address.tsx';
import {
  connectionBodyOf,
  connectionValuesOf,
  DeleteConnectionDialog,
  EditConnectionDialog,
  ReplaceKeyDialog,
} from './connection-dialogs.tsx';
import { CallLog, NoticeLog } from './logs.tsx';
import type { ConnectionTab, TabProps } from './screens.ts';
import { ConnectionSearch } from './search.ts';
import { t } from './text.ts';
import { connectionState, ConnectionTag } from './words.tsx';

function Actions({ connection }: { connection: Connection }): ReactNode {
  const [dialog, setDialog] = useState<'edit' | 'replace' | 'delete' | { key: string }>();
  const onClose = (): void => setDialog(undefined);
  const { id, isActive } = connection;
  const switching = useApiMutation(updateConnection, { success: common('toast.updated') });
  const body = {
    ...connectionBodyOf(connectionValuesOf(connection)),
    settings: undefined,
    isActive: !isActive,
  };
  return (
    <>
      <Button variant="default" onClick={() => setDialog('delete')}>
        {officeText('delete')}
      </Button>
      <Button variant="default" onClick={() => setDialog('replace')}>
        {t('replace')}
      </Button>
      <Button
        variant={isActive ? 'default' : 'filled'}
        loading={switching.isPending}
        onClick={() => switching.mutate({ params: { id }, body })}
      >
        {t(isActive ? 'pause' : 'resume')}
      </Button>
      <Button variant={isActive ? 'filled' : 'default'} onClick={() => setDialog('edit')}>
        {officeText('edit')}
      </Button>
      {dialog === 'edit' && <EditConnectionDialog {...{ connection, onClose }} />}
      {dialog === 'delete' && <DeleteConnectionDialog {...{ connection, onClose }} />}
      {dialog === 'replace' && <ReplaceKeyDialog {...{ connection, onClose }} onKey={setDialog} />}
      {typeof dialog === 'object' && (
        <ShownOnceDialog
          title={t('key')}
          text={t('key.text')}
          secret={dialog.key}
          onClose={onClose}
        />
      )}
    </>
  );
}

function SetUpCard({ connection }: { connection: Connection }): ReactNode {
  const style = useDateStyles()(connection.customerId);
  const { kind, address, keyLastFour: lastFour, oldKeyUntil } = connection;
  const { steps, factsOf } = CONNECTOR_SCREENS[kind];
  const key = oldKeyUntil
    ? t('key.old', { lastFour, time: formatDateTime(oldKeyUntil, style) })
    : t('key.ends', { lastFour });
  const where = <Address value={address} />;
  return (
    <Card title={t('setUp')}>
      <Stack>
        <Facts facts={[[t('address'), where], [t('key'), key], ...(factsOf?.(connection) ?? [])]} />
        <List type="ordered" size="sm" spacing={6} pr="md">
          {steps(connection).map((step) => (
            <List.Item key={step}>{step}</List.Item>
          ))}
        </List>
      </Stack>
    </Card>
  );
}

function AccountCard({ connection }: { connection: Connection }): ReactNode {
  const style = useDateStyles()(connection.customerId);
  const { kind, accountId, permissions, ipRanges, createdAt, createdBy } = connection;
  const signed = (certified: Connection['certification']): string | undefined =>
    certified
      ? t('certified', { by: certified.by ?? '', day: formatDate(certified.at, style) })
      : undefined;
  const definition = definitionOf(kind);
  const mayTransmit = canTransmit(definition, offeredPermissions(definition));
  const granted = <TagList names={permissions.map((one) => PERMISSION_NAMES[one])} />;
  const trail = (
    <TextLink to="/admin/audit" search={{ user: accountId }}>
      {t('account.trail')}
    </TextLink>
  );
  return (
    <Card title={t('account')} actions={trail}>
      <Facts
        facts={[
          [t(definition.onlyGrants ? 'grants' : 'permissions'), granted],
          [
            t('certification'),
            mayTransmit ? (signed(connection.certification) ?? t('certification.none')) : undefined,
          ],
          [
            t('withoutInvitation'),
            definition.ordersWithoutInvitation &&
              (signed(connection.standingAuthorization) ?? t('withoutInvitation.no')),
          ],
          [t('ipRanges'), ipRanges.join(', ') || t('anywhere')],
          [
            t('created'),
            t('created.by', { day: formatDate(createdAt, style), by: createdBy ?? '' }),
          ],
        ]}
      />
    </Card>
  );
}

function StateNotice({ connection }: { connection: Connection }): ReactNode {
  const style = useDateStyles()(connection.customerId);
  const state = connectionState(connection);
  const why =
    state === 'Paused' && definitionOf(connection.kind).onlyGrants ? 'PausedDirectory' : state;
  const time = connection.failingSince ? formatDateTime(connection.failingSince, style) : '';
  return (
    <Notice
      tone={state === 'Failing' ? 'orange' : 'brand'}
      messages={[
        ...(why === 'On' ? [] : [t(`why.${why}`, { time })]),
        ...(connection.mayChange ? [] : [t('readOnly')]),
      ]}
    />
  );
}

const CALLS: ConnectionTab = { value: 'calls', label: () => t('calls'), Content: CallLog };
const DELIVERIES: ConnectionTab = {
  value: 'deliveries',
  label: () => t('deliveries'),
  Content: NoticeLog,
};

function ConnectionTabs(props: TabProps): ReactNode {
  const { connection, search, onChange } = props;
  const seesOrders = useMay()('Orders.View');
  const hasDeliveries =
    connection.sendsMessages && (seesOrders || !connection.permissions.includes('Orders.View'));
  const tabs = [
    ...(CONNECTOR_SCREENS[connection.kind].tabs ?? []),
    CALLS,
    ...(hasDeliveries ? [DELIVERIES] : []),
  ];
  const [first = CALLS, ...others] = tabs;
  const named = (name: unknown): ConnectionTab | undefined =>
    others.find(({ value }) => value === name);
  return (
    <Tabs
      value={(named(search.tab) ?? first).value}
      keepMounted={false}
      onChange={(tab) => onChange({ tab: named(tab)?.value, page: undefined })}
    >
      <Tabs.List mb="md">
        {tabs.map(({ value, label }) => (
          <Tabs.Tab key={value} value={value}>
            {label()}
          </Tabs.Tab>
        ))}
      </Tabs.List>
      {tabs.map(({ value, Content }) => (
        <Tabs.Panel key={value} value={value}>
          <Content {...props} />
        </Tabs.Panel>
      ))}
    </Tabs>
  );
}

interface ConnectionPageProps {
  readonly id: number;
  readonly search: ConnectionSearch;
  readonly onChange: (change: ConnectionSearch) => void;
}

export function ConnectionPage({ id, search, onChange }: ConnectionPageProps): ReactNode {
  const query = useQuery({
    ...apiQuery(getConnection, { params: { id } }),
    refetchInterval: REFRESH_MS,
  });
  const shown = query.data;
  return (
    <Page
      title={shown?.name}
      description={shown && `${definitionOf(shown.kind).name} · ${shown.customerName}`}
      badges={shown && <ConnectionTag connection={shown} />}
      crumbs={[
        { label: officeText('admin') },
        { label: t('title'), link: linkOptions({ to: '/admin/connections' }) },
        { label: shown?.name },
      ]}
      actions={shown?.mayChange && <Actions connection={shown} />}
    >
      <Loaded query={query} skeleton={[240, 36, 320]}>
        {(connection) => (
          <>
            <StateNotice connection={connection} />
            <SimpleGrid cols={{ base: 1, md: 2 }}>
              <SetUpCard connection={connection} />
              <AccountCard connection={connection} />
            </SimpleGrid>
            <ConnectionTabs {...{ connection, search, onChange }} />
          </>
        )}
      </Loaded>
    </Page>
  );
}
