import { NumberInput, type NumberInputProps } from '@mantine/core';
import type { ReactNode } from 'react';

/** Dollars as a number, with its commas put in as it is typed. */
export function MoneyInput(props: NumberInputProps): ReactNode {
  return (
    <NumberInput
      prefix="$"
      thousandSeparator=","
      // By default a typed comma is a decimal point too, which makes "85,000" 85 dollars.
      allowedDecimalSeparators={['.']}
      decimalScale={2}
      allowNegative={false}
      hideControls
      {...props}
    />
  );
}
