import { NativeSelect, SimpleGrid, TextInput } from '@mantine/core';
import type { UseFormReturnType } from '@mantine/form';
import type { ReactNode } from 'react';
import { ChargeCategory, ChargeLevel } from '../../../contract/catalog/charges/categories.ts';
import {
  type Charge,
  Disposition,
  DISPOSITION_NAMES,
} from '../../../contract/orders/orders/records.ts';
import { CategoryField } from '../../catalog/charges/category-field.tsx';
import { useInstallation } from '../../lib/session.ts';
import { choices, DateField } from '../../ui/fields.tsx';
import { recordText } from './record-text.ts';

/** A row's `key` is for React alone. */
export type ChargeValues = Record<
  'key' | Exclude<keyof Charge, 'category' | 'isCategoryConfirmed'>,
  string
> &
  Pick<Charge, 'category'>;

export const chargeValues = (charge?: Charge): ChargeValues => ({
  key: crypto.randomUUID(),
  description: charge?.description ?? '',
  level: charge?.level ?? '',
  disposition: charge?.disposition ?? '',
  disposedOn: charge?.disposedOn ?? '',
  releasedOn: charge?.releasedOn ?? '',
  sentence: charge?.sentence ?? '',
  category: charge?.isCategoryConfirmed ? charge.category : undefined,
});

export function ChargeFields<Values>({
  form,
  path,
  hasCategory = true,
}: {
  form: UseFormReturnType<Values>;
  path: string;
  hasCategory?: boolean;
}): ReactNode {
  const { dateStyle } = useInstallation();
  const category = form.getInputProps(`${path}.category`);
  return (
    <>
      <TextInput
        label={recordText('charge')}
        required
        {...form.getInputProps(`${path}.description`)}
      />
      <SimpleGrid cols={{ base: 1, xs: 2 }}>
        <NativeSelect
          label={recordText('level')}
          required
          data={choices(ChargeLevel.options, (level) => recordText(`level.${level}`))}
          {...form.getInputProps(`${path}.level`)}
        />
        <NativeSelect
          label={recordText('disposition')}
          required
          data={choices(Disposition.options, (one) => DISPOSITION_NAMES[one])}
          {...form.getInputProps(`${path}.disposition`)}
        />
        <DateField
          label={recordText('disposedOn')}
          dateStyle={dateStyle}
          isPast
          {...form.getInputProps(`${path}.disposedOn`)}
        />
        <DateField
          label={recordText('releasedOn')}
          description={recordText('releasedOn.help')}
          dateStyle={dateStyle}
          isPast
          {...form.getInputProps(`${path}.releasedOn`)}
        />
      </SimpleGrid>
      <TextInput label={recordText('sentence')} {...form.getInputProps(`${path}.sentence`)} />
      {hasCategory && (
        <CategoryField
          text={String(form.getInputProps(`${path}.description`).value)}
          value={category.value as ChargeCategory | undefined}
          onChange={category.onChange as (value: unknown) => void}
        />
      )}
    </>
  );
}
