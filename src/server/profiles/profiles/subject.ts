import * as z from 'zod';
import { Address } from '../../../contract/profiles/profiles/addresses.ts';
import { PersonName } from '../../../contract/profiles/profiles/names.ts';
import { JobLocation } from '../../../contract/profiles/profiles/profile.ts';
import type { Context } from '../../platform/context.ts';
import type { Cipher } from '../../platform/crypto/cipher.ts';
import { HeldIdentifiers, openIdentifiers } from './identifiers.ts';
import { addressesOf, aliasesOf, type ProfileRow } from './queries.ts';

/** Who is being screened, and for what job: all that a transmit fixes. */
export const Subject = z.object({
  name: z.string(),
  isBusiness: z.boolean(),
  primaryName: PersonName,
  aliases: z.array(PersonName),
  dbas: z.array(z.string()),
  identifiers: HeldIdentifiers,
  addresses: z.array(Address),
  jobPosition: z.string().nullable(),
  jobLocation: JobLocation,
  salaryCents: z.int().nullable(),
});
export type Subject = z.infer<typeof Subject>;

export function subjectFrom(
  profile: ProfileRow,
  parts: Pick<Subject, 'identifiers' | 'aliases' | 'addresses'>,
): Subject {
  const jobLocation = { state: profile.jobState, county: profile.jobCounty, city: profile.jobCity };
  return Subject.parse({ ...profile, ...parts, primaryName: profile, jobLocation });
}

export async function currentSubject(
  ctx: Context,
  profile: ProfileRow,
  cipher: Cipher,
): Promise<Subject> {
  const [identifiers, aliases, addresses] = await Promise.all([
    openIdentifiers(ctx, profile.id, cipher),
    aliasesOf(ctx.db, profile.id),
    addressesOf(ctx.db, profile.id),
  ]);
  return subjectFrom(profile, { identifiers, aliases, addresses });
}
