import { type CompiledQuery, type RawBuilder, sql } from 'kysely';
import type { ProfileSummary } from '../../../contract/profiles/profiles/profile.ts';
import type { UserContext } from '../../platform/context.ts';
import { anyOf } from '../../platform/db/any-of.ts';
import type { Db } from '../../platform/db/database.ts';
import { prepare, runPrepared } from '../../platform/db/prepared.ts';
import { rollupRowsOf } from '../../platform/db/rollups.ts';
import { type PackedSummaries, packedSummariesOf, presentSummaries } from '../profiles/index.ts';
import { conditionOf, type Criteria, within } from './criteria.ts';
import { idsInOrder, isRoutine, type Slice } from './ordering.ts';

/** Counts in the narrowest table that has all the filtered columns. */
function totalOf(criteria: Criteria): RawBuilder<unknown> {
  const { customerIds, isStored, statuses, keyword, others } = criteria;
  if (others.length > 0) return sql`select count(*) from profiles where ${conditionOf(criteria)}`;
  if (keyword) {
    return sql`select count(*) from profile_search where ${within('profile_search', criteria)} and ${keyword}`;
  }
  if (customerIds && statuses.length === 0)
    return sql`select profile_total(${customerIds}, ${sql.lit(isStored)})`;
  return sql`select coalesce(sum(count), 0) from profile_counts
    where ${rollupRowsOf(customerIds)} and stored = ${sql.lit(isStored)}
      ${statuses.length > 0 ? sql`and status = ${anyOf(statuses)}` : sql``}`;
}

interface Page {
  readonly rows: PackedSummaries;
  readonly total: number;
}

const pageQuery = (criteria: Criteria, slice: Slice): RawBuilder<Page> =>
  sql`select ${packedSummariesOf(idsInOrder(criteria, slice))} as rows, (${totalOf(criteria)}) as total`;

const MAX_ROUTINE_PAGES = 500;
const routinePages = new Map<string, CompiledQuery<Page>>();

/** Only the statement's text and values are kept, never an answer. */
function routinePage(db: Db, criteria: Criteria, slice: Slice): CompiledQuery<Page> {
  const key = JSON.stringify([criteria, slice]);
  if (routinePages.size >= MAX_ROUTINE_PAGES) routinePages.clear();
  const query = routinePages.get(key) ?? pageQuery(criteria, slice).compile(db);
  routinePages.set(key, query);
  return query;
}

/** A page and the list's total, from one statement. */
export async function pageOf(
  ctx: UserContext,
  criteria: Criteria,
  slice: Slice,
): Promise<{ items: ProfileSummary[]; total: number }> {
  const [page] = isRoutine(criteria, slice)
    ? await runPrepared(ctx.db, routinePage(ctx.db, criteria, slice))
    : (await pageQuery(criteria, slice).execute(ctx.db)).rows;
  return { items: presentSummaries(page?.rows ?? [], ctx), total: page?.total ?? 0 };
}

/** The subquery hides how many ids there are, so that the database settles on one plan. */
const rowsWithIds = prepare<[ids: readonly number[]]>()((db, ids) =>
  db.selectNoFrom(
    packedSummariesOf(sql`select unnest((select ${ids}::integer[])) as id`).as('rows'),
  ),
);

/** The summaries in the order of `ids`, without profiles that the caller cannot see. */
export async function summariesOf(
  ctx: UserContext,
  ids: readonly number[],
): Promise<ProfileSummary[]> {
  const [found] = ids.length > 0 ? await rowsWithIds(ctx.db, ids) : [];
  return presentSummaries(found?.rows ?? [], ctx);
}
