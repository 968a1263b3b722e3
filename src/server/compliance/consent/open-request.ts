import { sql } from 'kysely';
import type { NewProfile } from '../../../contract/profiles/profiles/create.ts';
import { loadBasket } from '../../orders/orders/index.ts';
import type { Context } from '../../platform/context.ts';
import { AWAITING_CONSENT, likenessOf, type ProfileRow } from '../../profiles/profiles/index.ts';
import { findInvitation, isAwaitingConsent } from './invitations.ts';

const REQUEST_LOCK = 7_311_052;

const UNFINISHED = [...AWAITING_CONSENT, 'Draft', 'InProgress', 'InReview'] as const;

/** A family can share an address. A first name that the request leaves out comes from the applicant. */
function isFor({ keys }: Context, person: NewProfile, profile: ProfileRow): boolean {
  const ssn = person.ssn && keys.lookupHash('ssn', person.ssn).toString('hex');
  const firstName = person.applicant.firstName ?? profile.firstName;
  const held = { ...profile, ssn: profile.ssnHash?.toString('hex') ?? null, birthDate: null };
  return likenessOf({ ...person.applicant, ...person, ssn, firstName }, held) === 'Same';
}

/** Once it is signed, a request stays open until its screening ends. */
async function isOpen(ctx: Context, profile: ProfileRow): Promise<boolean> {
  if (!isAwaitingConsent(profile)) return profile.smnStatus === 'Signed';
  return ((await findInvitation(ctx, profile.id))?.expiresAt ?? '') > ctx.now;
}

/** The profile of an open request to this person, or to anyone, at this address, that has all of these services. */
export async function findOpenRequest(
  ctx: Context,
  person: NewProfile,
  serviceNumbers: readonly string[],
  {
    isAnyName = false,
    fits,
  }: { isAnyName?: boolean; fits?: (profile: ProfileRow) => boolean } = {},
): Promise<ProfileRow | undefined> {
  const { customerId } = person;
  // One customer's requests take turns, so the second of two at once finds the first.
  await sql`select pg_advisory_xact_lock(${REQUEST_LOCK}, ${customerId})`.execute(ctx.db);
  const atAddress = await ctx.db
    .selectFrom('profiles')
    .selectAll()
    .where((row) => row.and({ customerId, stored: false }))
    .where('status', 'in', UNFINISHED)
    .where(sql<boolean>`lower(email_address) = lower(${person.emailAddress})`)
    .orderBy('id')
    .execute();
  for (const profile of fits ? atAddress.filter(fits) : atAddress) {
    if (!(isAnyName || isFor(ctx, person, profile)) || !(await isOpen(ctx, profile))) continue;
    const basket = (await loadBasket(ctx.db, profile)).map(({ offer }) => offer.serviceNumber);
    if (serviceNumbers.every((number) => basket.includes(number))) return profile;
  }
  return undefined;
}
