import { sql } from 'kysely';
import { disclaimersFor } from '../../../contract/accounts/customers/customers.ts';
import {
  type StandingSignature,
  Visit,
} from '../../../contract/compliance/applicant-site/visit.ts';
import {
  HELD_CONSENT_CERTIFICATION,
  joinRoster,
  type Roster,
  ROSTER_CERTIFICATION,
} from '../../../contract/compliance/roster/roster.ts';
import { dayOf } from '../../../contract/platform/dates.ts';
import type { CheckedRequest } from '../../../contract/platform/endpoint.ts';
import { formatMoney, toCents, toDollars } from '../../../contract/platform/fields.ts';
import { MonitorStopper } from '../../../contract/screening/monitoring/monitoring.ts';
import { certificationFor, requireCustomer } from '../../accounts/customers/index.ts';
import { after } from '../../platform/clock.ts';
import type { Context, UserContext } from '../../platform/context.ts';
import type { Db } from '../../platform/db/database.ts';
import { conflict, invalidField, tooMany } from '../../platform/problems.ts';
import {
  deleteProfileRow,
  historyOf,
  type ProfileRow,
  requireProfileToChange,
} from '../../profiles/profiles/index.ts';
import {
  certifiedConsent,
  type ConsentRecord,
  obstacleToAsking,
  requireSignature,
  sealConsent,
} from '../../screening/standing-consent/index.ts';
import { type Entry, findEntry, lockEntry, roundsOf, startRound, stateOf } from './entries.ts';
import { basisOf, centsOf, type Repeatable, repeatableOf } from './repeatable.ts';
import { rosterWording, tellEmployee } from './words.ts';

const BETWEEN_REQUESTS = { minutes: 10 };

async function obstacleToAny(
  ctx: Context,
  profile: ProfileRow,
  latest: Entry | undefined,
): Promise<string | null> {
  if (latest && latest.status !== 'Stopped') return 'This person is already on the roster';
  if (
    profile.isBusiness ||
    profile.disposedAt ||
    !profile.completedAt ||
    profile.status === 'Cancelled'
  )
    return 'Only a person with a finished report can be put on the roster';
  if (!profile.emailAddress)
    return 'Add an email address first, so that this person hears of each check and can stop them';
  const { approvedAt } = await requireCustomer(ctx.db, profile.customerId);
  return approvedAt ? null : 'This customer is not approved to order reports';
}

export async function obstaclesToJoining(
  ctx: Context,
  profile: ProfileRow,
  latest: Entry | undefined,
): Promise<Roster['obstacles']> {
  const any = await obstacleToAny(ctx, profile, latest);
  // A refusal holds until the person signs, however often they are asked again.
  const lastWord = await ctx.db
    .selectFrom('rosterEntries')
    .select('stoppedBy')
    .where(sql<boolean>`profile_id = any(array(${historyOf(profile.id)}))`)
    .where(
      sql<boolean>`(stopped_by = 'Applicant' or (consent = 'Signed' and started_at is not null))`,
    )
    .orderBy('id', 'desc')
    .executeTakeFirst();
  return {
    Signed: any ?? (await obstacleToAsking(ctx, profile)),
    Certified:
      any ??
      (lastWord?.stoppedBy === 'Applicant'
        ? 'This person has refused or withdrawn consent, so only they can give it'
        : null),
  };
}

export async function statementsFor(
  ctx: Context,
  profile: ProfileRow,
  items: readonly Repeatable[],
): Promise<string[]> {
  const all = certificationFor(await requireCustomer(ctx.db, profile.customerId), false);
  const features = items.flatMap(({ offer }) => offer.feature ?? []);
  return [...disclaimersFor(all, features).map(({ text }) => text), ROSTER_CERTIFICATION];
}

function requireCost(items: readonly Repeatable[], expectedCost: number): number {
  const cents = centsOf(items);
  if (cents !== toCents(expectedCost))
    throw conflict(
      `The price has changed to ${formatMoney(toDollars(cents))}. Review it again`,
      'PriceChanged',
    );
  return cents;
}

async function activate(
  ctx: Context,
  profile: ProfileRow,
  entryId: number,
  record: ConsentRecord,
): Promise<void> {
  const sealedConsent = await sealConsent(ctx, profile.id, record);
  await ctx.db
    .updateTable('rosterEntries')
    .set({ status: 'Active', startedAt: ctx.now, sealedConsent })
    .where('id', '=', entryId)
    .execute();
  await ctx.audit('roster.started', { profile, details: { entryId } });
  await ctx.emit('roster.started', { profileId: profile.id, entryId });
  await ctx.enqueue(startRound, { entryId });
  await ctx.unconfined((firm) => tellEmployee(firm, profile, 'Started'));
}

export async function putOnRoster(
  ctx: UserContext,
  profile: ProfileRow,
  request: CheckedRequest<typeof joinRoster>['body'],
): Promise<void> {
  const { serviceIds, months, firstOn, consent } = request;
  const latest = await findEntry(ctx.db, profile.id);
  const obstacle = (await obstaclesToJoining(ctx, profile, latest))[consent];
  if (obstacle) throw conflict(obstacle);
  const wait =
    latest?.consent === 'Signed' && consent === 'Signed'
      ? Date.parse(after(latest.askedAt, BETWEEN_REQUESTS)) - Date.parse(ctx.now)
      : 0;
  if (wait > 0) throw tooMany(wait / 1000);
  const items = (await repeatableOf(ctx, profile)).filter(({ serviceId }) =>
    serviceIds.includes(serviceId),
  );
  if (items.length < new Set(serviceIds).size)
    throw invalidField('serviceIds', 'Choose among the checks of this report that can be repeated');
  const today = dayOf(ctx.now, (await requireCustomer(ctx.db, profile.customerId)).timeZone);
  if (firstOn < today || firstOn > after(ctx.now, { years: 3 }).slice(0, 10))
    throw invalidField('firstOn', 'Choose a day from today to three years on');

  const { id: entryId } = await ctx.db
    .insertInto('rosterEntries')
    .values({
      customerId: profile.customerId,
      profileId: profile.id,
      status: 'Asked',
      consent,
      askedAt: ctx.now,
      serviceIds: items.map(({ serviceId }) => serviceId),
      months,
      dueOn: firstOn,
      approvedBy: ctx.actor.id,
      approvedCents: requireCost(items, request.expectedCost),
    })
    .returning('id')
    .executeTakeFirstOrThrow();
  if (consent === 'Certified') {
    const statements = [...(await statementsFor(ctx, profile, items)), HELD_CONSENT_CERTIFICATION];
    return activate(
      ctx,
      profile,
      entryId,
      certifiedConsent(ctx, 'Certification for repeat checks', statements),
    );
  }
  await ctx.audit('roster.requested', { profile, details: { entryId } });
  await ctx.unconfined((firm) => tellEmployee(firm, profile, 'Asked'));
}

async function openEntry(db: Db, profileId: number): Promise<Entry | undefined> {
  const latest = await findEntry(db, profileId);
  const entry = latest && (await lockEntry(db, latest.id));
  return entry?.status === 'Stopped' ? undefined : entry;
}

export async function approveCost(
  ctx: UserContext,
  profile: ProfileRow,
  expectedCost: number,
): Promise<void> {
  const entry = await openEntry(ctx.db, profile.id);
  if (!entry) throw conflict('This person is not on the roster');
  const approvedCents = requireCost((await basisOf(ctx, entry)).items, expectedCost);
  await ctx.db
    .updateTable('rosterEntries')
    .set({ approvedBy: ctx.actor.id, approvedCents })
    .where('id', '=', entry.id)
    .execute();
  await ctx.audit('roster.approved', {
    profile,
    details: { entryId: entry.id, totalCents: approvedCents },
  });
}

/** Gives false if there was nothing to stop. A round that is still an unsent draft goes with it. */
export const stopRoster = (
  caller: Context,
  profileId: number,
  stoppedBy: MonitorStopper,
): Promise<boolean> =>
  caller.unconfined(async (ctx) => {
    const entry = await openEntry(ctx.db, profileId);
    if (!entry) return false;
    await ctx.db
      .updateTable('rosterEntries')
      .set({ status: 'Stopped', stoppedAt: ctx.now, stoppedBy })
      .where('id', '=', entry.id)
      .execute();
    const [last] = await roundsOf(ctx.db, entry.id);
    if (last && stateOf(last) === 'Held') await dropDraft(ctx, last.profileId);
    const profile = { id: entry.profileId, customerId: entry.customerId };
    await ctx.publish('roster.stopped', { profile, details: { entryId: entry.id, stoppedBy } });
    return true;
  });

/** One that a person has worked on, or paid for, is theirs to finish or delete. */
async function dropDraft(ctx: Context, id: number): Promise<void> {
  const draft = await requireProfileToChange(ctx.db, id);
  const payment = await ctx.db
    .selectFrom('cardPayments')
    .select('id')
    .where('profileId', '=', id)
    .executeTakeFirst();
  if (
    draft.status !== 'Draft' ||
    draft.transmittedAt ||
    draft.touchedAt !== draft.enteredAt ||
    draft.isHeld ||
    payment
  )
    return;
  await deleteProfileRow(ctx.db, id);
  await ctx.publish('profile.deleted', { profile: draft });
}

// An applicant's link reaches one profile, and the entry can be on another of theirs.

export const rosterForApplicant = (
  caller: Context,
  profile: ProfileRow,
): Promise<Visit['roster']> =>
  caller.unconfined(async (ctx) => {
    const entry = await findEntry(ctx.db, profile.id);
    if (!entry || (entry.status === 'Asked' && entry.profileId !== profile.id)) return null;
    return {
      status: entry.status,
      wording: entry.status === 'Stopped' ? null : await rosterWording(ctx, profile, entry),
    };
  });

export const signForRoster = (
  caller: Context,
  profile: ProfileRow,
  signature: StandingSignature,
): Promise<void> =>
  caller.unconfined(async (ctx) => {
    const entry = await openEntry(ctx.db, profile.id);
    if (entry?.status !== 'Asked' || entry.profileId !== profile.id)
      throw conflict('This request has ended', 'InvitationClosed');
    await ctx.db
      .updateTable('rosterEntries')
      .set({ language: signature.language })
      .where('id', '=', entry.id)
      .execute();
    await activate(
      ctx,
      profile,
      entry.id,
      requireSignature(profile, await rosterWording(ctx, profile, entry), signature),
    );
  });
