import { Button, Group, Text } from '@mantine/core';
import { IconPlus, IconRoute, IconSearch } from '@tabler/icons-react';
import { keepPreviousData, useQuery } from '@tanstack/react-query';
import { type ReactNode, useState } from 'react';
import {
  exportRoutes,
  listSupplyRoutes,
  type SupplyRoute,
} from '../../../contract/catalog/routing/routes.ts';
import {
  type CatalogItem,
  listCatalog,
} from '../../../contract/catalog/services/catalog-editing.ts';
import { isSupplied } from '../../../contract/catalog/vendors/fit.ts';
import { listVendors } from '../../../contract/catalog/vendors/vendors.ts';
import { formatMoney } from '../../../contract/platform/fields.ts';
import { apiQuery, useApiMutation } from '../../lib/queries.ts';
import { saveFile } from '../../lib/save-file.ts';
import { Tag } from '../../ui/badges.tsx';
import { type Column, DataTable } from '../../ui/data-table.tsx';
import { ChoiceFilter, KeywordFilter } from '../../ui/filters.tsx';
import { Empty } from '../../ui/states.tsx';
import { SuppliersSearch } from '../vendors/search.ts';
import { RouteImportDialog } from './import-dialog.tsx';
import { RouteDialog } from './route-dialog.tsx';
import { t } from './text.ts';

function StepLines({ steps }: SupplyRoute): ReactNode {
  return steps.map(({ vendorId, vendorName, cost, days, isActive }, at) => (
    <div key={vendorId}>
      {steps.length > 1 && `${at + 1}. `}
      {vendorName}{' '}
      <Text span c="dimmed">
        {[
          '',
          cost === null ? t('noCost') : formatMoney(cost),
          ...(days === null ? [] : [t('takes', { count: days })]),
        ].join(' · ')}
      </Text>{' '}
      {!isActive && <Tag tone="slate">{t('paused')}</Tag>}
    </div>
  ));
}

function columnsOf(
  services: readonly CatalogItem[],
  edit: (route: SupplyRoute) => void,
): Column<SupplyRoute>[] {
  const placeOf = ({ place, serviceId }: SupplyRoute): string =>
    place ??
    t(
      services.some(({ id, type }) => id === serviceId && type === 'Location')
        ? 'default'
        : 'default.all',
    );
  return [
    { header: t('service'), cell: ({ serviceName }) => <Text fw={500}>{serviceName}</Text> },
    { header: t('place'), cell: placeOf },
    {
      header: t('suppliers'),
      cell: (route) => (
        <div>
          <StepLines {...route} />
        </div>
      ),
    },
    {
      header: t('actions'),
      align: 'end',
      cell: (route) => (
        <Button
          size="xs"
          variant="default"
          aria-label={t('edit.named', { name: `${route.serviceName}, ${placeOf(route)}` })}
          onClick={() => edit(route)}
        >
          {t('edit')}
        </Button>
      ),
    },
  ];
}

interface RoutesPanelProps {
  readonly search: SuppliersSearch;
  readonly onChange: (change: SuppliersSearch) => void;
}

export function RoutesPanel({ search, onChange }: RoutesPanelProps): ReactNode {
  const [dialog, setDialog] = useState<'new' | 'import' | SupplyRoute>();
  const services = useQuery(apiQuery(listCatalog, {})).data?.items.filter(isSupplied) ?? [];
  const vendors = useQuery(apiQuery(listVendors, {})).data?.items ?? [];
  const routes = useQuery({
    ...apiQuery(listSupplyRoutes, {
      query: {
        Page: search.page,
        PageSize: search.size,
        'Filter.Keyword': search.keyword,
        'Filter.ServiceIds': search.services?.map(Number),
        'Filter.VendorIds': search.vendors?.map(Number),
      },
    }),
    placeholderData: keepPreviousData,
  });
  const download = useApiMutation(exportRoutes, { onSuccess: saveFile });
  const onClose = (): void => setDialog(undefined);
  const filters = [
    ['services', t('service'), services],
    ['vendors', t('supplier'), vendors],
  ] as const;
  const isFiltered = Boolean(search.keyword ?? search.services ?? search.vendors);
  const state = isFiltered ? 'noMatch' : 'empty';
  return (
    <>
      <Group justify="space-between" gap="xs">
        <Group gap="xs">
          <KeywordFilter
            label={t('search')}
            value={search.keyword}
            onChange={(keyword) => onChange({ keyword, page: undefined })}
          />
          {filters.map(([key, label, items]) => (
            <ChoiceFilter
              key={key}
              label={label}
              choices={items.map(({ id, name }) => ({ value: String(id), label: name }))}
              value={search[key]}
              onChange={(chosen) => onChange({ [key]: chosen, page: undefined })}
            />
          ))}
        </Group>
        <Group gap="xs">
          <Button
            variant="default"
            loading={download.isPending}
            onClick={() => download.mutate({})}
          >
            {t('export')}
          </Button>
          <Button variant="default" onClick={() => setDialog('import')}>
            {t('import')}
          </Button>
          <Button leftSection={<IconPlus size={16} />} onClick={() => setDialog('new')}>
            {t('add')}
          </Button>
        </Group>
      </Group>
      <DataTable
        label={t('title')}
        query={routes}
        columns={columnsOf(services, setDialog)}
        onPageChange={onChange}
        empty={
          <Empty
            icon={isFiltered ? IconSearch : IconRoute}
            title={t(`${state}.title`)}
            text={t(`${state}.text`)}
          />
        }
      />
      <Text c="dimmed">{t('order')}</Text>
      {dialog === 'import' && <RouteImportDialog onClose={onClose} />}
      {dialog && dialog !== 'import' && (
        <RouteDialog
          route={dialog === 'new' ? undefined : dialog}
          {...{ services, vendors, onClose }}
        />
      )}
    </>
  );
}
