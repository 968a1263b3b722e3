import { sql } from 'kysely';
import type { Context } from '../../platform/context.ts';
import { conflict } from '../../platform/problems.ts';
import { AWAITING_CONSENT, type ProfileRow } from '../../profiles/profiles/index.ts';

// A standing link's cap is checked here because an invitation can renew its promise, or outgrow it.

const OPEN = [...AWAITING_CONSENT, 'Draft', 'InProgress', 'InReview'];

/** From the prices that a transmit froze, because a job makes them into charges only later. */
const CHARGED = sql`
  (select coalesce(sum(price_cents), 0) from ordered_services where profile_id = profiles.id)
  + (select coalesce(sum(price_cents), 0) from orders where profile_id = profiles.id)
  + (select coalesce(sum(amount_cents), 0) from order_fees
    where profile_id = profiles.id and order_fees.status = 'Approved')
  - (select coalesce(sum(amount_cents), 0) from charges
    where profile_id = profiles.id and is_suppressed)`;

/**
 * What a link's screenings have been charged, and for each open one at least what it was promised.
 * It counts the profiles that the caller may not see too.
 */
export async function usedCentsOf(
  ctx: Context,
  linkId: number,
  exceptProfileId = 0,
): Promise<number> {
  const { rows } = await ctx.unconfined(({ db }) =>
    sql<{ cents: number }>`
      select coalesce(sum(greatest(${CHARGED},
        case when profiles.status = any(${OPEN}) then promised_cents else 0 end)), 0)::bigint as cents
      from standing_link_requests join profiles on profiles.id = profile_id
      where link_id = ${linkId} and profiles.id <> ${exceptProfileId}`.execute(db),
  );
  return rows[0]?.cents ?? 0;
}

/**
 * Promises a profile's screening a new amount of its link's cap, or else what it had before. Gives false
 * if there is no room, and true for a profile that came from no link. The caller holds the profile.
 */
export function promiseUnderCap(
  caller: Context,
  profileId: number,
  centsOf?: () => Promise<number>,
): Promise<boolean> {
  return caller.unconfined(async (ctx) => {
    const request = await ctx.db
      .selectFrom('standingLinkRequests')
      .select(['id', 'linkId', 'promisedCents'])
      .where('profileId', '=', profileId)
      .executeTakeFirst();
    if (!request) return true;
    const { id, linkId } = request;
    const promisedCents = (await centsOf?.()) ?? request.promisedCents;
    const { capCents } = await ctx.db
      .selectFrom('standingLinks')
      .select('capCents')
      .where('id', '=', linkId)
      .forNoKeyUpdate()
      .executeTakeFirstOrThrow();
    if ((await usedCentsOf(ctx, linkId, profileId)) + promisedCents > capCents) return false;
    await ctx.db
      .updateTable('standingLinkRequests')
      .set({ promisedCents })
      .where('id', '=', id)
      .execute();
    return true;
  });
}

/** An invitation that lapsed gave its share back, so sending it again needs room. */
export async function requireRoomToRenew(ctx: Context, { id, status }: ProfileRow): Promise<void> {
  if (status === 'Expired' && !(await promiseUnderCap(ctx, id)))
    throw conflict(
      'This applicant came from a standing link whose cap has no room now. Raise the cap first',
      'CapReached',
    );
}
