import {
  ActionIcon,
  Button,
  CloseButton,
  Group,
  NativeSelect,
  Text,
  TextInput,
} from '@mantine/core';
import type { UseFormReturnType } from '@mantine/form';
import { IconArrowUp } from '@tabler/icons-react';
import type { ReactNode } from 'react';
import {
  listSupplyRoutes,
  ROUTE_LIMITS,
  setRoute,
  type SupplyRoute,
} from '../../../contract/catalog/routing/routes.ts';
import type { CatalogItem } from '../../../contract/catalog/services/catalog-editing.ts';
import { whyUnfit } from '../../../contract/catalog/vendors/fit.ts';
import type { Vendor } from '../../../contract/catalog/vendors/vendors.ts';
import { US_STATES } from '../../../contract/platform/states.ts';
import { common } from '../../lib/common-text.ts';
import { useApiForm } from '../../lib/forms.ts';
import { type Latest, latestIn } from '../../lib/latest.ts';
import { FormDialog } from '../../ui/dialogs.tsx';
import { StateField } from '../../ui/fields.tsx';
import { Notice } from '../../ui/states.tsx';
import { t } from './text.ts';

type StepValues = Record<'key' | 'vendorId' | 'cost' | 'days', string>;
type Values = Record<'serviceId' | 'state' | 'county', string> & { steps: StepValues[] };

const newStep = (): StepValues => ({ key: crypto.randomUUID(), vendorId: '', cost: '', days: '' });

const numberOf = (text: string): number | null =>
  text.trim() ? Number(text.replaceAll(/[$\s]/g, '')) : null;

const valuesOf = (route?: SupplyRoute): Values => ({
  serviceId: String(route?.serviceId ?? ''),
  state: route?.state ?? '',
  county: route?.county ?? '',
  steps: route?.steps.map(({ vendorId, cost, days }) => ({
    key: crypto.randomUUID(),
    vendorId: String(vendorId),
    cost: cost?.toFixed(2) ?? '',
    days: String(days ?? ''),
  })) ?? [newStep()],
});

/** No name is that of 500 places, and a service's default route is listed first. */
function latestOfRoute({ id, serviceId, county, place }: SupplyRoute): Latest<Values> {
  const query = {
    'Filter.ServiceIds': [serviceId],
    'Filter.Keyword': county ?? place ?? '',
    PageSize: 500,
  };
  return latestIn(listSupplyRoutes, { query }, id, valuesOf);
}

interface StepsProps {
  readonly form: UseFormReturnType<Values>;
  readonly vendors: readonly Vendor[];
}

function Steps({ form, vendors }: StepsProps): ReactNode {
  const data = [
    { value: '', label: '' },
    ...vendors.map(({ id, name }) => ({ value: String(id), label: name })),
  ];
  return form.values.steps.map(({ key }, at) => {
    const rank = at + 1;
    return (
      <Group key={key} gap="xs" align="flex-start">
        <NativeSelect
          flex="1 1 220px"
          label={t('step.supplier', { rank })}
          data={data}
          {...form.getInputProps(`steps.${at}.vendorId`)}
        />
        <TextInput
          w={96}
          inputMode="decimal"
          label={t('cost')}
          aria-label={t('step.cost', { rank })}
          {...form.getInputProps(`steps.${at}.cost`)}
        />
        <TextInput
          w={72}
          inputMode="numeric"
          label={t('days')}
          aria-label={t('step.days', { rank })}
          {...form.getInputProps(`steps.${at}.days`)}
        />
        <Group gap={2} mt={28}>
          <ActionIcon
            variant="subtle"
            aria-label={t('step.up', { rank })}
            style={{ visibility: at === 0 ? 'hidden' : undefined }}
            onClick={() => form.reorderListItem('steps', { from: at, to: at - 1 })}
          >
            <IconArrowUp size={16} />
          </ActionIcon>
          <CloseButton
            aria-label={t('step.remove', { rank })}
            onClick={() => form.removeListItem('steps', at)}
          />
        </Group>
      </Group>
    );
  });
}

interface RouteDialogProps {
  readonly route?: SupplyRoute;
  readonly services: readonly CatalogItem[];
  readonly vendors: readonly Vendor[];
  readonly onClose: () => void;
}

export function RouteDialog({ route, services, vendors, onClose }: RouteDialogProps): ReactNode {
  const serviceOf = (id: string): CatalogItem | undefined =>
    services.find((one) => String(one.id) === id);
  const hasCounties = (id: string): boolean =>
    Boolean(serviceOf(id)?.fields.some(({ type }) => type === 'County'));
  const { form, onSubmit, isSaving, problems } = useApiForm(setRoute, {
    initialValues: valuesOf(route),
    latest: route && latestOfRoute(route),
    toRequest: ({ serviceId, state, county, steps }) => ({
      body: {
        serviceId: Number(serviceId),
        state: serviceOf(serviceId)?.type === 'Location' ? state : null,
        county: state && hasCounties(serviceId) ? county : null,
        steps: steps.map(({ vendorId, cost, days }) => ({
          vendorId: Number(vendorId),
          cost: numberOf(cost),
          days: numberOf(days),
        })),
        isNew: !route,
      },
    }),
    validate: ({ serviceId, steps }) =>
      Object.fromEntries(
        [
          serviceId ? [] : 'serviceId',
          steps.flatMap(({ vendorId }, at) => (vendorId ? [] : `steps.${at}.vendorId`)),
        ]
          .flat()
          .map((path) => [path, [t('choose')]]),
      ),
    success: common('toast.updated'),
    onSuccess: onClose,
  });
  const { serviceId, state, steps } = form.values;
  const service = serviceOf(serviceId);
  const fitting = vendors.filter(({ type }) => !service || !whyUnfit(type, service));
  return (
    <FormDialog
      size="lg"
      title={route ? `${route.serviceName} · ${route.place ?? t('default')}` : t('add')}
      submitLabel={t(steps.length > 0 || !route ? 'save' : 'remove')}
      isDestructive={route && steps.length === 0}
      isBlocked={!route && steps.length === 0}
      {...{ onClose, onSubmit, isSaving }}
    >
      {!route && (
        <NativeSelect
          data-autofocus
          label={t('service')}
          data={[
            { value: '', label: '' },
            ...services.map(({ id, name }) => ({ value: String(id), label: name })),
          ]}
          {...form.getInputProps('serviceId')}
        />
      )}
      {!route && service?.type === 'Location' && (
        <Group grow align="flex-start">
          <StateField
            data={[
              { value: '', label: t('default') },
              ...US_STATES.map(({ code, name }) => ({ value: code, label: name })),
            ]}
            {...form.getInputProps('state')}
          />
          {state && hasCounties(serviceId) && (
            <TextInput
              label={t('county')}
              placeholder={t('wholeState')}
              {...form.getInputProps('county')}
            />
          )}
        </Group>
      )}
      <Steps form={form} vendors={fitting} />
      {steps.length < ROUTE_LIMITS.suppliers && (
        <Group>
          <Button
            size="xs"
            variant="default"
            onClick={() => form.insertListItem('steps', newStep())}
          >
            {t('addStep')}
          </Button>
        </Group>
      )}
      <Text size="xs" c="dimmed">
        {t(route && steps.length === 0 ? 'noSteps' : 'steps.help')}
      </Text>
      <Notice messages={problems} />
    </FormDialog>
  );
}
