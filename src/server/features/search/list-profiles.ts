import { type Expression, type SqlBool, sql } from 'kysely';
import { offsetOf, type Paged, paged } from '../../../contract/paging.ts';
import type { ProfileQuery, ProfileSort } from '../../../contract/profiles/list.ts';
import type { ProfileSummary } from '../../../contract/profiles/profile.ts';
import type { UserContext } from '../../platform/context.ts';
import { anyOf } from '../../platform/db/any-of.ts';
import { workingCustomerIds } from '../../platform/working-customers.ts';
import { matchesKeyword, presentSummary, selectSummaries } from '../profiles/index.ts';

/** Each but the customer's name has a covering index. The id breaks ties, so pages never overlap. */
const SORT_KEYS = {
  Name: 'profiles.nameKey',
  ProfileNumber: 'profiles.id',
  Status: 'profiles.status',
  Ssn: 'profiles.ssnLastFour',
  EnteredAt: 'profiles.enteredAt',
  CompletedAt: 'profiles.completedKey',
  CustomerId: 'profiles.customerId',
  CustomerName: 'customers.nameKey',
  Packages: 'profiles.packagesKey',
} as const satisfies Record<ProfileSort, string>;

/** The filters on columns that profiles, their counts and their search entries all have. */
function sharedFilter(
  table: 'profiles' | 'profile_counts' | 'profile_search',
  ctx: UserContext,
  query: ProfileQuery,
): Expression<SqlBool> {
  const customerIds = workingCustomerIds(ctx, query['Filter.CustomerIds']);
  const statuses = query['Filter.Status'];
  const column = (name: string): Expression<unknown> => sql.ref(`${table}.${name}`);
  const conditions = [sql`${column('stored')} = ${query['Filter.Type'] === 'Stored'}`];
  // The wall would hide other customers' rows anyway, but only this condition reaches an index.
  if (customerIds) conditions.push(sql`${column('customer_id')} = ${anyOf(customerIds)}`);
  if (statuses.length > 0) conditions.push(sql`${column('status')} = ${anyOf(statuses)}`);
  return sql`(${sql.join(conditions, sql` and `)})`;
}

export async function pageOfProfiles(
  ctx: UserContext,
  query: ProfileQuery,
): Promise<Paged<ProfileSummary>> {
  const { db } = ctx;
  const keyword = query['Filter.Keyword'];
  const direction = query.Ascending ? 'asc' : 'desc';
  const key = sql.ref(SORT_KEYS[query.OrderBy]);
  const matches = db
    .selectFrom('profileSearch')
    .where(sharedFilter('profile_search', ctx, query))
    .where(matchesKeyword(keyword));

  // Paging the ids first lets a deep page skip index entries instead of whole rows.
  const ids = db
    .selectFrom('profiles')
    .$if(query.OrderBy === 'CustomerName', (all) =>
      all.innerJoin('customers', 'customers.id', 'profiles.customerId'),
    )
    .select('profiles.id')
    .where(sharedFilter('profiles', ctx, query))
    .$if(keyword !== '', (all) => all.where('profiles.id', 'in', matches.select('profileId')))
    .orderBy(key, direction)
    .orderBy('profiles.id', direction)
    .limit(query.PageSize)
    .offset(offsetOf(query));

  const rows = await selectSummaries(db)
    .where('profiles.id', 'in', ids)
    .orderBy(key, direction)
    .orderBy('profiles.id', direction)
    .execute();

  const counting = keyword
    ? matches.select(sql<number>`count(*)`.as('total'))
    : db
        .selectFrom('profileCounts')
        .select(sql<number>`coalesce(sum(count), 0)`.as('total'))
        .where(sharedFilter('profile_counts', ctx, query));
  const { total } = await counting.executeTakeFirstOrThrow();
  return paged(
    query,
    rows.map((row) => presentSummary(row, ctx)),
    total,
  );
}
