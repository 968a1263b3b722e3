import { FileInput, NativeSelect, TextInput } from '@mantine/core';
import { useNavigate } from '@tanstack/react-router';
import type { ReactNode } from 'react';
import {
  readBillColumns,
  uploadSupplierBill,
} from '../../../contract/screening/supplier-bills/bills.ts';
import { messagesOf } from '../../lib/api-error.ts';
import { useApiForm } from '../../lib/forms.ts';
import { useApiMutation } from '../../lib/queries.ts';
import { FormDialog } from '../../ui/dialogs.tsx';
import { Notice } from '../../ui/states.tsx';
import { t } from './text.ts';

interface UploadProps {
  readonly vendors: readonly { id: number; name: string }[];
  readonly onClose: () => void;
}

const COLUMNS = ['referenceColumn', 'amountColumn'] as const;

export function BillUploadDialog({ vendors, onClose }: UploadProps): ReactNode {
  const navigate = useNavigate();
  const { form, onSubmit, isSaving, problems } = useApiForm(uploadSupplierBill, {
    initialValues: {
      vendorId: '',
      number: '',
      file: null as File | null,
      referenceColumn: '',
      amountColumn: '',
    },
    toRequest: ({ file, vendorId, number, referenceColumn, amountColumn }) => ({
      file: file as File,
      body: {
        vendorId: Number(vendorId),
        number,
        referenceColumn: referenceColumn || undefined,
        amountColumn: amountColumn || undefined,
      },
    }),
    validate: ({ file, vendorId }) => ({
      ...(!file && { file: [t('file.choose')] }),
      ...(!vendorId && { vendorId: [t('choose')] }),
    }),
    onSuccess: ({ id }) =>
      navigate({ to: '/operations/margins/bills/$billId', params: { billId: id } }),
  });
  const reading = useApiMutation(readBillColumns, {
    refresh: false,
    onSuccess: ({ referenceColumn, amountColumn }) =>
      form.setValues({ referenceColumn: referenceColumn ?? '', amountColumn: amountColumn ?? '' }),
    onError: (error) => form.setFieldError('file', messagesOf(error).join(' ')),
  });
  function change(file: File | null, vendorId: string): void {
    form.setValues({ file, vendorId, referenceColumn: '', amountColumn: '' });
    reading.reset();
    if (file && vendorId) reading.mutate({ file, body: { vendorId: Number(vendorId) } });
  }
  const columns = reading.data?.columns.map(({ title, sample }) => ({
    value: title,
    label: sample ? t('column', { title, sample }) : title,
  }));
  return (
    <FormDialog
      title={t('upload')}
      submitLabel={t('upload.submit')}
      isSaving={isSaving || reading.isPending}
      {...{ onClose, onSubmit }}
    >
      <NativeSelect
        data-autofocus
        label={t('supplier')}
        data={[
          { value: '', label: '' },
          ...vendors.map(({ id, name }) => ({ value: String(id), label: name })),
        ]}
        {...form.getInputProps('vendorId')}
        onChange={({ currentTarget }) => change(form.values.file, currentTarget.value)}
      />
      <TextInput label={t('number')} {...form.getInputProps('number')} />
      <FileInput
        accept=".xlsx,.xls,.csv,.txt"
        label={t('file')}
        description={t('file.help')}
        placeholder={t('file.choose')}
        {...form.getInputProps('file')}
        onChange={(file) => change(file, form.values.vendorId)}
      />
      {columns &&
        COLUMNS.map((name) => (
          <NativeSelect
            key={name}
            label={t(name)}
            data={[
              { value: '', label: '' },
              ...new Map(columns.map((one) => [one.value, one])).values(),
            ]}
            {...form.getInputProps(name)}
          />
        ))}
      <Notice messages={problems} />
    </FormDialog>
  );
}
