import { isDeepStrictEqual } from 'node:util';
import type { Insertable } from 'kysely';
import * as z from 'zod';
import type {
  CandidateChange,
  CandidateDetails,
} from '../../../contract/integrations/checkr/requests.ts';
import { isPermitted } from '../../../contract/platform/endpoint.ts';
import { birthDateProblem } from '../../../contract/profiles/profiles/create.ts';
import { getIdentifiers } from '../../../contract/profiles/profiles/profile.ts';
import { before } from '../../platform/clock.ts';
import type { Context, Environment, UserContext } from '../../platform/context.ts';
import { sealable } from '../../platform/crypto/cipher.ts';
import type { CheckrCandidates } from '../../platform/db/schema.gen.ts';
import { sortKey } from '../../platform/fold.ts';
import { every } from '../../platform/jobs/job.ts';
import { invalidField } from '../../platform/problems.ts';
import { addressesOf } from '../../profiles/profiles/index.ts';
import { queueNotices } from '../connections/index.ts';
import { type Case, casesOf } from './cases.ts';
import { type Checkr, type Head, headOf, idOf, missing, timeOf } from './objects.ts';
import { adjudicationOf } from './reports.ts';
import { noticesFor } from './webhooks.ts';

/** They were checked on the way in. A rule that is tightened later must not lock stored ones away. */
const SealedCandidate = sealable('Checkr candidate', z.custom<CandidateDetails>());

const KEPT_WITHOUT_CASE = { years: 1 };
const MAX_METADATA = 50;

/** As at Checkr, the rest can only be filled in once something has been ordered. */
const ALWAYS_CHANGEABLE = [
  'email',
  'phone',
  'copy_requested',
  'custom_id',
  'metadata',
  'work_locations',
  'postal_address',
];

export interface Candidate {
  readonly id: number;
  readonly createdAt: string;
  readonly touchedAt: string;
  readonly details: CandidateDetails;
}

export const filterHash = (
  { keys }: Environment,
  field: 'email' | 'name' | 'custom id',
  text: string,
): Buffer =>
  keys.lookupHash(
    `candidate ${field}`,
    { email: text.toLowerCase(), name: sortKey(text), 'custom id': text }[field],
  );

function columnsOf(
  ctx: Context,
  details: CandidateDetails,
): Omit<Insertable<CheckrCandidates>, 'customerId' | 'createdAt'> {
  const { email, first_name, last_name, custom_id, dob, metadata } = details;
  const tooYoung = birthDateProblem(dob ?? null, ctx.now);
  if (tooYoung) throw invalidField('dob', tooYoung);
  if (details.no_middle_name && details.middle_name)
    throw invalidField('no_middle_name', 'This cannot be true together with a middle_name');
  if (Object.keys(metadata ?? {}).length > MAX_METADATA)
    throw invalidField('metadata', `Give at most ${MAX_METADATA} keys`);
  return {
    sealedDetails: ctx.keys.system.seal(SealedCandidate, details),
    emailHash: filterHash(ctx, 'email', email),
    nameHash: last_name ? filterHash(ctx, 'name', `${first_name ?? ''} ${last_name}`) : null,
    customIdHash: custom_id ? filterHash(ctx, 'custom id', custom_id) : null,
    touchedAt: ctx.now,
  };
}

/** With `isHeld`, changes to the candidate and orders for them take turns. */
export async function requireCandidate(
  ctx: Context,
  id: number,
  { isHeld = false } = {},
): Promise<Candidate> {
  const row = await ctx.db
    .selectFrom('checkrCandidates')
    .selectAll()
    .where('id', '=', id)
    .$if(isHeld, (one) => one.forUpdate())
    .executeTakeFirst();
  if (!row) throw missing('candidate');
  return { ...row, details: ctx.keys.system.open(SealedCandidate, row.sealedDetails) };
}

/** An empty value removes its key, and an empty whole removes all. */
function mergedMetadata(
  stored: CandidateChange['metadata'],
  given: CandidateChange['metadata'],
): CandidateChange['metadata'] {
  if (given === undefined) return stored;
  const merged = Object.keys(given ?? {}).length > 0 ? { ...stored, ...given } : {};
  return Object.fromEntries(
    Object.entries(merged).filter(([, value]) => value !== null && value !== ''),
  );
}

async function tell(
  ctx: Context,
  connection: Checkr,
  change: 'created' | 'updated',
  candidateId: number,
): Promise<void> {
  await ctx.audit(`candidate.${change}`, {
    customerId: connection.customerId,
    details: { candidateId },
  });
  await queueNotices(
    ctx,
    connection,
    noticesFor(ctx, connection, [`candidate.${change}`], { candidateId }),
  );
}

export async function insertCandidate(
  ctx: Context,
  connection: Checkr,
  given: CandidateDetails,
): Promise<Candidate> {
  const details = { ...given, metadata: mergedMetadata(null, given.metadata) };
  const { id } = await ctx.db
    .insertInto('checkrCandidates')
    .values({ ...columnsOf(ctx, details), customerId: connection.customerId, createdAt: ctx.now })
    .returning('id')
    .executeTakeFirstOrThrow();
  await tell(ctx, connection, 'created', id);
  return { id, createdAt: ctx.now, touchedAt: ctx.now, details };
}

export async function updateCandidate(
  ctx: Context,
  connection: Checkr,
  id: number,
  change: CandidateChange,
): Promise<Candidate> {
  const candidate = await requireCandidate(ctx, id, { isHeld: true });
  const stored: Record<string, unknown> = candidate.details;
  const changes = Object.entries(change).filter(
    ([name, value]) => value !== undefined && !isDeepStrictEqual(value, stored[name] ?? null),
  );
  const [fixed] = changes.find(([name]) => stored[name] && !ALWAYS_CHANGEABLE.includes(name)) ?? [];
  if (fixed && (await casesOf(ctx.db, id)).some(({ hasReport }) => hasReport))
    throw invalidField(fixed, 'It cannot be updated, because the candidate has reports');
  const metadata = mergedMetadata(candidate.details.metadata, change.metadata);
  const details = { ...candidate.details, ...Object.fromEntries(changes), metadata };
  if (changes.length === 0) return candidate;
  await ctx.db
    .updateTable('checkrCandidates')
    .set(columnsOf(ctx, details))
    .where('id', '=', id)
    .execute();
  await tell(ctx, connection, 'updated', id);
  return { ...candidate, touchedAt: ctx.now, details };
}

/** What the applicant gave in their latest invitation, where the caller gave nothing. */
async function answeredIn(
  ctx: UserContext,
  { details }: Candidate,
  cases: readonly Case[],
): Promise<Partial<CandidateDetails>> {
  const profile = cases.findLast(
    (one) => one.isInvitation && one.profile.smnStatus === 'Signed',
  )?.profile;
  if (!profile) return {};
  const [address] = await addressesOf(ctx.db, profile.id);
  const identifiers =
    !details.dob && isPermitted('PII.ViewDoB', ctx.actor)
      ? await ctx.call(getIdentifiers, {
          params: { id: profile.id },
          query: { fields: ['birthDate'] },
        })
      : undefined;
  return {
    first_name: profile.firstName,
    middle_name: profile.middleName,
    last_name: profile.lastName,
    phone: profile.phoneNumber,
    zipcode: address?.zipCode,
    dob: identifiers?.birthDate,
    ssn: profile.ssnLastFour,
  };
}

export async function presentCandidate(ctx: UserContext, candidate: Candidate): Promise<Head> {
  const cases = await casesOf(ctx.db, candidate.id);
  const answered = await answeredIn(ctx, candidate, cases);
  const { details } = candidate;
  const known = <Name extends keyof CandidateDetails>(name: Name): CandidateDetails[Name] | null =>
    details[name] ?? answered[name] ?? null;
  const reports = cases.filter(({ hasReport }) => hasReport);
  const [latest, ssn] = [reports.at(-1), known('ssn')];
  return {
    ...headOf('candidate', candidate.id),
    created_at: timeOf(candidate.createdAt),
    first_name: known('first_name'),
    middle_name: known('middle_name'),
    no_middle_name: details.no_middle_name ?? answered.middle_name === null,
    last_name: known('last_name'),
    mother_maiden_name: null,
    email: details.email,
    phone: known('phone'),
    zipcode: known('zipcode'),
    dob: isPermitted('PII.ViewDoB', ctx.actor) ? known('dob') : null,
    ssn: ssn ? `XXX-XX-${ssn.slice(-4)}` : null,
    driver_license_number: known('driver_license_number'),
    driver_license_state: known('driver_license_state'),
    previous_driver_license_number: null,
    previous_driver_license_state: null,
    copy_requested: details.copy_requested ?? false,
    custom_id: known('custom_id'),
    postal_address: details.postal_address ?? {},
    metadata: details.metadata ?? {},
    adjudication: latest ? await adjudicationOf(ctx, latest.profile) : null,
    report_ids: reports.map(({ profileId }) => idOf('report', profileId)),
    geo_ids: [],
    document_ids: [],
  };
}

/** Nothing was ever ordered for these, so no rule of retention applies to them. */
export const forgetIdleCandidates = every('50 8 * * *', 'forget-idle-candidates', (caller) =>
  caller.transaction(({ db, now }) =>
    db
      .deleteFrom('checkrCandidates')
      .where('touchedAt', '<', before(now, KEPT_WITHOUT_CASE))
      .where((row) =>
        row.not(
          row.exists(
            row
              .selectFrom('checkrCases')
              .select('profileId')
              .whereRef('candidateId', '=', 'checkrCandidates.id'),
          ),
        ),
      )
      .execute(),
  ),
);
