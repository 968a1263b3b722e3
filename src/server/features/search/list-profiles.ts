import { type RawBuilder, sql } from 'kysely';
import type { ProfileSort } from '../../../contract/profiles/list.ts';
import type { ProfileSummary } from '../../../contract/profiles/profile.ts';
import type { UserContext } from '../../platform/context.ts';
import { anyOf } from '../../platform/db/any-of.ts';
import type { Db } from '../../platform/db/database.ts';
import { presentSummary, selectSummaries } from '../profiles/index.ts';
import { type Criteria, within } from './criteria.ts';
import { all, type Condition } from './text-filters.ts';

/** Each but the customer's name has a covering index. The id breaks ties, so pages never overlap. */
const SORT_KEYS: Record<ProfileSort, string> = {
  Name: 'profiles.nameKey',
  ProfileNumber: 'profiles.id',
  Status: 'profiles.status',
  Ssn: 'profiles.ssnLastFour',
  EnteredAt: 'profiles.enteredAt',
  CompletedAt: 'profiles.completedKey',
  CustomerId: 'profiles.customerId',
  CustomerName: 'customers.nameKey',
  Packages: 'profiles.packagesKey',
};

const FEW_CUSTOMERS = 10;

function conditionOf(criteria: Criteria): Condition {
  const { keyword, others } = criteria;
  const conditions = [within('profiles', criteria), ...others];
  if (keyword) {
    conditions.push(sql`profiles.id in (
      select profile_id from profile_search where ${within('profile_search', criteria)} and ${keyword})`);
  }
  return all(conditions);
}

interface Slice {
  readonly limit: number;
  readonly offset?: number;
  /** Starts after this profile's place in the order, whether or not it passes the filters. */
  readonly afterId?: number;
}

/** Only ids, so that a deep page skips index entries instead of whole rows. */
export async function idsInOrder(
  db: Db,
  criteria: Criteria,
  { limit, offset = 0, afterId }: Slice,
): Promise<number[]> {
  const { OrderBy: sort, Ascending: isAscending, customerIds, keyword } = criteria;
  const key = sql.ref(SORT_KEYS[sort]);
  const source = sql.raw(
    sort === 'CustomerName' ? 'profiles join customers on customers.id = customer_id' : 'profiles',
  );
  const order = sql.raw(isAscending ? 'order by key, id' : 'order by key desc, id desc');
  const isBeyond = afterId
    ? sql`(${key}, profiles.id) ${sql.raw(isAscending ? '>' : '<')}
        ((select ${key} from ${source} where profiles.id = ${afterId}), ${afterId})`
    : sql`true`;
  const select = (condition: Condition): RawBuilder<unknown> =>
    sql`select profiles.id, ${key} as key from ${source} where ${condition} and ${isBeyond} ${order}`;

  // The time sorts have an index for each customer, whose top rows are quicker to merge than a
  // dormant customer's are to find among everyone's.
  const isByTime = sort === 'EnteredAt' || sort === 'CompletedAt';
  const ordered =
    isByTime && !keyword && customerIds && customerIds.length <= FEW_CUSTOMERS
      ? sql`select top.* from unnest(${customerIds}::integer[]) as chosen (customer), lateral (
          ${select(sql`profiles.customer_id = chosen.customer and ${conditionOf({ ...criteria, customerIds: null })}`)}
          limit ${offset + limit}) as top ${order}`
      : select(conditionOf(criteria));
  const { rows } = await sql<{ id: number }>`${ordered} limit ${limit} offset ${offset}`.execute(
    db,
  );
  return rows.map(({ id }) => id);
}

/** Counts in the narrowest table that has all the filtered columns. */
export async function countProfiles(db: Db, criteria: Criteria): Promise<number> {
  const { keyword, others } = criteria;
  let counting = sql`coalesce(sum(count), 0) as total from profile_counts where ${within('profile_counts', criteria)}`;
  if (others.length > 0)
    counting = sql`count(*) as total from profiles where ${conditionOf(criteria)}`;
  else if (keyword) {
    counting = sql`count(*) as total from profile_search where ${within('profile_search', criteria)} and ${keyword}`;
  }
  const { rows } = await sql<{ total: number }>`select ${counting}`.execute(db);
  return rows[0]?.total ?? 0;
}

/** In the order of `ids`, without those that the caller cannot reach. */
export async function summariesOf(
  ctx: UserContext,
  ids: readonly number[],
): Promise<ProfileSummary[]> {
  if (ids.length === 0) return [];
  const rows = await selectSummaries(ctx.db).where('profiles.id', '=', anyOf(ids)).execute();
  const byId = new Map(rows.map((row) => [row.id, presentSummary(row, ctx)]));
  return ids.flatMap((id) => byId.get(id) ?? []);
}
