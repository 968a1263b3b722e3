import { type Selectable, sql } from 'kysely';
import type { Context, ProfileRef, UserContext } from '../../platform/context.ts';
import { prepare } from '../../platform/db/prepared.ts';
import type { People } from '../../platform/db/schema.gen.ts';
import { foldWords } from '../../platform/fold.ts';
import type { Subject } from '../profiles/index.ts';

// Only the firm can read these tables. Anyone can type another person's SSN, so nothing that a
// customer or an applicant is shown may follow from a link alone.

type Hashes = Omit<Selectable<People>, 'id'>;

function hashesOf({ keys }: Context, subject: Subject): Hashes {
  const { primaryName, name, isBusiness } = subject;
  const { ssn, birthDate } = subject.identifiers;
  const known = isBusiness ? name : `${primaryName.firstName ?? ''} ${primaryName.lastName ?? ''}`;
  return {
    ssnHash: ssn ? keys.lookupHash('ssn', ssn) : null,
    nameAndBirthHash: keys.lookupHash('person', `${foldWords(known).join('')} ${birthDate ?? ''}`),
    ssnAndBirthHash:
      ssn && birthDate ? keys.lookupHash('ssn and birth', `${ssn} ${birthDate}`) : null,
  };
}

/** Gives the id of the person that a subject names, and links the profile to them. */
export async function linkPerson(
  ctx: Context,
  profile: ProfileRef,
  subject: Subject,
): Promise<number> {
  const hashes = hashesOf(ctx, subject);
  const { id: personId } = await ctx.db
    .insertInto('people')
    .values(hashes)
    .onConflict((clash) =>
      clash
        .columns(['nameAndBirthHash', 'ssnHash'])
        .doUpdateSet({ ssnAndBirthHash: hashes.ssnAndBirthHash }),
    )
    .returning('id')
    .executeTakeFirstOrThrow();
  await ctx.db
    .insertInto('profilePeople')
    .values({ customerId: profile.customerId, profileId: profile.id, personId })
    .onConflict((clash) => clash.doNothing())
    .execute();
  return personId;
}

type Kinship = 'Same' | 'Possible';

/** A name can change. With one SSN and two birth dates, or no SSN to compare, a person must decide. */
function kinshipOf(one: Hashes, other: Hashes): Kinship | null {
  const agree = (field: keyof Hashes): boolean | undefined =>
    one[field] && other[field] ? one[field].equals(other[field]) : undefined;
  if (agree('ssnHash') === false) return null;
  if (agree('ssnHash')) return agree('ssnAndBirthHash') === false ? 'Possible' : 'Same';
  return one.ssnHash || other.ssnHash ? 'Possible' : 'Same';
}

const peopleWith = prepare<[ssnHash: Buffer | null, nameAndBirthHash: Buffer]>()(
  (db, ssn, nameAndBirth) =>
    db
      .selectFrom('people')
      .selectAll()
      .where(sql<boolean>`ssn_hash = ${ssn} or name_and_birth_hash = ${nameAndBirth}`),
);

/** The rows that are, or may be, the subject: by the one rule, or by what a reviewer decided. */
export async function relativesOf(ctx: Context, subject: Subject): Promise<Map<number, Kinship>> {
  const own = hashesOf(ctx, subject);
  const { ssnHash, nameAndBirthHash } = own;
  const rows = await peopleWith(ctx.db, ssnHash, nameAndBirthHash);
  const relatives = new Map<number, Kinship>();
  for (const row of rows) {
    const kinship = kinshipOf(own, row);
    if (kinship) relatives.set(row.id, kinship);
  }
  const self = rows.find(
    (row) =>
      row.nameAndBirthHash.equals(nameAndBirthHash) &&
      row.ssnHash?.toString('hex') === ssnHash?.toString('hex'),
  );
  if (!self || ![...relatives.values()].includes('Possible')) return relatives;

  const matches = await ctx.db
    .selectFrom('personMatches')
    .selectAll()
    .where((row) => row.or({ personId: self.id, otherPersonId: self.id }))
    .execute();
  for (const { personId, otherPersonId, isSame } of matches) {
    const other = personId === self.id ? otherPersonId : personId;
    if (isSame) relatives.set(other, 'Same');
    else relatives.delete(other);
  }
  return relatives;
}

export async function rememberMatch(
  { db, actor, now }: UserContext,
  pair: readonly [number, number],
  isSame: boolean,
): Promise<void> {
  const decision = { isSame, decidedBy: actor.id, decidedAt: now };
  await db
    .insertInto('personMatches')
    .values({ personId: Math.min(...pair), otherPersonId: Math.max(...pair), ...decision })
    .onConflict((clash) => clash.columns(['personId', 'otherPersonId']).doUpdateSet(decision))
    .execute();
}

/** The rule for two subjects that are in hand, which need no row. */
export function kinshipBetween(ctx: Context, one: Subject, other: Subject): Kinship | null {
  const [first, second] = [hashesOf(ctx, one), hashesOf(ctx, other)];
  const isCandidate =
    first.nameAndBirthHash.equals(second.nameAndBirthHash) ||
    (first.ssnHash && second.ssnHash?.equals(first.ssnHash));
  return isCandidate ? kinshipOf(first, second) : null;
}
