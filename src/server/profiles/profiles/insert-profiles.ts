import type { Insertable } from 'kysely';
import { toCents } from '../../../contract/platform/fields.ts';
import type { NewProfile } from '../../../contract/profiles/profiles/create.ts';
import type { Context } from '../../platform/context.ts';
import { createProfileKeys } from '../../platform/crypto/profile-keys.ts';
import type { Profiles } from '../../platform/db/schema.gen.ts';
import { writeAhead } from '../../platform/db/session.ts';
import {
  type HeldIdentifiers,
  identifierColumns,
  sealIdentifiers,
  taxNumbersOf,
} from './identifiers.ts';
import type { ProfileRow } from './queries.ts';
import { addReferences } from './references.ts';
import { nameColumns, searchEntryOf } from './search-entry.ts';

const NO_PERSON = { firstName: null, middleName: null, lastName: null, suffix: null };

function identifiersOf({ ssn, hasNoSsn, applicant }: NewProfile): HeldIdentifiers {
  const { birthDate, nationalId, passportNumber, federalTaxId } = applicant;
  return { ...taxNumbersOf(ssn, hasNoSsn), birthDate, nationalId, passportNumber, federalTaxId };
}

function rowOf(ctx: Context, input: NewProfile): Insertable<Profiles> {
  const { customerId, isBusiness, emailAddress, phoneNumber, applicant } = input;
  const { firstName, middleName, lastName, suffix, businessName, jobLocation } = applicant;
  const names = isBusiness
    ? { ...NO_PERSON, businessName }
    : { firstName, middleName, lastName, suffix, businessName: null };
  return {
    customerId,
    status: 'Draft',
    isBusiness,
    ...names,
    ...nameColumns(names),
    ...identifierColumns(ctx, identifiersOf(input)),
    dbas: applicant.dbas,
    gender: applicant.gender,
    emailAddress,
    phoneNumber,
    issuingCountry: applicant.issuingCountry,
    cageCode: applicant.cageCode,
    jobPosition: applicant.jobPosition,
    jobState: jobLocation.state,
    jobCounty: jobLocation.county,
    jobCity: jobLocation.city,
    salaryCents: applicant.salary === null ? null : toCents(applicant.salary),
    accountingCode: applicant.accountingCode,
    siteId: input.siteId,
    enteredBy: ctx.actor?.id ?? null,
    enteredAt: ctx.now,
    touchedAt: ctx.now,
  };
}

/** Creates up to 1,000 drafts in a fixed number of statements, and gives them in the same order. */
export async function insertProfiles(
  ctx: Context,
  inputs: readonly NewProfile[],
  origin: { importBatchId?: number } = {},
): Promise<ProfileRow[]> {
  if (inputs.length === 0) return [];
  const { db } = ctx;
  const inserted = await db
    .insertInto('profiles')
    .values(inputs.map((input) => ({ ...rowOf(ctx, input), ...origin })))
    .returningAll()
    .execute();
  // Ids are handed out in the order of the values.
  const profiles = inserted.toSorted((one, other) => one.id - other.id);
  const keyed = await createProfileKeys(ctx, profiles);

  const parts = keyed.map(({ profile, cipher }, index) => {
    const input = inputs[index] as NewProfile;
    const owner = { customerId: profile.customerId, profileId: profile.id };
    return {
      identifiers: { ...owner, sealedIdentifiers: sealIdentifiers(cipher, identifiersOf(input)) },
      addresses: input.applicant.addresses.map((address) => ({ ...address, ...owner })),
      aliases: (input.applicant.aliases ?? []).map((alias) => ({ ...alias, ...owner })),
      searchEntry: searchEntryOf(profile, input.applicant.aliases ?? []),
    };
  });
  await writeAhead(
    db,
    db.insertInto('profileIdentifiers').values(parts.map((part) => part.identifiers)),
  );
  const addresses = parts.flatMap((part) => part.addresses);
  if (addresses.length > 0) await db.insertInto('profileAddresses').values(addresses).execute();
  const aliases = parts.flatMap((part) => part.aliases);
  if (aliases.length > 0) await db.insertInto('profileAliases').values(aliases).execute();
  await writeAhead(
    db,
    db.insertInto('profileSearch').values(parts.map((part) => part.searchEntry)),
  );
  await ctx.audit('profile.created', ...profiles.map((profile) => ({ profile })));
  for (const [index, profile] of profiles.entries())
    await addReferences(ctx, profile, inputs[index]?.references ?? []);
  return profiles;
}
