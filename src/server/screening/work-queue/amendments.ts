import { isDeepStrictEqual } from 'node:util';
import type { Selectable } from 'kysely';
import * as z from 'zod';
import { checkOf } from '../../../contract/orders/checks/checks.ts';
import { ResultEntry } from '../../../contract/orders/checks/entry.ts';
import { FoundRecord } from '../../../contract/orders/orders/records.ts';
import { type CheckedRequest, isPermitted } from '../../../contract/platform/endpoint.ts';
import { type proposeAmendment } from '../../../contract/screening/work-queue/review.ts';
import { type Amendment, REVIEWERS } from '../../../contract/screening/work-queue/work-queue.ts';
import { nameOfUser } from '../../accounts/user-directory/index.ts';
import { profileOfOrder, requireOrderToChange } from '../../orders/orders/index.ts';
import type { Context, UserContext } from '../../platform/context.ts';
import { sealable } from '../../platform/crypto/cipher.ts';
import type { Amendments } from '../../platform/db/schema.gen.ts';
import { conflict, forbidden, found, invalidField } from '../../platform/problems.ts';
import type { Subject } from '../../profiles/profiles/index.ts';
import { isAmendmentForOfficer, sendToOfficer } from '../drug-tests/index.ts';
import {
  hasLeads,
  loadReportFile,
  maskRecord,
  settleReport,
  storeEntry,
} from '../release-gate/index.ts';
import { recordFault } from './answers.ts';
import { type OrderContext, loadOrderContext } from './order-context.ts';
import { requireRoomFor } from './room.ts';
import { recordWork, requireCorroboration, requireSoundEntry } from './submit.ts';
import { requireWork } from './work.ts';

const SealedAmendment = sealable('amendment', z.object({ entry: ResultEntry, reason: z.string() }));

const MAX_AMENDMENTS = 20;

type Proposal = CheckedRequest<typeof proposeAmendment>['body'];

/** The newest first. */
export async function amendmentsOf(
  ctx: UserContext,
  { order, cipher }: OrderContext,
  subject: Subject,
): Promise<Amendment[]> {
  const rows = await ctx.db
    .selectFrom('amendments')
    .selectAll()
    .select([
      nameOfUser('amendments.proposedBy').as('proposer'),
      nameOfUser('amendments.decidedBy').as('decider'),
    ])
    .where('orderId', '=', order.id)
    .orderBy('id', 'desc')
    .execute();
  return rows.map((row) => {
    const { entry, reason } = cipher.open(SealedAmendment, row.sealedAmendment);
    return {
      ...row,
      entry: { ...entry, records: entry.records.map((record) => maskRecord(record, subject)) },
      reason,
      proposedBy: row.proposer,
      decidedBy: row.decider,
      isOwn: row.proposedBy === ctx.actor.id,
    };
  });
}

/** A finished screening can open no court search, and without one a lead would only vanish. */
async function requireNoNewLead(
  ctx: Context,
  { order, kind }: OrderContext,
  { records }: ResultEntry,
): Promise<void> {
  if (checkOf(kind).gate !== 'Leads') return;
  const { searches } = (await loadReportFile(ctx, profileOfOrder(order))).input;
  const leads =
    searches.find((search) => search.orderId === order.id && hasLeads(search))?.copies ?? [];
  if (records.some((record) => !leads.some((lead) => isDeepStrictEqual(lead.record, record))))
    throw invalidField(
      'records',
      "A database's record is only a lead. Amend the court search, or reopen the profile and order one",
    );
}

/** Nothing changes for the customer until a second person approves. */
export async function propose(
  ctx: UserContext,
  id: number,
  { reason, ...proposed }: Proposal,
): Promise<void> {
  const work = await loadOrderContext(ctx, await requireWork(ctx, id, 'Amend'));
  const { order, cipher } = work;
  const profile = profileOfOrder(order);
  const { subject } = (await loadReportFile(ctx, profile)).input;
  if ((await amendmentsOf(ctx, work, subject)).length >= MAX_AMENDMENTS)
    throw conflict(`An order can have at most ${MAX_AMENDMENTS} amendments`);
  const records = proposed.records.map(({ birthDateMatches, birthDateOnRecord, ...record }) =>
    FoundRecord.parse({
      ...record,
      birthDateOnRecord:
        birthDateOnRecord ?? (birthDateMatches ? subject.identifiers.birthDate : null),
    }),
  );
  const entry = requireSoundEntry(ctx, work, { ...proposed, records });
  if (await isAmendmentForOfficer(ctx, work, proposed, reason))
    return sendToOfficer(ctx, order, proposed, reason);
  await requireRoomFor(ctx, work, entry);
  await requireNoNewLead(ctx, work, entry);
  await requireCorroboration(ctx, work, entry);
  await ctx.db
    .insertInto('amendments')
    .values({
      customerId: order.customerId,
      profileId: order.profileId,
      orderId: id,
      sealedAmendment: cipher.seal(SealedAmendment, { entry, reason }),
      proposedBy: ctx.actor.id,
      proposedAt: ctx.now,
    })
    .execute();
  await ctx.audit('amendment.proposed', { profile, audience: 'Firm', details: { orderId: id } });
}

function requireDecider(
  { actor }: UserContext,
  { proposedBy, decidedAt }: Selectable<Amendments>,
  isApproved: boolean,
): void {
  if (decidedAt) throw conflict('This amendment has been decided');
  if (proposedBy !== actor.id && !isPermitted(REVIEWERS, actor)) throw forbidden();
  if (proposedBy === actor.id && isApproved)
    throw conflict('You proposed this amendment, so a second person must approve it');
}

export async function decideAmendment(
  ctx: UserContext,
  { id: orderId, amendmentId: id }: { id: number; amendmentId: number },
  isApproved: boolean,
): Promise<void> {
  const order = await requireOrderToChange(ctx.db, orderId);
  const amendment = found(
    await ctx.db
      .selectFrom('amendments')
      .selectAll()
      .where((row) => row.and({ id, orderId }))
      .executeTakeFirst(),
    'Amendment',
  );
  requireDecider(ctx, amendment, isApproved);
  await ctx.db
    .updateTable('amendments')
    .set({ isApproved, decidedBy: ctx.actor.id, decidedAt: ctx.now })
    .where('id', '=', id)
    .execute();
  const profile = profileOfOrder(order);
  await ctx.audit(isApproved ? 'amendment.approved' : 'amendment.rejected', {
    profile,
    audience: 'Firm',
    details: { orderId },
  });
  if (!isApproved) return;

  const work = await loadOrderContext(ctx, order);
  const { entry } = work.cipher.open(SealedAmendment, amendment.sealedAmendment);
  await requireRoomFor(ctx, work, entry);
  await recordWork(ctx, order, { enteredBy: amendment.proposedBy });
  await recordFault(ctx, orderId, 'Corrected');
  await storeEntry(ctx, work, entry, { source: 'Researcher' });
  await settleReport(ctx, profile);
}
