import { ChargeCategory } from '../../../contract/catalog/charges/categories.ts';
import { CategorySuggestion } from '../../../contract/catalog/charges/suggestions.ts';
import type { Context } from '../../platform/context.ts';
import { classifyCharge, wordsOfCharge } from './classify.ts';

const hashOf = ({ keys }: Context, description: string): Buffer =>
  keys.lookupHash('charge text', wordsOfCharge(description));

/** What the firm has chosen for those of these texts that it has seen, by text. */
export async function rememberedCategories(
  ctx: Context,
  descriptions: readonly string[],
): Promise<Map<string, ChargeCategory>> {
  const hashes = new Map([...new Set(descriptions)].map((text) => [text, hashOf(ctx, text)]));
  if (hashes.size === 0) return new Map();
  const rows = await ctx.db
    .selectFrom('chargeCategories')
    .selectAll()
    .where('textHash', 'in', [...hashes.values()])
    .execute();
  const chosen = new Map(
    rows.map(({ textHash, category }) => [textHash.toString('hex'), category]),
  );
  return new Map(
    [...hashes].flatMap(([text, hash]) => {
      const category = chosen.get(hash.toString('hex'));
      return category ? [[text, category] as const] : [];
    }),
  );
}

/** Reads what the firm has chosen for some texts, and gives the suggestion for any one of them. */
export async function suggesterFor(
  ctx: Context,
  descriptions: readonly string[],
): Promise<(description: string) => CategorySuggestion> {
  const remembered = await rememberedCategories(ctx, descriptions);
  return (description) => {
    const category = remembered.get(description);
    return category
      ? { category, confidence: 1, isRemembered: true }
      : { ...classifyCharge(description), isRemembered: false };
  };
}

export async function rememberCategory(
  ctx: Context,
  description: string,
  category: ChargeCategory,
): Promise<void> {
  await ctx.db
    .insertInto('chargeCategories')
    .values({ textHash: hashOf(ctx, description), category })
    .onConflict((clash) =>
      clash
        .column('textHash')
        .doUpdateSet({ category })
        .where('chargeCategories.category', '<>', category),
    )
    .execute();
}
