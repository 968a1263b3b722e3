import { toDollars } from '../../../contract/fields.ts';
import type { Profile } from '../../../contract/profiles/profile.ts';
import type { UserContext } from '../../platform/context.ts';
import { profileCipher } from '../../platform/crypto/profile-keys.ts';
import { prepare } from '../../platform/db/prepared.ts';
import { found } from '../../platform/problems.ts';
import { nameOfUser } from '../users/index.ts';
import { isContactHeld } from './action-rules.ts';
import { masksOf, openIdentifiers } from './identifiers.ts';
import { addressesOf, aliasesOf, type ProfileRow } from './queries.ts';
import { presentSummary, selectNames } from './summary.ts';

async function federalTaxIdOf(ctx: UserContext, profile: ProfileRow): Promise<string | null> {
  if (!profile.heldIdentifiers.includes('federalTaxId')) return null;
  const held = await openIdentifiers(ctx, profile.id, await profileCipher(ctx, profile.id));
  return held.federalTaxId;
}

export const seesAliases = ({ actor }: UserContext): boolean =>
  actor.permissions.includes('Orders.ViewOtherNames');

const namesAround = prepare<[id: number]>()((db, id) =>
  selectNames(db).select(nameOfUser('profiles.enteredBy').as('enteredByName')).where('id', '=', id),
);

export async function presentProfile(ctx: UserContext, profile: ProfileRow): Promise<Profile> {
  const { db } = ctx;
  const [[around], addresses, aliases] = await Promise.all([
    namesAround(db, profile.id),
    addressesOf(db, profile.id),
    seesAliases(ctx) ? aliasesOf(db, profile.id) : [],
  ]);
  const { enteredByName, ...names } = found(around, 'Profile');
  return {
    ...presentSummary({ ...profile, ...names }, ctx),
    version: profile.version,
    enteredBy: enteredByName,
    isContactHeld: isContactHeld(profile),
    applicant: {
      ...profile,
      ...masksOf(profile),
      jobLocation: { state: profile.jobState, county: profile.jobCounty, city: profile.jobCity },
      salary: profile.salaryCents === null ? null : toDollars(profile.salaryCents),
      federalTaxId: await federalTaxIdOf(ctx, profile),
      addresses,
    },
    names: {
      primaryName: profile,
      aliases,
    },
  };
}
