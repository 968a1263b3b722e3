import { isDeepStrictEqual } from 'node:util';
import { sql } from 'kysely';
import { isOrderable } from '../../../contract/catalog/services/catalog.ts';
import type {
  CatalogItem,
  ItemDetails,
  ItemIdentity,
} from '../../../contract/catalog/services/catalog-editing.ts';
import {
  CHECK_KINDS,
  CheckKind,
  usualKind,
} from '../../../contract/catalog/services/check-kinds.ts';
import { modeOf } from '../../../contract/catalog/services/service-fields.ts';
import { DEFAULT_RULES } from '../../../contract/catalog/services/streamline.ts';
import { toCents } from '../../../contract/platform/fields.ts';
import type { Context } from '../../platform/context.ts';
import type { Services } from '../../platform/db/schema.gen.ts';
import { conflict, invalid, invalidField } from '../../platform/problems.ts';
import { setFirstSupplier, vendorChoices } from '../vendors/index.ts';
import { itemProblems } from './item-rules.ts';
import { catalogItems, itemAmong, requireItem } from './items.ts';

const CATALOG_LOCK = 7_311_012;
const DETAILS = [
  'name',
  'description',
  'cost',
  'turnaroundDays',
  'requires',
  'vendor',
  'feature',
  'kind',
  'streamline',
  'fields',
  'parts',
] as const;

type DetailColumns = Pick<
  Services,
  'name' | 'description' | 'priceCents' | 'turnaroundDays' | 'requires' | 'feature'
> & { fields: string; streamline: string | null };

/** Rules span items, such as a package and its services, so changes to the catalog take turns. */
export async function catalogToChange({ db }: Context): Promise<CatalogItem[]> {
  await sql`select pg_advisory_xact_lock(${CATALOG_LOCK})`.execute(db);
  return catalogItems(db);
}

async function requireSound(
  ctx: Context,
  item: ItemDetails & ItemIdentity,
  items: readonly CatalogItem[],
  current?: CatalogItem,
): Promise<void> {
  const errors = itemProblems(item, { items, current, vendors: await vendorChoices(ctx.db) });
  if (Object.keys(errors).length > 0) throw invalid(errors);
}

function columnsOf(details: ItemDetails): DetailColumns {
  const { name, description, turnaroundDays, feature, parts } = details;
  const fields = details.fields.map((field, index) => ({
    ...field,
    mode: modeOf(field.type, field.mode),
    displayOrder: index + 1,
  }));
  return {
    name,
    description,
    turnaroundDays,
    feature,
    streamline: parts.length > 0 ? JSON.stringify(details.streamline ?? DEFAULT_RULES) : null,
    priceCents: toCents(details.cost),
    requires: [...new Set(details.requires)].toSorted(),
    fields: JSON.stringify(fields),
  };
}

async function setParts({ db }: Context, packageId: number, { parts }: ItemDetails): Promise<void> {
  if (parts.length === 0) return;
  await db.deleteFrom('packageServices').where('packageId', '=', packageId).execute();
  await db
    .insertInto('packageServices')
    .values(parts.map((part) => ({ ...part, packageId })))
    .execute();
}

/** The special kind gives a drug test its specimen number, consent and certification. */
function requireFeatureOf(kind: CheckKind, { feature }: ItemDetails): void {
  if (kind === 'Drug' && feature !== 'ClearMd')
    throw invalidField('feature', 'A drug test needs the special kind Drug and health testing');
}

export async function createItem(
  ctx: Context,
  item: ItemDetails & ItemIdentity,
): Promise<CatalogItem> {
  await requireSound(ctx, item, await catalogToChange(ctx));
  const { serviceNumber, type, subject, kind = usualKind(item.resultKind, item.feature) } = item;
  requireFeatureOf(kind, item);
  const { resultKind } = CHECK_KINDS[kind];
  const { id, priceCents } = await ctx.db
    .insertInto('services')
    .values({ serviceNumber, type, subject, kind, resultKind, ...columnsOf(item) })
    .returning(['id', 'priceCents'])
    .executeTakeFirstOrThrow();
  await setParts(ctx, id, item);
  await setFirstSupplier(ctx.db, id, item.vendor);
  await ctx.audit('catalogue.created', {
    audience: 'Firm',
    details: { serviceNumber, priceCents },
  });
  return requireItem(ctx.db, id);
}

export async function updateItem(
  ctx: Context,
  id: number,
  details: ItemDetails & { version: number; kind?: CheckKind },
): Promise<CatalogItem> {
  const items = await catalogToChange(ctx);
  const current = itemAmong(items, id);
  if (details.version !== current.version) {
    throw conflict(`Someone else has changed ${current.name}. Read it again first`, 'StaleVersion');
  }
  await requireSound(ctx, { ...current, ...details, kind: undefined }, items, current);
  const { kind = current.kind } = details;
  if (
    kind !== current.kind &&
    ![kind, current.kind].every((one) => one === 'Drug' || one === 'FreeForm')
  )
    throw invalidField('kind', 'A service keeps its kind of check');
  requireFeatureOf(kind, details);
  const feature = isOrderable(current) ? details.feature : current.feature;
  await ctx.db
    .updateTable('services')
    .set({ ...columnsOf(details), feature, kind, version: current.version + 1 })
    .where('id', '=', id)
    .execute();
  await setParts(ctx, id, details);
  if (details.vendor !== current.vendor) await setFirstSupplier(ctx.db, id, details.vendor);

  const saved = await requireItem(ctx.db, id);
  const fields = DETAILS.filter((field) => !isDeepStrictEqual(current[field], saved[field]));
  const prices = { fromCents: toCents(current.cost), toCents: toCents(saved.cost) };
  if (fields.includes('cost'))
    await ctx.db
      .insertInto('formerPrices')
      .values({ serviceId: id, priceCents: prices.fromCents, endedAt: ctx.now })
      .execute();
  await ctx.audit('catalogue.changed', {
    audience: 'Firm',
    details: { serviceNumber: saved.serviceNumber, fields, ...(fields.includes('cost') && prices) },
  });
  return saved;
}

export async function setActive(ctx: Context, id: number, isActive: boolean): Promise<CatalogItem> {
  const current = itemAmong(await catalogToChange(ctx), id);
  if (current.isActive === isActive) return current;
  if (current.obstacle) throw conflict(current.obstacle);
  await ctx.db.updateTable('services').set({ isActive }).where('id', '=', id).execute();
  await ctx.audit(isActive ? 'catalogue.restored' : 'catalogue.retired', {
    audience: 'Firm',
    details: { serviceNumber: current.serviceNumber },
  });
  return requireItem(ctx.db, id);
}
