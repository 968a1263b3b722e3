import { TextInput } from '@mantine/core';
import { useDebouncedValue } from '@mantine/hooks';
import { useQuery } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import * as z from 'zod';
import { fieldValuesSchema } from '../../../contract/catalogue.ts';
import { validateDriverLicense } from '../../../contract/driver-license.ts';
import { check } from '../../../contract/errors.ts';
import {
  createOrder,
  type Order,
  type OrderedItem,
  updateOrder,
} from '../../../contract/orders.ts';
import type { Profile } from '../../../contract/profiles/profile.ts';
import { common } from '../../lib/common-text.ts';
import { useApiForm } from '../../lib/forms.ts';
import { apiQuery } from '../../lib/queries.ts';
import { useDateStyles } from '../../lib/session.ts';
import { FormDialog } from '../../ui/dialogs.tsx';
import { DateField, StateField } from '../../ui/fields.tsx';
import { Notice } from '../../ui/states.tsx';
import { t } from './text.ts';

const DEBOUNCE_MS = 500;

interface OrderDialogProps {
  readonly profile: Profile;
  readonly service: OrderedItem;
  /** The draft order to change. Without one, an order is added. */
  readonly order?: Order;
  readonly onClose: () => void;
}

/** A first search starts where the applicant lives, so that nobody types the address twice. */
function startingValues({ profile, service, order }: OrderDialogProps): Record<string, string> {
  const isFirstSearch = service.type === 'Location' && service.orders.length === 0;
  const home = isFirstSearch ? profile.applicant.addresses[0] : undefined;
  const known: Record<string, string | null | undefined> = order
    ? Object.fromEntries(order.fields.map(({ name, value }) => [name, value]))
    : { state: home?.state, county: home?.county };
  return Object.fromEntries(service.fields.map(({ name }) => [name, known[name] ?? '']));
}

function LicenseWarning({
  state = '',
  licenseNumber = '',
}: Partial<Record<string, string>>): ReactNode {
  const [typed] = useDebouncedValue(licenseNumber.trim(), DEBOUNCE_MS);
  const { data } = useQuery({
    ...apiQuery(validateDriverLicense, { body: { state, licenseNumber: typed } }),
    enabled: state !== '' && typed !== '',
    gcTime: 0,
    meta: { isBackground: true },
  });
  return (
    <Notice tone="orange" messages={data?.result === 'Failed' ? [t('licenseMismatch')] : []} />
  );
}

export function OrderDialog(props: OrderDialogProps): ReactNode {
  const { profile, service, order, onClose } = props;
  const dateStyle = useDateStyles()(profile.customerId);
  const { form, onSubmit, isSaving, problems } = useApiForm(order ? updateOrder : createOrder, {
    draft: `order ${order?.id} of service ${service.id}`,
    initialValues: { fields: startingValues(props) },
    toRequest: ({ fields }) =>
      order
        ? { params: { id: order.id }, body: { fields } }
        : { body: { profileId: profile.id, serviceId: service.id, fields } },
    validate(values) {
      const result = check(z.object({ fields: fieldValuesSchema(service.fields) }), values);
      return result.ok ? {} : result.errors;
    },
    success: common(order ? 'toast.updated' : 'toast.added'),
    onSuccess: onClose,
  });
  return (
    <FormDialog
      title={service.name}
      submitLabel={t(order ? 'saveOrder' : 'addOrder')}
      {...{ onClose, onSubmit, isSaving }}
    >
      {service.fields
        .toSorted((one, other) => one.displayOrder - other.displayOrder)
        .map(({ name, label, type, required }, place) => {
          const field = {
            label,
            required,
            'data-autofocus': place === 0 || undefined,
            ...form.getInputProps(`fields.${name}`),
          };
          if (type === 'Date') return <DateField key={name} dateStyle={dateStyle} {...field} />;
          return type === 'State' ? (
            <StateField key={name} {...field} />
          ) : (
            <TextInput key={name} autoComplete="off" {...field} />
          );
        })}
      {service.feature === 'Mvr' && <LicenseWarning {...form.values.fields} />}
      <Notice messages={problems} />
    </FormDialog>
  );
}
