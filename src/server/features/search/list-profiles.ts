import { sql } from 'kysely';
import type { ProfileSummary } from '../../../contract/profiles/profile.ts';
import type { UserContext } from '../../platform/context.ts';
import { anyOf } from '../../platform/db/any-of.ts';
import type { Db } from '../../platform/db/database.ts';
import { runPrepared } from '../../platform/db/prepared.ts';
import { rollupRowsOf } from '../../platform/db/rollups.ts';
import { findSummaryRows, presentSummary } from '../profiles/index.ts';
import { conditionOf, type Criteria, within } from './criteria.ts';

type Counted = { total: number };

async function rolledUpCount(db: Db, criteria: Criteria): Promise<number> {
  const { customerIds, isStored, statuses } = criteria;
  const query = sql<Counted>`select coalesce(sum(count), 0) as total from profile_counts
    where ${rollupRowsOf(customerIds)} and stored = ${sql.lit(isStored)}
      ${statuses.length > 0 ? sql`and status = ${anyOf(statuses)}` : sql``}`;
  return (await runPrepared(db, query.compile(db)))[0]?.total ?? 0;
}

/** Counts in the narrowest table that has all the filtered columns. */
export async function countProfiles(db: Db, criteria: Criteria): Promise<number> {
  const { keyword, others } = criteria;
  if (!keyword && others.length === 0) return rolledUpCount(db, criteria);
  const matches =
    others.length > 0
      ? sql`profiles where ${conditionOf(criteria)}`
      : sql`profile_search where ${within('profile_search', criteria)} and ${keyword}`;
  const { rows } = await sql<Counted>`select count(*) as total from ${matches}`.execute(db);
  return rows[0]?.total ?? 0;
}

/** In the order of `ids`, without those that the caller cannot reach. */
export async function summariesOf(
  ctx: UserContext,
  ids: readonly number[],
): Promise<ProfileSummary[]> {
  if (ids.length === 0) return [];
  const rows = await findSummaryRows(ctx.db, ids);
  const byId = new Map(rows.map((row) => [row.id, presentSummary(row, ctx)]));
  return ids.flatMap((id) => byId.get(id) ?? []);
}
