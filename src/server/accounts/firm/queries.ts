import { type Selectable, sql } from 'kysely';
import type { Brand } from '../../../contract/accounts/firm/installation.ts';
import type { Context } from '../../platform/context.ts';
import type { Db } from '../../platform/db/database.ts';
import { share } from '../../platform/db/remembered.ts';
import type { Firm } from '../../platform/db/schema.gen.ts';
import { found } from '../../platform/problems.ts';

const DEFAULT_BRAND_NAME = 'Customer Portal';

const firmRows = share<[]>()((db) => db.selectFrom('firm').selectAll());

export const requireFirm = async (db: Db): Promise<Selectable<Firm>> =>
  found((await firmRows(db))[0], 'Firm');

const brandRows = share<[id: number | null, host: string | null]>()((db, id, host) =>
  db
    .selectFrom('brands')
    .select(['host', 'name', 'color', 'logo', 'applicantSiteUrl'])
    .select(['supportEmail', 'supportPhone', 'supportHours'])
    .where(sql<boolean>`id = ${id} or host = ${host} or host is null`)
    .orderBy('host', (order) => order.nullsLast())
    .limit(sql.lit(1)),
);

/** The brand with that id or host name, else the default one. */
export async function requireBrand(
  db: Db,
  wanted: { id: number | null } | { host: string | null },
): Promise<Brand> {
  const [brand] = await ('id' in wanted
    ? brandRows(db, wanted.id, null)
    : brandRows(db, null, wanted.host));
  return found(brand, 'Brand');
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
