import { Charge, FoundRecord, RecordSource } from '../../../contract/orders/orders/records.ts';
import { rememberCategory, rememberedCategories } from '../../catalog/charges/index.ts';
import type { Context } from '../../platform/context.ts';
import type { Copy } from './decide/model.ts';

/** A breach of probation, a listing or an accident is no offense, and has no category. */
export const lacksCategory = ({ level, isCategoryConfirmed }: Charge): boolean =>
  level !== 'None' && !isCategoryConfirmed;

/** A category that a person gave is confirmed, and is remembered for its text. A vendor's is only a suggestion. */
export async function withConfirmations(
  ctx: Context,
  record: FoundRecord,
  source: RecordSource,
): Promise<FoundRecord> {
  const isCategoryConfirmed = source === 'Researcher' || source === 'Dispute';
  const charges = record.charges.map(({ isCategoryConfirmed: _, ...charge }) =>
    charge.category ? { ...charge, isCategoryConfirmed } : charge,
  );
  for (const { description, category } of isCategoryConfirmed ? charges : [])
    if (category) await rememberCategory(ctx, description, category);
  return { ...record, charges };
}

/** Gives each unconfirmed charge the category that a person has since chosen for its text. */
export async function withRemembered(ctx: Context, copies: readonly Copy[]): Promise<Copy[]> {
  const open = copies.flatMap(({ record }) => record.charges.filter(lacksCategory));
  const remembered = await rememberedCategories(
    ctx,
    open.map(({ description }) => description),
  );
  const complete = (charge: Charge): Charge => {
    const category = lacksCategory(charge) && remembered.get(charge.description);
    return category ? { ...charge, category, isCategoryConfirmed: true } : charge;
  };
  return copies.map((copy) => ({
    ...copy,
    record: { ...copy.record, charges: copy.record.charges.map(complete) },
  }));
}
