import type { BulkOutcome } from '../../../contract/profiles/profiles/bulk.ts';
import type { Actor, Caller, UserContext } from '../../platform/context.ts';
import { reasonsOf, Refusal } from '../../platform/problems.ts';
import { type ProfileRow, requireProfileToChange } from './queries.ts';

/**
 * Runs a bulk action. Each profile has a transaction of its own, so one refusal undoes nothing for
 * the others, and no two bulk actions can deadlock. `act` may add to the profile's outcome.
 */
export async function eachProfile<Extra extends object = Partial<BulkOutcome>>(
  caller: Caller<Actor>,
  ids: readonly number[],
  act: (ctx: UserContext, profile: ProfileRow) => Promise<Extra | void>,
): Promise<{ items: BulkOutcome[] }> {
  const items: BulkOutcome[] = [];
  for (const id of new Set(ids)) {
    const outcome: BulkOutcome = { id, name: null, succeeded: true, reasons: [] };
    try {
      const extra = await caller.transaction(async (ctx) => {
        const profile = await requireProfileToChange(ctx.db, id);
        outcome.name = profile.name;
        return act(ctx, profile);
      });
      items.push({ ...outcome, ...(extra as Extra | undefined) });
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      items.push({ ...outcome, succeeded: false, reasons: reasonsOf(error) });
    }
  }
  return { items };
}
