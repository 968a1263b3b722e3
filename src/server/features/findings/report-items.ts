import type { ReportedRecord } from '../../../contract/records.ts';
import type { ReportItem } from '../../../contract/report-items.ts';
import type { Context, ProfileRef } from '../../platform/context.ts';
import { profileCipher } from '../../platform/crypto/profile-keys.ts';
import { invalidField } from '../../platform/problems.ts';
import { loadBasket, resultsOf } from '../orders/index.ts';
import { caseKey } from './gate.ts';

export const keyOfRecord = (orderId: number, record: ReportedRecord): string =>
  `${orderId}|${caseKey(record)}`;

/** All that the report now says, item by item. It does not hide searches on other names. */
export async function reportItemsOf(ctx: Context, profile: ProfileRef): Promise<ReportItem[]> {
  const results = await resultsOf(ctx.db, profile.id, await profileCipher(ctx, profile.id));
  return (await loadBasket(ctx.db, profile)).flatMap(({ offer, orders }) =>
    orders.flatMap(({ id: orderId }): ReportItem[] => {
      const result = results.get(orderId);
      if (!result) return [];
      const { outcome, summary, records } = result;
      const { serviceNumber, name: serviceName } = offer;
      const base = { orderId, serviceNumber, serviceName, outcome, summary };
      if (records.length === 0)
        return [
          {
            ...base,
            key: String(orderId),
            record: null,
            isChangeable: offer.resultKind === 'Verification',
          },
        ];
      return records.map((record) => ({
        ...base,
        key: keyOfRecord(orderId, record),
        record,
        isChangeable: true,
      }));
    }),
  );
}

export function itemsByKey(items: readonly ReportItem[], keys: readonly string[]): ReportItem[] {
  if (keys.some((key) => !items.some((item) => item.key === key)))
    throw invalidField('itemKeys', 'One of these items is not on the report as it now stands');
  return items.filter(({ key }) => keys.includes(key));
}
