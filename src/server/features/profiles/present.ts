import { maskSsn, toDollars } from '../../../contract/fields.ts';
import type { Profile, ProfileSummary } from '../../../contract/profiles/profile.ts';
import type { Actor, UserContext } from '../../platform/context.ts';
import { profileCipher } from '../../platform/crypto/profile-keys.ts';
import { nameOfUser } from '../users/index.ts';
import { actionsFor } from './actions.ts';
import { masksOf, openIdentifiers } from './identifiers.ts';
import { addressesOf, aliasesOf, type ProfileRow } from './queries.ts';

export function presentSummary(
  profile: ProfileRow & { customerName: string },
  actor: Actor,
): ProfileSummary & Pick<Profile, 'blockedActions'> {
  // Whether there is a finding is itself a result.
  const seesResults = actor.permissions.includes('Orders.View');
  return {
    ...profile,
    type: profile.stored ? 'Stored' : 'Active',
    ssn: maskSsn(profile.ssnLastFour || null),
    flags: { flagged: seesResults && profile.flagged },
    ...actionsFor(profile, actor),
  };
}

async function federalTaxIdOf(ctx: UserContext, profile: ProfileRow): Promise<string | null> {
  if (!profile.heldIdentifiers.includes('federalTaxId')) return null;
  const held = await openIdentifiers(ctx, profile.id, await profileCipher(ctx, profile.id));
  return held.federalTaxId;
}

export async function presentProfile(ctx: UserContext, profile: ProfileRow): Promise<Profile> {
  const { db, actor } = ctx;
  const { customerName, enteredBy } = await db
    .selectFrom('profiles')
    .innerJoin('customers', 'customers.id', 'profiles.customerId')
    .select(['shortName as customerName', nameOfUser('profiles.enteredBy').as('enteredBy')])
    .where('profiles.id', '=', profile.id)
    .executeTakeFirstOrThrow();
  const seesAliases = actor.permissions.includes('Orders.ViewOtherNames');
  return {
    ...presentSummary({ ...profile, customerName }, actor),
    version: profile.version,
    enteredBy,
    applicant: {
      ...profile,
      ...masksOf(profile),
      jobLocation: { state: profile.jobState, county: profile.jobCounty, city: profile.jobCity },
      salary: profile.salaryCents === null ? null : toDollars(profile.salaryCents),
      federalTaxId: await federalTaxIdOf(ctx, profile),
      addresses: await addressesOf(db, profile.id),
    },
    names: { primaryName: profile, aliases: seesAliases ? await aliasesOf(db, profile.id) : [] },
  };
}
