import type { Validation } from '../../../contract/profiles/profiles/bulk.ts';
import { requirePaid } from '../../billing/payments/index.ts';
import type { UserContext } from '../../platform/context.ts';
import { reasonsOf, Refusal } from '../../platform/problems.ts';
import { requireProfile } from '../../profiles/profiles/index.ts';
import { NOT_YET_SIGNED, sayingWhatItWaitsFor } from './awaiting-consent.ts';
import { requireReadyToTransmit } from './transmit.ts';

/** Runs the checks of a transmit, and nothing else of it. */
export async function validate(ctx: UserContext, id: number): Promise<Validation> {
  const blank = {
    id,
    name: null,
    reasons: [],
    emptyServices: [],
    notes: [],
    features: [],
    possibleCharges: [],
    total: null,
  };
  let name: string | null = null;
  try {
    const profile = await requireProfile(ctx.db, id);
    name = profile.name;
    const { total, emptyServices, notes, features, possibleCharges } = (
      await sayingWhatItWaitsFor(ctx, id, () => requireReadyToTransmit(ctx, profile))
    ).quote;
    await requirePaid(ctx, profile, total);
    return {
      ...blank,
      name,
      result: 'Passed',
      total,
      emptyServices,
      notes: profile.status === 'Invite' ? [NOT_YET_SIGNED, ...notes] : notes,
      features,
      possibleCharges,
    };
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    return {
      ...blank,
      name,
      result: name === null ? 'Unknown' : 'Failed',
      reasons: reasonsOf(error),
    };
  }
}
