import { type RawBuilder, sql } from 'kysely';
import { listScreenings, LONGEST_HISTORY } from '../../../contract/profiles/profiles/profile.ts';
import type { Db } from '../../platform/db/database.ts';
import { prepare, written } from '../../platform/db/prepared.ts';
import { handle, type Route } from '../../platform/http/route.ts';
import { requireProfile } from './queries.ts';
import { packedSummariesOf, presentSummaries } from './summary.ts';

/**
 * Found by index, one way at a time. Under a policy, `coalesce` can use an index only from within a
 * subquery, and given a plain equality of customers the planner reads all of the customer's profiles.
 */
const CANDIDATES = `array(select coalesce(profiles.history_id, profiles.id)
  union all select id from profiles as copy where copy.history_id = (select coalesce(profiles.history_id, profiles.id))
  union all select id from profiles as same where same.ssn_hash = profiles.ssn_hash)`;

/**
 * Whether `other` is a screening of the same employee as `profiles`, for the same customer. A copy is,
 * unless it was made into someone else. So is any transmitted profile with the same SSN and name,
 * with or without the middle name, which ends the key.
 */
const SAME_EMPLOYEE = `other.id = any(${CANDIDATES})
  and other.customer_id is not distinct from profiles.customer_id and other.disposed_at is null and (
  ((other.history_id = coalesce(profiles.history_id, profiles.id) or other.id = coalesce(profiles.history_id, profiles.id))
    and coalesce(other.ssn_hash = profiles.ssn_hash, other.name_key = profiles.name_key))
  or (other.ssn_hash = profiles.ssn_hash
    and (starts_with(other.name_key || ' ', profiles.name_key || ' ') or starts_with(profiles.name_key || ' ', other.name_key || ' '))
    and other.transmitted_at is not null and profiles.transmitted_at is not null))`;

/** Most people are screened once, which this shows for half the cost of `newerProfileOf`. */
export const MAY_HAVE_NEWER = `completed_at is not null and (history_id is not null
  or exists (select from profiles as copy where copy.history_id = profiles.id)
  or exists (select from profiles as same where same.ssn_hash = profiles.ssn_hash and same.id <> profiles.id))`;

const newerRows = prepare<[id: number]>()((db, id) =>
  written(
    db,
    sql<{ id: number | null }>`select (
      select other.id from profiles as other where ${sql.raw(SAME_EMPLOYEE)}
        and other.status in ('Completed', 'Archived') and other.completed_at is not null
        and (other.completed_at, other.id) > (profiles.completed_at, profiles.id)
      order by other.completed_at desc, other.id desc limit 1) as id
    from profiles where id = ${id}`,
  ),
);

/** The employee's latest screening that was completed after this one. */
export const newerProfileOf = async (db: Db, id: number): Promise<number | null> =>
  (await newerRows(db, id))[0]?.id ?? null;

/** The ids of an employee's screenings, this one included, the newest first. */
export const historyOf = (id: number): RawBuilder<number> => sql`
  select unnest(array(select other.id from profiles as other where ${sql.raw(SAME_EMPLOYEE)})) as id
  from profiles where profiles.id = ${id} union select ${id}::integer order by 1 desc`;

export const historyRoute: Route = handle(listScreenings, async (ctx, { params }) => {
  const { id } = await requireProfile(ctx.db, params.id);
  const { packed } = await ctx.db
    .selectNoFrom(packedSummariesOf(sql`${historyOf(id)} limit ${LONGEST_HISTORY}`).as('packed'))
    .executeTakeFirstOrThrow();
  return { items: presentSummaries(packed, ctx) };
});
