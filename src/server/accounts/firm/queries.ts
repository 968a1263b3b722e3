import type { Selectable } from 'kysely';
import type { Brand } from '../../../contract/accounts/firm/installation.ts';
import type { Context } from '../../platform/context.ts';
import type { Db } from '../../platform/db/database.ts';
import { runRemembered } from '../../platform/db/remembered.ts';
import type { Firm } from '../../platform/db/schema.gen.ts';
import { found } from '../../platform/problems.ts';

const DEFAULT_BRAND_NAME = 'Customer Portal';

export const requireFirm = async (db: Db): Promise<Selectable<Firm>> =>
  found((await runRemembered(db, db.selectFrom('firm').selectAll()))[0], 'Firm');

/** The brand with that id or host name, else the default one. */
export function requireBrand(
  db: Db,
  wanted: { id: number | null } | { host: string | null },
): Promise<Brand> {
  return db
    .selectFrom('brands')
    .select(['host', 'name', 'color', 'logo', 'applicantSiteUrl'])
    .select(['supportEmail', 'supportPhone', 'supportHours'])
    .where((brand) =>
      brand.or([
        'id' in wanted ? brand('id', '=', wanted.id ?? 0) : brand('host', '=', wanted.host),
        brand('host', 'is', null),
      ]),
    )
    .orderBy('host', (order) => order.nullsLast())
    .executeTakeFirstOrThrow();
}

export async function installDefaultBrand({ db }: Context): Promise<void> {
  await db.insertInto('brands').values({ name: DEFAULT_BRAND_NAME }).execute();
}

/** Lets whoever holds the token set the firm up. Gives false once that has been done. */
export async function offerSetup({ db }: Context, tokenHash: Buffer): Promise<boolean> {
  const { numUpdatedRows } = await db
    .updateTable('firm')
    .set({ setupTokenHash: tokenHash })
    .where('setUpAt', 'is', null)
    .executeTakeFirstOrThrow();
  return numUpdatedRows > 0;
}

/** Names the firm and its default brand, and ends the setup. */
export async function completeSetup(
  ctx: Context,
  brand: Partial<Brand> & { name: string },
): Promise<void> {
  await ctx.db
    .updateTable('firm')
    .set({ name: brand.name, setUpAt: ctx.now, setupTokenHash: null })
    .execute();
  await ctx.db.updateTable('brands').set(brand).where('host', 'is', null).execute();
}
