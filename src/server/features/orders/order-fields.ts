import { fieldValuesSchema, type FieldValues } from '../../../contract/catalogue.ts';
import type { OrderField } from '../../../contract/orders.ts';
import type { Context } from '../../platform/context.ts';
import { profileCipher } from '../../platform/crypto/profile-keys.ts';
import { sortKey } from '../../platform/fold.ts';
import { checked, invalidField } from '../../platform/problems.ts';
import { type BasketItem, isDraft } from './basket.ts';
import { openFields, SealedFields } from './sealed.ts';

const likeness = (fields: readonly OrderField[]): string =>
  fields.map(({ value }) => sortKey(value)).join('|');

/** Checks an order's values against its service's fields and other drafts, and seals them. */
export async function sealFields(
  ctx: Context,
  item: BasketItem,
  given: FieldValues,
  replacedOrderId?: number,
): Promise<Buffer> {
  const values = checked(fieldValuesSchema(item.offer.fields), given, 'fields.');
  const fields = item.offer.fields.flatMap(({ required: _, ...field }) => {
    const value = values[field.name];
    return value ? [{ ...field, value }] : [];
  });
  const cipher = await profileCipher(ctx, item.profileId);
  const others = item.orders.filter((order) => isDraft(order) && order.id !== replacedOrderId);
  if (others.some((order) => likeness(openFields(cipher, order)) === likeness(fields))) {
    throw invalidField('fields', `${item.offer.name} already has an order with these details`);
  }
  return cipher.seal(SealedFields, fields);
}
