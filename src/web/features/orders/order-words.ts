import { type DateStyle, formatDate } from '../../../contract/dates.ts';
import type { Order } from '../../../contract/orders.ts';
import { noteText } from '../../lib/note-text.ts';
import { readableFields } from '../../ui/order-fields.ts';
import { t } from './text.ts';

/** What tells an order from its service's others: "Texas, Harris, as Ana Ruiz". */
export function describeOrder({ fields, otherName }: Order, style: DateStyle): string {
  const values = readableFields(fields.slice(0, 2), style).map(([, value]) => value);
  return [...values, ...(otherName ? [t('asName', { name: otherName })] : [])].join(', ');
}

export function timingOf(order: Order, style: DateStyle): string | null {
  const { completedAt, expectedOn, delayReason } = order;
  if (completedAt) return t('completed', { when: formatDate(completedAt, style) });
  if (!expectedOn) return null;
  const when = formatDate(expectedOn, style);
  return delayReason
    ? noteText('delay', { reason: noteText(`reason.${delayReason}`), when })
    : t('expected', { when });
}
