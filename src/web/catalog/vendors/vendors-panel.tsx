import { Button, Group, Text } from '@mantine/core';
import { IconPlus, IconTruckDelivery } from '@tabler/icons-react';
import { useQuery } from '@tanstack/react-query';
import { type ReactNode, useState } from 'react';
import {
  listVendors,
  replaceVendorSecret,
  type Vendor,
} from '../../../contract/catalog/vendors/vendors.ts';
import { type DateStyle, formatDateTime } from '../../../contract/platform/dates.ts';
import { common } from '../../lib/common-text.ts';
import { apiQuery } from '../../lib/queries.ts';
import { useInstallation } from '../../lib/session.ts';
import { Tag } from '../../ui/badges.tsx';
import { type Column, DataTable } from '../../ui/data-table.tsx';
import { ReplaceSecretDialog } from '../../ui/replace-secret-dialog.tsx';
import { ShownOnceDialog } from '../../ui/shown-once-dialog.tsx';
import { Empty } from '../../ui/states.tsx';
import { PeopleDialog } from './people-dialog.tsx';
import { t } from './text.ts';
import { EditVendorDialog, NewVendorDialog } from './vendor-dialogs.tsx';

type Opened =
  | { kind: 'new' }
  | { kind: 'edit' | 'replace' | 'people'; vendor: Vendor }
  | { kind: 'secret'; secret: string };

const columnsOf = (style: DateStyle, open: (dialog: Opened) => void): Column<Vendor>[] => [
  {
    header: t('name'),
    cell: ({ name, type, url, callsAtOnce, oldSecretUntil, people }) => (
      <>
        <Text fw={500}>{name}</Text>
        <Text size="xs" c="dimmed" style={{ overflowWrap: 'anywhere' }}>
          {url ?? t(`type.${type}`)}
        </Text>
        {type !== 'Researcher' && (
          <Text size="xs" c="dimmed">
            {t('calls', { count: callsAtOnce })}
          </Text>
        )}
        {type === 'Researcher' && people === 0 && <Tag tone="orange">{t('people.none')}</Tag>}
        {oldSecretUntil && (
          <Text size="xs">{t('oldSecret', { time: formatDateTime(oldSecretUntil, style) })}</Text>
        )}
      </>
    ),
  },
  {
    header: t('services'),
    cell: ({ services, routes }) =>
      routes > 0 ? (
        <div>
          {services.join(', ')}
          <Text size="xs" c="dimmed">
            {t('routes', { count: routes })}
          </Text>
        </div>
      ) : (
        <Text c="dimmed">{t('noServices')}</Text>
      ),
  },
  { header: t('openOrders'), align: 'end', cell: ({ openOrders }) => openOrders },
  {
    header: common('status'),
    cell: ({ isActive }) => (
      <Tag tone={isActive ? 'green' : 'slate'}>{t(isActive ? 'active' : 'paused')}</Tag>
    ),
  },
  {
    header: t('actions'),
    align: 'end',
    cell: (vendor) => (
      <Group gap="xs" justify="flex-end" wrap="nowrap">
        {vendor.type === 'Researcher' && (
          <Button size="xs" variant="default" onClick={() => open({ kind: 'people', vendor })}>
            {t('people')}
          </Button>
        )}
        {vendor.type === 'Protocol' && (
          <Button size="xs" variant="default" onClick={() => open({ kind: 'replace', vendor })}>
            {t('replace')}
          </Button>
        )}
        <Button size="xs" variant="default" onClick={() => open({ kind: 'edit', vendor })}>
          {t('edit')}
        </Button>
      </Group>
    ),
  },
];

export function VendorsPanel(): ReactNode {
  const { dateStyle } = useInstallation();
  const vendors = useQuery(apiQuery(listVendors, {}));
  const [dialog, setDialog] = useState<Opened>();
  const onClose = (): void => setDialog(undefined);
  const onSecret = ({ secret }: { secret: string }): void => setDialog({ kind: 'secret', secret });
  return (
    <>
      <Group justify="flex-end">
        <Button leftSection={<IconPlus size={16} />} onClick={() => setDialog({ kind: 'new' })}>
          {t('add')}
        </Button>
      </Group>
      <DataTable
        label={t('title')}
        query={vendors}
        columns={columnsOf(dateStyle, setDialog)}
        empty={<Empty icon={IconTruckDelivery} title={t('empty.title')} text={t('empty.text')} />}
      />
      {dialog?.kind === 'new' && <NewVendorDialog {...{ onClose, onSecret }} />}
      {dialog?.kind === 'edit' && <EditVendorDialog vendor={dialog.vendor} onClose={onClose} />}
      {dialog?.kind === 'people' && <PeopleDialog vendor={dialog.vendor} onClose={onClose} />}
      {dialog?.kind === 'replace' && (
        <ReplaceSecretDialog
          endpoint={replaceVendorSecret}
          owner={dialog.vendor}
          {...{ onClose, onSecret }}
        />
      )}
      {dialog?.kind === 'secret' && (
        <ShownOnceDialog
          title={t('secret.title')}
          text={t('secret.text')}
          secret={dialog.secret}
          onClose={onClose}
        />
      )}
    </>
  );
}
