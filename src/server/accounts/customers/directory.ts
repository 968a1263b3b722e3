import { type Expression, sql, type SqlBool } from 'kysely';
import type {
  CustomerDetails,
  CustomerFilter,
} from '../../../contract/accounts/customers/customer-admin.ts';
import type { CustomerSort } from '../../../contract/platform/choices.ts';
import {
  type Neighbors,
  type Paged,
  paged,
  type PageQuery,
} from '../../../contract/platform/paging.ts';
import type { Context } from '../../platform/context.ts';
import { anyOf } from '../../platform/db/any-of.ts';
import type { Db } from '../../platform/db/database.ts';
import { allOf, type Listing, matchesText, neighborsIn, pageIn } from '../../platform/db/lists.ts';
import { sortKey } from '../../platform/fold.ts';
import { found } from '../../platform/problems.ts';
import { workingCustomerIds } from '../../platform/working-customers.ts';

const ADDRESS = sql`lower(concat_ws(', ', address_line1, address_line2, city,
  nullif(concat_ws(' ', state, zip_code), '')))`;

const SORT_KEYS: Record<CustomerSort, Expression<unknown>> = {
  CustomerId: sql`id`,
  ShortName: sql`name_key`,
  Address: ADDRESS,
  Phone: sql`coalesce(phone, '')`,
};

const lower = (text: string): string => text.toLowerCase();
const digits = (text: string): string => text.replaceAll(/\D/g, '').replace(/^1(?=\d{10}$)/, '');

/** Each filter's value in the table, and how typed text is made comparable to it. */
const TEXT_FILTERS = [
  ['CustomerNumber', sql`customer_number`, lower],
  ['ShortName', sql`name_key`, sortKey],
  ['Address', ADDRESS, lower],
  ['Phone', sql`ltrim(phone, '+')`, digits],
] as const;

function conditionOf(ctx: Context, filter: CustomerFilter): Expression<SqlBool> {
  const conditions = TEXT_FILTERS.flatMap(([field, value, fold]) => {
    const text = filter[`Filter.${field}.Text`];
    return text ? matchesText(value, fold(text), filter[`Filter.${field}.SearchOption`]) : [];
  });
  const { 'Filter.Keyword': keyword, 'Filter.IsApproved': isApproved } = filter;
  if (keyword) {
    const others = sql`lower(concat_ws(' ', customer_number, name))`;
    conditions.push(sql`(${matchesText(sql`name_key`, sortKey(keyword), 'Contains')}
      or ${matchesText(others, lower(keyword), 'Contains')})`);
  }
  if (isApproved !== undefined) conditions.push(sql`(approved_at is not null) = ${isApproved}`);
  const ids = workingCustomerIds(ctx, filter['Filter.CustomerIds']);
  if (ids) conditions.push(sql`id = ${anyOf(ids)}`);
  return allOf(conditions);
}

const HAS_FILE = sql<
  boolean | null
>`case when current_setting('app.audience') = 'Firm' then exists (
  select from credentialing_entries where customer_id = customers.id and kind = 'Check') end`;

async function detailsOf(db: Db, ids: readonly number[]): Promise<CustomerDetails[]> {
  const rows = await db
    .selectFrom('customers')
    .innerJoin('customerSettings as settings', 'settings.customerId', 'customers.id')
    .leftJoin('regions', 'regions.id', 'settings.regionId')
    .leftJoin('areas', 'areas.id', 'settings.areaId')
    .leftJoin('brands', 'brands.id', 'customers.brandId')
    .selectAll('customers')
    .select(['settings.customerId', 'timeZone', 'dateFormat', 'settings.regionId', 'areaId'])
    .select(['regions.name as region', 'areas.name as area', 'brands.name as brand'])
    .select(HAS_FILE.as('hasCredentialingFile'))
    .where('customers.id', '=', anyOf(ids))
    .execute();
  return rows.toSorted((one, other) => ids.indexOf(one.id) - ids.indexOf(other.id));
}

export const requireDetails = async (db: Db, id: number): Promise<CustomerDetails> =>
  found((await detailsOf(db, [id]))[0], 'Customer');

const listingOf = (ctx: Context, filter: CustomerFilter): Listing => ({
  from: sql`customers`,
  where: conditionOf(ctx, filter),
  key: SORT_KEYS[filter.OrderBy],
  isAscending: filter.Ascending,
});

export async function pageOfCustomers(
  ctx: Context,
  query: CustomerFilter & PageQuery,
): Promise<Paged<CustomerDetails>> {
  const { ids, total } = await pageIn(ctx.db, listingOf(ctx, query), query);
  return paged(query, await detailsOf(ctx.db, ids), total);
}

export async function neighborsOf(
  ctx: Context,
  id: number,
  filter: CustomerFilter,
): Promise<Neighbors> {
  await requireDetails(ctx.db, id);
  return neighborsIn(ctx.db, listingOf(ctx, filter), id);
}
