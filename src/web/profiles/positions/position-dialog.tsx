import { NativeSelect, SimpleGrid, Text, TextInput } from '@mantine/core';
import { useQuery } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { listServices } from '../../../contract/catalog/services/catalog.ts';
import {
  addPosition,
  changePosition,
  listPositions,
  type Position,
} from '../../../contract/profiles/positions/positions.ts';
import { common } from '../../lib/common-text.ts';
import { useApiForm } from '../../lib/forms.ts';
import { latestIn } from '../../lib/latest.ts';
import { officeText } from '../../lib/office-text.ts';
import { apiQuery } from '../../lib/queries.ts';
import { useMay } from '../../lib/session.ts';
import { FormDialog } from '../../ui/dialogs.tsx';
import { StateField } from '../../ui/fields.tsx';
import { MoneyInput } from '../../ui/money-input.tsx';
import { Notice } from '../../ui/states.tsx';
import { amountOf } from '../profiles/forms/values.ts';
import { t } from './text.ts';

interface PositionDialogProps {
  readonly customerId: number;
  /** Absent for a new one. */
  readonly position?: Position;
  readonly onClose: () => void;
}

type Values = {
  name: string;
  packageNumber: string;
  salary: number | string;
  jobLocation: Record<'state' | 'county' | 'city', string>;
};

const valuesOf = (position?: Position): Values => ({
  name: position?.name ?? '',
  packageNumber: position?.package?.serviceNumber ?? '',
  salary: position?.salary ?? '',
  jobLocation: {
    state: position?.jobLocation.state ?? '',
    county: position?.jobLocation.county ?? '',
    city: position?.jobLocation.city ?? '',
  },
});

export function PositionDialog({ customerId, position, onClose }: PositionDialogProps): ReactNode {
  const services = useQuery({
    ...apiQuery(listServices, { query: { customerId } }),
    enabled: useMay()(listServices.access),
  }).data?.items;
  const { form, onSubmit, isSaving, problems } = useApiForm(
    position ? changePosition : addPosition,
    {
      initialValues: valuesOf(position),
      latest: position && latestIn(listPositions, { query: { customerId } }, position.id, valuesOf),
      toRequest: (values) => ({
        params: { id: position?.id ?? 0 },
        body: { ...values, customerId, salary: amountOf(values.salary) },
      }),
      success: common(position ? 'toast.updated' : 'toast.added'),
      onSuccess: onClose,
    },
  );
  const offered = (services ?? []).filter(
    ({ type, subject }) => type === 'Package' && subject !== 'Business',
  );
  const packages = new Map(
    [...(position?.package ? [position.package] : []), ...offered].map(
      ({ serviceNumber, name }) => [serviceNumber, name],
    ),
  );
  return (
    <FormDialog
      size="lg"
      title={position ? officeText('editWhat', { name: position.name }) : t('add')}
      submitLabel={officeText(position ? 'save' : 'add')}
      {...{ onSubmit, isSaving, onClose }}
    >
      <TextInput
        data-autofocus
        required
        label={t('name')}
        description={position && form.values.name !== position.name && t('name.help')}
        {...form.getInputProps('name')}
      />
      <SimpleGrid cols={{ base: 1, xs: 2 }}>
        <NativeSelect
          label={t('package')}
          data={[
            { value: '', label: t('noPackage') },
            ...[...packages].map(([value, label]) => ({ value, label })),
          ]}
          {...form.getInputProps('packageNumber')}
        />
        <MoneyInput label={t('salary')} {...form.getInputProps('salary')} />
      </SimpleGrid>
      <SimpleGrid cols={{ base: 1, xs: 3 }}>
        <TextInput label={t('city')} {...form.getInputProps('jobLocation.city')} />
        <TextInput label={t('county')} {...form.getInputProps('jobLocation.county')} />
        <StateField label={t('state')} {...form.getInputProps('jobLocation.state')} />
      </SimpleGrid>
      <Text c="dimmed">{t('salary.help')}</Text>
      <Notice messages={problems} />
    </FormDialog>
  );
}
