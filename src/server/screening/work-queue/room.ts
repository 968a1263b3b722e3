import { sql } from 'kysely';
import { ResultEntry } from '../../../contract/orders/checks/entry.ts';
import { PROFILE_LIMITS } from '../../../contract/orders/orders/limits.ts';
import type { Context } from '../../platform/context.ts';
import { invalidField } from '../../platform/problems.ts';
import type { OrderContext } from './order-context.ts';

/** An entry of this size is always taken, so that a full profile can still finish its other searches. */
const BRIEF_BYTES = 1024;

const ADVICE = 'Order this search on a second profile';

interface Held {
  readonly isOwn: boolean;
  readonly records: number;
  readonly bytes: number;
}

/**
 * Why an entry would take its profile past the limits, or null. One that is no larger than the entry it
 * replaces fits, since a profile of an earlier release can be past them already. So does a drug test's,
 * of which only the medical review officer may learn.
 */
export async function whyNoRoom(
  { db }: Context,
  { order: { id, profileId }, kind }: OrderContext,
  entry: ResultEntry,
): Promise<string | null> {
  const added = { records: entry.records.length, bytes: Buffer.byteLength(JSON.stringify(entry)) };
  if (kind === 'Drug' || (added.records === 0 && added.bytes <= BRIEF_BYTES)) return null;
  const { rows } = await sql<Held>`
    select order_id = ${id} as "isOwn", sum(records)::integer as records, sum(bytes)::integer as bytes
    from (
      select order_id, 1 as records, length(sealed_record) as bytes
      from found_records where profile_id = ${profileId} and replaced_at is null
      union all
      select order_id, 0, length(sealed_details) from order_entries where profile_id = ${profileId}) as held
    group by 1`.execute(db);
  const [own, others] = [rows.find(({ isOwn }) => isOwn), rows.find(({ isOwn }) => !isOwn)];
  const isPast = (measure: keyof typeof added, limit: number): boolean =>
    added[measure] > (own?.[measure] ?? 0) && added[measure] + (others?.[measure] ?? 0) > limit;
  const { records, resultBytes } = PROFILE_LIMITS;
  if (isPast('records', records))
    return `A profile's searches can find ${records.toLocaleString('en-US')} records in all. ${ADVICE}`;
  return isPast('bytes', resultBytes)
    ? `A profile's results can have ${resultBytes / 1024 / 1024} MB of text in all. ${ADVICE}`
    : null;
}

export async function requireRoomFor(
  ctx: Context,
  work: OrderContext,
  entry: ResultEntry,
): Promise<void> {
  const reason = await whyNoRoom(ctx, work, entry);
  if (reason) throw invalidField(entry.records.length > 0 ? 'records' : 'summary', reason);
}
