import { type RawBuilder, sql } from 'kysely';
import type { ProfileSummary } from '../../../contract/profiles/profile.ts';
import type { UserContext } from '../../platform/context.ts';
import { anyOf } from '../../platform/db/any-of.ts';
import { prepare } from '../../platform/db/prepared.ts';
import { rollupRowsOf } from '../../platform/db/rollups.ts';
import { presentSummary, type SummaryRow, summaryRowsOf } from '../profiles/index.ts';
import { conditionOf, type Criteria, within } from './criteria.ts';
import { idsInOrder, runOrdered, type Slice } from './ordering.ts';

/** Counts in the narrowest table that has all the filtered columns. */
function totalOf(criteria: Criteria): RawBuilder<unknown> {
  const { customerIds, isStored, statuses, keyword, others } = criteria;
  if (others.length > 0) return sql`select count(*) from profiles where ${conditionOf(criteria)}`;
  if (keyword) {
    return sql`select count(*) from profile_search where ${within('profile_search', criteria)} and ${keyword}`;
  }
  return sql`select coalesce(sum(count), 0) from profile_counts
    where ${rollupRowsOf(customerIds)} and stored = ${sql.lit(isStored)}
      ${statuses.length > 0 ? sql`and status = ${anyOf(statuses)}` : sql``}`;
}

/** A page and the list's total, from one statement. */
export async function pageOf(
  ctx: UserContext,
  criteria: Criteria,
  slice: Slice,
): Promise<{ items: ProfileSummary[]; total: number }> {
  const query = sql<{ rows: SummaryRow[]; total: number }>`
    select ${summaryRowsOf(idsInOrder(criteria, slice))} as rows, (${totalOf(criteria)}) as total`;
  const [page] = await runOrdered(ctx.db, criteria, slice, query);
  return {
    items: page?.rows.map((row) => presentSummary(row, ctx)) ?? [],
    total: page?.total ?? 0,
  };
}

/** The subquery hides how many ids there are, so that the database settles on one plan. */
const rowsWithIds = prepare<[ids: readonly number[]]>()((db, ids) =>
  db.selectNoFrom(summaryRowsOf(sql`select unnest((select ${ids}::integer[])) as id`).as('rows')),
);

/** In the order of `ids`, without those that the caller cannot reach. */
export async function summariesOf(
  ctx: UserContext,
  ids: readonly number[],
): Promise<ProfileSummary[]> {
  const [found] = ids.length > 0 ? await rowsWithIds(ctx.db, ids) : [];
  return found?.rows.map((row) => presentSummary(row, ctx)) ?? [];
}
