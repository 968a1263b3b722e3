import { sql } from 'kysely';
import { RoundHold } from '../../../contract/compliance/roster/roster.ts';
import { dayOf } from '../../../contract/platform/dates.ts';
import { toCents } from '../../../contract/platform/fields.ts';
import { requireCustomer } from '../../accounts/customers/index.ts';
import { findUser } from '../../accounts/user-directory/index.ts';
import { copyServices, recordProgress } from '../../orders/orders/index.ts';
import { after } from '../../platform/clock.ts';
import type { Caller, Context, UserContext } from '../../platform/context.ts';
import { DISPUTE_ENDINGS } from '../../platform/event-log.ts';
import { every, on, perform, type Worker } from '../../platform/jobs/job.ts';
import { found, Refusal } from '../../platform/problems.ts';
import {
  duplicateProfile,
  type ProfileRow,
  requireProfile,
  requireProfileToChange,
  updateProfile,
} from '../../profiles/profiles/index.ts';
import { applyPolicy } from '../../screening/policies/index.ts';
import { consentDocument, fileStandingConsent } from '../../screening/standing-consent/index.ts';
import { requireReadyToTransmit, transmit } from '../../screening/workflow/index.ts';
import { paysAtTransmit } from '../consent/index.ts';
import { changesOf } from './changes.ts';
import {
  type Entry,
  isApproverThere,
  lockEntry,
  roundsOf,
  startRound,
  stateOf,
} from './entries.ts';
import { stopRoster } from './membership.ts';
import { basisOf, needsConsentEachTime } from './repeatable.ts';
import { tellEmployee } from './words.ts';

async function holdOf(
  ctx: UserContext,
  entry: Entry,
  draft: ProfileRow,
): Promise<RoundHold | null> {
  if (await needsConsentEachTime(ctx, draft)) return 'NewConsent';
  if (!(await isApproverThere(ctx, entry))) return 'ApproverLeft';
  if (await paysAtTransmit(ctx, draft.customerId)) return 'PaymentDue';
  try {
    const { quote } = await requireReadyToTransmit(ctx, draft);
    return toCents(quote.total) > entry.approvedCents ? 'PriceRose' : null;
  } catch (error) {
    if (error instanceof Refusal) return 'Incomplete';
    throw error;
  }
}

async function asApprover(
  ctx: Context,
  { approvedBy }: Pick<Entry, 'approvedBy'>,
): Promise<UserContext> {
  const approver = found(await findUser(ctx.db, approvedBy), 'User');
  // Other names are searched and compared too, whether or not the approver may read them.
  const permissions = [...approver.permissions, 'Orders.ViewOtherNames' as const];
  return { ...ctx, actor: { ...approver, permissions, grantId: null } };
}

async function scheduleNext(
  { db, now }: Context,
  { id, customerId, months }: Entry,
): Promise<void> {
  const today = dayOf(now, (await requireCustomer(db, customerId)).timeZone);
  await db
    .updateTable('rosterEntries')
    .set({ dueOn: after(today, { months }).slice(0, 10) })
    .where('id', '=', id)
    .execute();
}

/** Orders the next round if it is due and the one before has ended. What cannot be sent stays a draft. */
export async function beginRound(firm: Context, entryId: number): Promise<void> {
  const entry = await lockEntry(firm.db, entryId);
  const { customerId } = entry;
  const today = dayOf(firm.now, (await requireCustomer(firm.db, customerId)).timeZone);
  const [last] = await roundsOf(firm.db, entryId);
  if (
    entry.status !== 'Active' ||
    entry.dueOn > today ||
    (last && ['Held', 'Running'].includes(stateOf(last)))
  )
    return;

  const ctx = await asApprover(firm, entry);
  const { profile: earlier, items } = await basisOf(ctx, entry);
  const copy = await duplicateProfile(ctx, earlier);
  // A round stays with the employee's recruiter, who may see no other profiles.
  await updateProfile(ctx, copy.id, { recruiterId: earlier.recruiterId });
  const leftOut = await copyServices(ctx, earlier, copy, { withOrders: true, only: items });
  const { profile: draft } = await recordProgress(ctx, copy);
  const isWhole = leftOut.length === 0 && items.length === entry.serviceIds.length;
  const heldBecause = isWhole ? await holdOf(ctx, entry, draft) : 'Incomplete';
  await ctx.db
    .insertInto('rosterRounds')
    .values({ customerId, profileId: draft.id, entryId, earlierId: earlier.id, heldBecause })
    .execute();
  await scheduleNext(ctx, entry);
  const begun = { profile: draft, details: { entryId } };
  if (heldBecause) return firm.publish('roster.held', begun);
  await firm.audit('roster.round-begun', begun);
  await tellEmployee(firm, await transmit(ctx, draft.id), 'Begun');
}

/** A round that a person sent begins now, so the employee is told and the next is counted from today. */
async function resumeRound(firm: Context, profileId: number): Promise<void> {
  const round = await firm.db
    .updateTable('rosterRounds')
    .set({ heldBecause: null })
    .where('profileId', '=', profileId)
    .where('heldBecause', 'is not', null)
    .returning('entryId')
    .executeTakeFirst();
  const entry = round && (await lockEntry(firm.db, round.entryId));
  if (entry?.status !== 'Active') return;
  await scheduleNext(firm, entry);
  await tellEmployee(firm, await requireProfile(firm.db, profileId), 'Begun');
}

/** Runs again after a correction. A round that shows nothing new asks for no decision. */
export async function compareRound(firm: Context, profileId: number): Promise<void> {
  const round = await firm.db
    .selectFrom('rosterRounds')
    .innerJoin('rosterEntries', 'rosterEntries.id', 'entryId')
    .select(['approvedBy', 'hasChanged'])
    .where('rosterRounds.profileId', '=', profileId)
    .executeTakeFirst();
  if (!round) return;
  const profile = await requireProfileToChange(firm.db, profileId);
  // The policy goes first, so that an item which it hides from the approver is not announced to them.
  await applyPolicy(firm, profile);
  const scope = { audience: 'Customer', customerIds: [profile.customerId] } as const;
  const changes = await changesOf({ ...(await asApprover(firm, round)), scope }, profile);
  if (!changes) return;
  const hasChanged = changes.length > 0;
  await firm.db
    .updateTable('rosterRounds')
    .set({ hasChanged })
    .where('profileId', '=', profileId)
    .execute();
  if (round.hasChanged === null && !hasChanged)
    await updateProfile(firm, profileId, { undecidedSince: null });
  if (!hasChanged || round.hasChanged) return;
  await firm.publish('roster.changed', { profile });
}

const compare = (caller: Caller<null>, { profileId }: { profileId: number }): Promise<void> =>
  caller.transaction((ctx) => compareRound(ctx, profileId));

const IS_ROUND = sql`select from roster_rounds where profile_id = job."profileId"`;

export const roundWorkers: Worker[] = [
  perform(startRound, (caller, { entryId }) =>
    caller.transaction((ctx) => beginRound(ctx, entryId)),
  ),

  // By then it is morning in every state.
  every('20 16 * * *', 'begin-due-rounds', (caller) =>
    caller.transaction(async (ctx) => {
      const due = await ctx.db
        .selectFrom('rosterEntries')
        .select('id as entryId')
        .where('status', '=', 'Active')
        .where('dueOn', '<=', ctx.now.slice(0, 10))
        .execute();
      for (const entry of due) await ctx.enqueue(startRound, entry);
    }),
  ),

  on('profile.completed', 'compare-roster-round', compare, IS_ROUND),
  on('report.corrected', 'compare-corrected-round', compare),
  on(DISPUTE_ENDINGS, 'compare-disputed-round', compare),

  on(
    'profile.transmitted',
    'resume-held-round',
    (caller, { profileId }) => caller.transaction((ctx) => resumeRound(ctx, profileId)),
    IS_ROUND,
  ),

  // The employment, and so the purpose that was certified, has most likely ended.
  on('adverse-action.completed', 'end-roster-entry', async (caller, { profileId }) => {
    await caller.transaction((ctx) => stopRoster(ctx, profileId, 'Portal'));
  }),

  on('roster.started', 'file-roster-consent', async (caller, { profileId, entryId: id }) => {
    const document = await caller.transaction(async (ctx) => {
      const { consent, isFiled, sealedConsent, startedAt } = await lockEntry(ctx.db, id);
      return (
        consent === 'Signed' &&
        !isFiled &&
        sealedConsent &&
        startedAt &&
        consentDocument(ctx, { profileId, sealedConsent, startedAt })
      );
    });
    if (!document) return;
    await fileStandingConsent(
      caller,
      {
        profileId,
        document,
        name: 'consent-to-repeat-checks',
        description: 'Signed consent to repeat checks',
      },
      ({ db }) =>
        db
          .updateTable('rosterEntries')
          .set({ isFiled: true })
          .where((row) => row.and({ id, isFiled: false }))
          .returning('id')
          .executeTakeFirstOrThrow(),
    );
  }),
];
