import { TextInput, type TextInputProps } from '@mantine/core';
import type { ReactNode } from 'react';
import { t } from './text.ts';

/** Holds the text as it was typed. Mantine's NumberInput takes the comma of "1,000" for a point. */
export function AmountField(props: TextInputProps): ReactNode {
  return <TextInput label={t('record.amount')} leftSection="$" inputMode="decimal" {...props} />;
}
