import { TextInput } from '@mantine/core';
import type { ReactNode } from 'react';
import * as z from 'zod';
import { fieldValuesSchema } from '../../../contract/catalogue.ts';
import { check } from '../../../contract/errors.ts';
import { createOrder, type OrderedItem } from '../../../contract/orders.ts';
import type { Profile } from '../../../contract/profiles/profile.ts';
import { common } from '../../lib/common-text.ts';
import { useApiForm } from '../../lib/forms.ts';
import { useDateStyles } from '../../lib/session.ts';
import { FormDialog } from '../../ui/dialogs.tsx';
import { DateField, StateField } from '../../ui/fields.tsx';
import { Notice } from '../../ui/states.tsx';
import { t } from './text.ts';

/** A first search starts where the applicant lives, so that nobody types the address twice. */
function startingValues({ applicant }: Profile, service: OrderedItem): Record<string, string> {
  const home =
    service.type === 'Location' && service.orders.length === 0 ? applicant.addresses[0] : undefined;
  const known: Record<string, string | null | undefined> = {
    state: home?.state,
    county: home?.county,
  };
  return Object.fromEntries(service.fields.map(({ name }) => [name, known[name] ?? '']));
}

export function OrderDialog({
  profile,
  service,
  onClose,
}: {
  profile: Profile;
  service: OrderedItem;
  onClose: () => void;
}): ReactNode {
  const dateStyle = useDateStyles()(profile.customerId);
  const { form, onSubmit, isSaving, problems } = useApiForm(createOrder, {
    draft: `order of service ${service.id}`,
    initialValues: { fields: startingValues(profile, service) },
    toRequest: ({ fields }) => ({ body: { profileId: profile.id, serviceId: service.id, fields } }),
    validate(values) {
      const result = check(z.object({ fields: fieldValuesSchema(service.fields) }), values);
      return result.ok ? {} : result.errors;
    },
    success: common('toast.added'),
    onSuccess: onClose,
  });
  return (
    <FormDialog
      title={service.name}
      submitLabel={t('addOrder')}
      {...{ onClose, onSubmit, isSaving }}
    >
      {service.fields
        .toSorted((one, other) => one.displayOrder - other.displayOrder)
        .map(({ name, label, type, required }, place) => {
          const props = {
            label,
            required,
            'data-autofocus': place === 0 || undefined,
            ...form.getInputProps(`fields.${name}`),
          };
          if (type === 'Date') return <DateField key={name} dateStyle={dateStyle} {...props} />;
          return type === 'State' ? (
            <StateField key={name} {...props} />
          ) : (
            <TextInput key={name} autoComplete="off" {...props} />
          );
        })}
      <Notice messages={problems} />
    </FormDialog>
  );
}
