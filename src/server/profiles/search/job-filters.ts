import { type RawBuilder, sql, type SqlBool } from 'kysely';
import { dayOf } from '../../../contract/platform/dates.ts';
import { ProfileResult } from '../../../contract/profiles/profiles/profile.ts';
import { getFilterChoices, type ProfileFilter } from '../../../contract/profiles/search/list.ts';
import { timeZoneOf } from '../../accounts/customers/index.ts';
import type { Context } from '../../platform/context.ts';
import { anyOf } from '../../platform/db/any-of.ts';
import { handle, type Route } from '../../platform/http/route.ts';
import { isOfWorkingCustomer, workingCustomerIds } from '../../platform/working-customers.ts';
import type { Condition } from './text-filters.ts';

const MAX_CHOICES = 1000;

const lowered = (names: readonly string[]): RawBuilder<unknown> =>
  sql`(${sql.join(names.map((name) => sql`lower(${name})`))})`;

/** Profiles keep the name that they were given, so a renamed position is looked for under each of its names. */
async function byPosition(ctx: Context, filter: ProfileFilter): Promise<Condition> {
  const names = filter['Filter.Positions'];
  const renamed = await ctx.db
    .selectFrom('positions')
    .select(['customerId', 'formerNames'])
    .where(isOfWorkingCustomer(ctx, filter['Filter.CustomerIds']))
    .where(sql<boolean>`former_names <> '{}' and lower(name) in ${lowered(names)}`)
    .execute();
  const former = renamed.map(
    ({ customerId, formerNames }) =>
      sql`profiles.customer_id = ${customerId} and profiles.position_key in ${lowered(formerNames)}`,
  );
  return sql`(${sql.join([sql`profiles.position_key in ${lowered(names)}`, ...former], sql` or `)})`;
}

/** As the list shows it, a profile with nothing found has a result only while it is finished. */
const byResult = (results: readonly ProfileResult[]): Condition =>
  sql`profiles.result = ${anyOf(results)}
    and (profiles.result in ('Finding', 'InReview') or profiles.status in ('Completed', 'Archived'))`;

export async function jobConditions(
  ctx: Context,
  filter: ProfileFilter,
  customerIds: readonly number[] | null,
): Promise<Condition[]> {
  const { 'Filter.Results': results, 'Filter.IsLate': isLate } = filter;
  const conditions: Condition[] = [];
  if (filter['Filter.Positions'].length > 0) conditions.push(await byPosition(ctx, filter));
  if (results.length > 0) conditions.push(byResult(results));
  if (isLate !== undefined) {
    const today = dayOf(ctx.now, await timeZoneOf(ctx.db, customerIds));
    const late = sql<SqlBool>`(profiles.status in ('InProgress', 'InReview') and profiles.expected_on < ${today})`;
    conditions.push(isLate ? late : sql`${late} is not true`);
  }
  return conditions;
}

export const choicesRoute: Route = handle(getFilterChoices, async (ctx, { query }) => {
  const isTheirs = isOfWorkingCustomer(ctx, query.customerIds);
  const positions = await ctx.db
    .selectFrom('positions')
    .select(sql<string>`min(name)`.as('name'))
    .where(isTheirs)
    .groupBy(sql`lower(name)`)
    .orderBy(sql`lower(name)`)
    .limit(MAX_CHOICES)
    .execute();
  // The lateral join makes one look into the index for each user, and never reads all profiles.
  const { rows: recruiters } = await sql<{ id: number; name: string }>`
    select id, first_name || ' ' || last_name as name from users,
      lateral (select from profiles where recruiter_id = users.id and ${isTheirs} limit 1) as theirs
    where ${workingCustomerIds(ctx, query.customerIds) ? sql`role = 'BusinessOwner' or service_kind is not null or id in (select user_id from user_customers where ${isTheirs})` : sql`true`}
    order by first_name_key, last_name_key, id limit ${MAX_CHOICES}`.execute(ctx.db);
  return { positions: positions.map(({ name }) => name), recruiters };
});
