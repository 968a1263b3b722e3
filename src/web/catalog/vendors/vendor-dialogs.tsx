import { Button, Checkbox, NativeSelect, Textarea, TextInput } from '@mantine/core';
import type { UseFormReturnType } from '@mantine/form';
import type { ReactNode } from 'react';
import {
  createVendor,
  type CredentialName,
  Credentials,
  listVendors,
  MOST_CALLS_AT_ONCE,
  SUPPLIER_TYPES,
  SupplierType,
  updateVendor,
  type Vendor,
  type VendorInput,
} from '../../../contract/catalog/vendors/vendors.ts';
import { common } from '../../lib/common-text.ts';
import { useApiForm } from '../../lib/forms.ts';
import { latestIn } from '../../lib/latest.ts';
import { FormDialog } from '../../ui/dialogs.tsx';
import { Notice } from '../../ui/states.tsx';
import { t } from './text.ts';

interface DialogProps {
  readonly vendor: Vendor;
  readonly onClose: () => void;
  readonly onSecret: (issued: { secret: string }) => void;
}

/** A credential that is blank is kept, and one that is null is removed. */
type Values = Pick<Vendor, 'name' | 'type' | 'isActive' | 'confirmsLeads'> & {
  url: string;
  callsAtOnce: string;
  credentials: Partial<Record<CredentialName, string | null>>;
};

const namesOf = (type: SupplierType): CredentialName[] =>
  Object.keys(SUPPLIER_TYPES[type].credentials) as CredentialName[];

function bodyOf({ url, confirmsLeads, callsAtOnce, credentials, ...values }: Values): VendorInput {
  const isProtocol = values.type === 'Protocol';
  const given = namesOf(values.type).filter((name) => credentials[name] !== '');
  return {
    ...values,
    url: isProtocol ? url : null,
    confirmsLeads: isProtocol && confirmsLeads,
    callsAtOnce: callsAtOnce.trim() ? Number(callsAtOnce) : SUPPLIER_TYPES[values.type].callsAtOnce,
    credentials: Object.fromEntries(given.map((name) => [name, credentials[name]])),
  };
}

interface FieldsProps {
  readonly form: UseFormReturnType<Values>;
  readonly vendor?: Vendor;
}

function CredentialFields({ form, vendor }: FieldsProps): ReactNode {
  const { type, credentials } = form.values;
  return namesOf(type).map((name) => {
    const path = `credentials.${name}`;
    const isStored = vendor?.storedCredentials.includes(name) && credentials[name] !== null;
    const isNeeded = SUPPLIER_TYPES[type].credentials[name];
    const forget = (
      <Button size="compact-xs" variant="subtle" onClick={() => form.setFieldValue(path, null)}>
        {t('forget')}
      </Button>
    );
    return (
      <TextInput
        key={name}
        type={name === 'loginId' || name === 'clientCode' ? 'text' : 'password'}
        autoComplete="new-password"
        label={t(name)}
        placeholder={isStored ? t('stored') : isNeeded ? undefined : common('optional')}
        rightSection={isStored && !isNeeded && forget}
        rightSectionWidth={72}
        {...form.getInputProps(path)}
        value={credentials[name] ?? ''}
      />
    );
  });
}

function VendorFields({ form, vendor }: FieldsProps): ReactNode {
  const { type } = form.values;
  return (
    <>
      <TextInput data-autofocus label={t('name')} {...form.getInputProps('name')} />
      {!vendor && (
        <NativeSelect
          label={t('type')}
          description={t(`about.${type}`)}
          data={SupplierType.options.map((value) => ({ value, label: t(`type.${value}`) }))}
          {...form.getInputProps('type')}
        />
      )}
      {type === 'Protocol' && (
        <TextInput
          type="url"
          label={t('url')}
          description={t('url.help')}
          {...form.getInputProps('url')}
        />
      )}
      <CredentialFields form={form} vendor={vendor} />
      {vendor?.webhookUrl && (
        <Textarea
          readOnly
          rows={2}
          label={t('webhookUrl')}
          description={t('webhookUrl.help')}
          value={vendor.webhookUrl}
          onFocus={({ currentTarget }) => currentTarget.select()}
        />
      )}
      {type !== 'Researcher' && (
        <TextInput
          inputMode="numeric"
          label={t('callsAtOnce')}
          description={t('callsAtOnce.help', { most: MOST_CALLS_AT_ONCE })}
          placeholder={String(SUPPLIER_TYPES[type].callsAtOnce)}
          {...form.getInputProps('callsAtOnce')}
        />
      )}
      <Checkbox
        label={t('isActive')}
        description={t('isActive.help')}
        {...form.getInputProps('isActive', { type: 'checkbox' })}
      />
      {type === 'Protocol' && (
        <Checkbox
          label={t('confirmsLeads')}
          description={t('confirmsLeads.help')}
          {...form.getInputProps('confirmsLeads', { type: 'checkbox' })}
        />
      )}
    </>
  );
}

const valuesOf = (vendor?: Vendor): Values => ({
  name: vendor?.name ?? '',
  type: vendor?.type ?? 'Protocol',
  url: vendor?.url ?? '',
  isActive: vendor?.isActive ?? true,
  confirmsLeads: vendor?.confirmsLeads ?? false,
  callsAtOnce: String(vendor?.callsAtOnce ?? ''),
  credentials: Object.fromEntries(Credentials.keyof().options.map((name) => [name, ''])),
});

export function NewVendorDialog({ onClose, onSecret }: Omit<DialogProps, 'vendor'>): ReactNode {
  const { form, onSubmit, isSaving, problems } = useApiForm(createVendor, {
    initialValues: valuesOf(),
    toRequest: (values) => ({ body: bodyOf(values) }),
    success: common('toast.added'),
    onSuccess: (vendor) => (vendor.type === 'Protocol' ? onSecret(vendor) : onClose()),
  });
  return (
    <FormDialog title={t('add')} submitLabel={t('add')} {...{ onClose, onSubmit, isSaving }}>
      <VendorFields form={form} />
      <Notice messages={problems} />
    </FormDialog>
  );
}

export function EditVendorDialog({ vendor, onClose }: Omit<DialogProps, 'onSecret'>): ReactNode {
  const { id, name } = vendor;
  const { form, onSubmit, isSaving, problems } = useApiForm(updateVendor, {
    initialValues: valuesOf(vendor),
    latest: latestIn(listVendors, {}, id, valuesOf),
    toRequest: (values) => ({ params: { id }, body: bodyOf(values) }),
    success: common('toast.updated'),
    onSuccess: onClose,
  });
  return (
    <FormDialog
      title={t('edit.title', { name })}
      submitLabel={t('save')}
      {...{ onClose, onSubmit, isSaving }}
    >
      <VendorFields form={form} vendor={vendor} />
      <Notice messages={problems} />
    </FormDialog>
  );
}
