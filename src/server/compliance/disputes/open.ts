import type {
  DisputeFile,
  DisputeKind,
  Opener,
} from '../../../contract/compliance/disputes/disputes.ts';
import { describeItem } from '../../../contract/screening/report/report-items.ts';
import { firmToday } from '../../accounts/firm/index.ts';
import { attachedFiles } from '../../orders/documents/index.ts';
import { addBusinessDays } from '../../platform/business-days.ts';
import { addDays } from '../../platform/clock.ts';
import type { Context } from '../../platform/context.ts';
import { profileCipher } from '../../platform/crypto/profile-keys.ts';
import { conflict, invalidField } from '../../platform/problems.ts';
import type { ProfileRow } from '../../profiles/profiles/index.ts';
import { itemsByKey, reportItemsOf } from '../../screening/report/index.ts';
import { acknowledge, tellOfExtension } from './letters.ts';
import {
  type Case,
  casesOf,
  isOpenCase,
  keysNamedBy,
  lastDayFor,
  recordDisputed,
  requireCase,
  SealedFile,
  updateCase,
} from './queries.ts';

const EXTRA_DAYS = 15;

/** FCRA §605B(a). The same days for trafficking (12 CFR 1022.142) have not been checked against its text. */
const BUSINESS_DAYS_TO_BLOCK = 4;

const MAX_OPEN = 10;
const MAX_NOTES = 30;

export interface NewDispute {
  readonly kind?: DisputeKind;
  readonly openedBy: Opener;
  /** None disputes the report as a whole. */
  readonly itemKeys: readonly string[];
  readonly reason: string | null;
  readonly receivedOn?: string;
}

/** An upload opened it, and the applicant has not yet said what it is about. */
const isBlank = ({ dispute, file }: Case): boolean =>
  dispute.openedBy === 'Applicant' && file.items.length + file.notes.length === 0;

function withNote(
  ctx: Context,
  { notes }: DisputeFile,
  text: string | null,
  isMaterial = false,
): DisputeFile['notes'] {
  if (text && notes.length >= MAX_NOTES)
    throw conflict(`A dispute can have at most ${MAX_NOTES} notes`);
  return text ? [...notes, { at: ctx.now, text, isMaterial }] : notes;
}

const BLANK: DisputeFile = {
  kind: 'Dispute',
  items: [],
  notes: [],
  explanation: null,
  changes: [],
  reachedIds: [],
};

async function insertCase(
  ctx: Context,
  profile: ProfileRow,
  open: readonly Case[],
  { openedBy, receivedOn }: { openedBy: Opener; receivedOn: string },
): Promise<Case> {
  if (open.length >= MAX_OPEN)
    throw conflict(`A report can have at most ${MAX_OPEN} open disputes`);
  const { id } = await ctx.db
    .insertInto('disputes')
    .values({
      customerId: profile.customerId,
      profileId: profile.id,
      openedBy,
      openedAt: ctx.now,
      receivedOn,
      dueOn: lastDayFor(receivedOn),
      sealedFile: (await profileCipher(ctx, profile.id)).seal(SealedFile, BLANK),
    })
    .returning('id')
    .executeTakeFirstOrThrow();
  await recordDisputed(ctx, profile);
  await ctx.publish('dispute.opened', { profile, details: { disputeId: id, openedBy } });
  return requireCase(ctx, id);
}

/** An item that is disputed again stays in its first dispute, whose clock ends sooner. */
async function join(
  ctx: Context,
  current: Case,
  text: string | null,
  receivedOn: string,
): Promise<number> {
  const { dispute, file, profile } = current;
  const isEarlier = file.kind === 'Dispute' && receivedOn < dispute.receivedOn;
  const clock = isEarlier
    ? { receivedOn, dueOn: addDays(lastDayFor(receivedOn), dispute.isExtended ? EXTRA_DAYS : 0) }
    : {};
  await updateCase(ctx, current, clock, { notes: withNote(ctx, file, text) });
  await ctx.audit('dispute.repeated', { profile, details: { disputeId: dispute.id } });
  return dispute.id;
}

/** Starts the clock, holds adverse action and tells the applicant. The caller holds the profile. */
export async function openDispute(
  ctx: Context,
  profile: ProfileRow,
  { kind = 'Dispute', openedBy, itemKeys, reason, ...request }: NewDispute,
): Promise<number> {
  const today = await firmToday(ctx);
  const receivedOn = request.receivedOn ?? today;
  if (receivedOn > today || lastDayFor(receivedOn) < today)
    throw invalidField('receivedOn', 'Give a day within the last 30');
  const reported = await reportItemsOf(ctx, profile);
  if (reported.length === 0) throw conflict('There is no result to dispute yet');
  const named = itemsByKey(reported, itemKeys);
  if (kind !== 'Dispute' && (named.length === 0 || named.some((item) => !item.isChangeable)))
    throw invalidField('itemKeys', 'Choose the items to block');

  const open = (await casesOf(ctx, profile)).filter(isOpenCase);
  const alike = open.filter((one) => one.file.kind === kind && !isBlank(one));
  const covers = (one: Case, key?: string): boolean =>
    one.file.items.length === 0 ||
    (key !== undefined && keysNamedBy([one], reported).includes(key));
  const items = named.filter(({ key }) => !alike.some((one) => covers(one, key)));
  let joinedId: number | undefined;
  for (const one of alike) {
    const shared = named.filter(({ key }) => covers(one, key));
    if (shared.length === 0 && !covers(one)) continue;
    const about = covers(one) ? shared.map(describeItem) : [];
    joinedId = await join(ctx, one, [...about, reason].filter(Boolean).join('\n'), receivedOn);
  }
  if (joinedId && items.length === 0) return joinedId;

  const current =
    (openedBy === 'Applicant' && open.find(isBlank)) ||
    (await insertCase(ctx, profile, open, { openedBy, receivedOn }));
  const clock =
    kind === 'Dispute'
      ? {}
      : { receivedOn, dueOn: addBusinessDays(receivedOn, BUSINESS_DAYS_TO_BLOCK) };
  await updateCase(ctx, current, clock, { kind, items, notes: withNote(ctx, BLANK, reason) });
  await acknowledge(ctx, await requireCase(ctx, current.dispute.id));
  return current.dispute.id;
}

/** A file for the firm is a dispute even if no words follow it, and so holds any final notice. */
export async function disputeByUpload(ctx: Context, profile: ProfileRow): Promise<void> {
  const open = (await casesOf(ctx, profile)).filter(isOpenCase);
  if (open.length > 0 || (await reportItemsOf(ctx, profile)).length === 0) return;
  await insertCase(ctx, profile, open, { openedBy: 'Applicant', receivedOn: await firmToday(ctx) });
}

export async function addMaterial(ctx: Context, current: Case, text: string): Promise<void> {
  const { dispute, file, profile } = current;
  await updateCase(ctx, current, {}, { notes: withNote(ctx, file, text, true) });
  await ctx.audit('dispute.material-added', { profile, details: { disputeId: dispute.id } });
}

/** FCRA §611(a)(1)(B) allows more time only for what the applicant sends within the 30 days. */
export async function mayExtend(ctx: Context, { dispute, file, profile }: Case): Promise<boolean> {
  const { closedAt, isExtended, dueOn, openedAt } = dispute;
  if (closedAt || isExtended || file.kind !== 'Dispute' || (await firmToday(ctx)) > dueOn)
    return false;
  const firstWords = file.notes[0]?.at ?? openedAt;
  return (
    file.notes.some(({ isMaterial }) => isMaterial) ||
    (await attachedFiles(ctx, profile.id)).some(
      (one) => one.isFromApplicant && one.uploadedAt > firstWords,
    )
  );
}

/** Staff choose this, since the law allows it only for material that matters, on an item still in doubt. */
export async function extend(ctx: Context, current: Case): Promise<void> {
  const { dispute, profile } = current;
  if (!(await mayExtend(ctx, current)))
    throw conflict(
      'More time can be taken once, for material that the applicant sent within the 30 days',
    );
  const dueOn = addDays(dispute.dueOn, EXTRA_DAYS);
  await updateCase(ctx, current, { isExtended: true, dueOn });
  await ctx.audit('dispute.extended', { profile, details: { disputeId: dispute.id } });
  await tellOfExtension(ctx, profile, dueOn);
}
