import type { AddressTrace } from '../../../../contract/orders/checks/trace.ts';
import { PersonName } from '../../../../contract/profiles/profiles/names.ts';
import type { Context } from '../../../platform/context.ts';
import { profileCipher } from '../../../platform/crypto/profile-keys.ts';
import {
  aliasesOf,
  currentSubject,
  type ProfileRow,
  requireProfile,
} from '../../../profiles/profiles/index.ts';
import { requireOrder } from '../basket.ts';
import { changedDetails } from '../corrections.ts';
import { resultsOf } from '../results.ts';
import { transmittedSubject } from '../certified-subject.ts';

/** The released traces that still speak of the person whom the profile names. */
export async function tracesOf(ctx: Context, profile: ProfileRow): Promise<AddressTrace[]> {
  if (!profile.transmittedAt) return [];
  const cipher = await profileCipher(ctx, profile.id);
  const traces: AddressTrace[] = [];
  for (const { id, details } of (await resultsOf(ctx.db, profile.id, cipher)).values()) {
    if (details?.kind !== 'AddressTrace') continue;
    const { transmissionId } = await requireOrder(ctx.db, id);
    const tracedAs = await transmittedSubject(ctx, profile.id, transmissionId);
    if (changedDetails(tracedAs, await currentSubject(ctx, profile, cipher)).length === 0)
      traces.push(details);
  }
  return traces;
}

export const namesIn = (traces: readonly AddressTrace[]): PersonName[] =>
  traces.flatMap(({ names }) => names.flatMap(({ otherName }) => otherName ?? []));

/** The profile's other names, then its traces'. The latter never join the profile, whose names the release gate trusts. */
export async function searchableNames(ctx: Context, profileId: number): Promise<PersonName[]> {
  const traces = await tracesOf(ctx, await requireProfile(ctx.db, profileId));
  return [...(await aliasesOf(ctx.db, profileId)), ...namesIn(traces)];
}
