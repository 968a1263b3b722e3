import type { FieldErrors } from '../../../contract/platform/errors.ts';
import { defineText } from '../../lib/text.ts';

const t = defineText('prices', { en: { invalid: 'Enter an amount such as 12.50' } });

/** NaN for anything but dollars and cents: "12,50" is refused, never read as 1250. */
export function readPrice(text: string): number {
  const isPrice = /^\$?(\d+|\d{1,3}(,\d{3})+|(?=\.\d))(\.\d\d?)?$/.test(text.trim());
  return isPrice ? Number(text.replaceAll(/[$,]/g, '')) : Number.NaN;
}

export const priceErrors = (text: string, path = 'cost'): FieldErrors =>
  Number.isNaN(readPrice(text)) ? { [path]: [t('invalid')] } : {};
