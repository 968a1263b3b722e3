import { toDollars } from '../../../contract/fields.ts';
import type { Profile } from '../../../contract/profiles/profile.ts';
import type { UserContext } from '../../platform/context.ts';
import { profileCipher } from '../../platform/crypto/profile-keys.ts';
import { nameOfUser } from '../users/index.ts';
import { masksOf, openIdentifiers } from './identifiers.ts';
import { addressesOf, aliasesOf, type ProfileRow } from './queries.ts';
import { presentSummary, selectSummaries } from './summary.ts';

async function federalTaxIdOf(ctx: UserContext, profile: ProfileRow): Promise<string | null> {
  if (!profile.heldIdentifiers.includes('federalTaxId')) return null;
  const held = await openIdentifiers(ctx, profile.id, await profileCipher(ctx, profile.id));
  return held.federalTaxId;
}

export const seesAliases = ({ actor }: UserContext): boolean =>
  actor.permissions.includes('Orders.ViewOtherNames');

export async function presentProfile(ctx: UserContext, profile: ProfileRow): Promise<Profile> {
  const { db } = ctx;
  const { enteredByName, ...row } = await selectSummaries(db)
    .select(nameOfUser('profiles.enteredBy').as('enteredByName'))
    .where('profiles.id', '=', profile.id)
    .executeTakeFirstOrThrow();
  return {
    ...presentSummary(row, ctx),
    version: profile.version,
    enteredBy: enteredByName,
    applicant: {
      ...profile,
      ...masksOf(profile),
      jobLocation: { state: profile.jobState, county: profile.jobCounty, city: profile.jobCity },
      salary: profile.salaryCents === null ? null : toDollars(profile.salaryCents),
      federalTaxId: await federalTaxIdOf(ctx, profile),
      addresses: await addressesOf(db, profile.id),
    },
    names: {
      primaryName: profile,
      aliases: seesAliases(ctx) ? await aliasesOf(db, profile.id) : [],
    },
  };
}
