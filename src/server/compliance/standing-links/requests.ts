import type { Selectable, Updateable } from 'kysely';
import { LinkApplicant } from '../../../contract/compliance/standing-links/public-calls.ts';
import type { Context, UserContext } from '../../platform/context.ts';
import { sealable } from '../../platform/crypto/cipher.ts';
import type { Db } from '../../platform/db/database.ts';
import type { StandingLinkRequests } from '../../platform/db/schema.gen.ts';
import { job } from '../../platform/jobs/job.ts';
import { mailboxOf } from '../../platform/mailbox.ts';
import { conflict, found, Refusal } from '../../platform/problems.ts';
import { type ProfileRow, updateProfile } from '../../profiles/profiles/index.ts';
import { findOpenRequest, inviteNew, isStaffAddress } from '../consent/index.ts';
import {
  capProblem,
  type LinkRow,
  type LinkState,
  lockLink,
  personOf,
  recruiterOf,
  stateOfLink,
} from './links.ts';
import { tellLinkApplicant } from './letters.ts';

export type LinkRequestRow = Selectable<StandingLinkRequests>;

const SealedApplicant = sealable('standing link applicant', LinkApplicant);

export const announceRequest = job<{ requestId: number }>('announce-link-request');

const MAX_WAITING = 200;

export const applicantIn = (
  { keys }: Context,
  { sealedApplicant }: LinkRequestRow,
): LinkApplicant =>
  keys.system.open(SealedApplicant, found(sealedApplicant ?? undefined, 'Applicant'));

export const waitingOn = (db: Db, linkId: number): Promise<LinkRequestRow[]> =>
  db
    .selectFrom('standingLinkRequests')
    .selectAll()
    .where((row) => row.and({ linkId, status: 'Waiting' }))
    .execute();

/** Holds the request's link, and reads the request as it is by then. */
export async function lockLinkRequest(
  db: Db,
  id: number,
): Promise<{ link: LinkRow; request: LinkRequestRow }> {
  const read = async (): Promise<LinkRequestRow> =>
    found(
      await db
        .selectFrom('standingLinkRequests')
        .selectAll()
        .where('id', '=', id)
        .executeTakeFirst(),
      'Request',
    );
  const link = await lockLink(db, (await read()).linkId);
  return { link, request: await read() };
}

export async function updateLinkRequest(
  db: Db,
  id: number,
  change: Updateable<StandingLinkRequests>,
): Promise<void> {
  await db.updateTable('standingLinkRequests').set(change).where('id', '=', id).execute();
}

/** Dots count everywhere but at Gmail, and two people must never be taken for one. */
export function ownMailboxOf(emailAddress: string): string {
  const folded = mailboxOf(emailAddress);
  return folded.endsWith('@gmail.com') ? folded : emailAddress.toLowerCase().replace(/\+.*@/, '@');
}

/** The name is not compared, because a recruiter and an applicant often write it differently. */
const openInvitationAt = (
  ctx: Context,
  link: LinkRow,
  { position, offer }: LinkState,
  applicant: LinkApplicant,
): Promise<ProfileRow | undefined> =>
  findOpenRequest(ctx, personOf(link, position, applicant), offer ? [offer.serviceNumber] : [], {
    isAnyName: true,
  });

/**
 * Stores the request of someone whose address is confirmed, and gives its id. Gives null for a repeat
 * that has had its answer. The caller holds the link, with the firm's scope.
 */
export async function receiveRequest(
  ctx: Context,
  link: LinkRow,
  applicant: LinkApplicant,
): Promise<number | null> {
  const { db, keys } = ctx;
  const { customerId } = link;
  const { emailAddress } = applicant;
  if (await isStaffAddress(ctx, { customerId, emailAddress }))
    throw conflict('Go back and give your personal email address, not one at the employer');
  // This also makes a customer's requests take turns, which covers two links of one position.
  const invited = await openInvitationAt(ctx, link, await stateOfLink(ctx, link), applicant);
  const repeatKey = keys.lookupHash(
    'link request',
    `${link.positionId} ${ownMailboxOf(emailAddress)}`,
  );
  const earlier = await db
    .selectFrom('standingLinkRequests')
    .select(['id', 'status'])
    .where('repeatKey', '=', repeatKey)
    .executeTakeFirst();
  if (invited ?? earlier) return earlier?.status === 'Waiting' ? earlier.id : null;
  if ((await waitingOn(db, link.id)).length >= MAX_WAITING) throw notTakingRequests();
  const { id } = await db
    .insertInto('standingLinkRequests')
    .values({
      customerId,
      linkId: link.id,
      status: 'Waiting',
      repeatKey,
      sealedApplicant: keys.system.seal(SealedApplicant, applicant),
      requestedAt: ctx.now,
    })
    .returning('id')
    .executeTakeFirstOrThrow();
  await ctx.enqueue(announceRequest, { requestId: id });
  return id;
}

export const notTakingRequests = (): Refusal =>
  conflict('This link is not taking requests right now', 'LinkClosed');

/** Ends a request with no new invitation, and tells the applicant. The caller holds the link. */
export async function endRequest(
  ctx: Context,
  link: LinkRow,
  request: LinkRequestRow,
  reason: 'Declined' | 'Lapsed' | 'LinkEnded' | 'AlreadyInvited',
): Promise<void> {
  const status = reason === 'Declined' ? 'Declined' : 'Closed';
  await updateLinkRequest(ctx.db, request.id, {
    status,
    answeredAt: ctx.now,
    answeredBy: ctx.actor?.id ?? null,
    // Only a decision stands in the way of asking again.
    repeatKey: reason === 'Declined' ? request.repeatKey : null,
  });
  await tellLinkApplicant(ctx, link, applicantIn(ctx, request), reason);
  await ctx.audit(`position.link-request-${status.toLowerCase()}`, {
    customerId: link.customerId,
    details: { id: request.id, name: link.positionName },
  });
}

export function requireWaiting({ status }: LinkRequestRow): void {
  if (status !== 'Waiting') throw conflict('This request has already been answered');
}

/** Invites the applicant as the signed-in user would by hand, and promises the cost from the cap. */
export async function approveRequest(
  ctx: UserContext,
  id: number,
  { startAtOnce, isByLink = false }: { startAtOnce: boolean; isByLink?: boolean },
): Promise<{ profileId: number; isRepeat: boolean }> {
  const { link, request } = await lockLinkRequest(ctx.db, id);
  requireWaiting(request);
  const state = await stateOfLink(ctx, link);
  if (state.obstacle) throw conflict(state.obstacle);
  const applicant = applicantIn(ctx, request);
  const invited = await openInvitationAt(ctx, link, state, applicant);
  if (invited) {
    await endRequest(ctx, link, request, 'AlreadyInvited');
    return { profileId: invited.id, isRepeat: true };
  }
  const shortfall = capProblem(link, state);
  if (shortfall) throw conflict(shortfall, 'CapReached');

  const { id: profileId } = await inviteNew(ctx, personOf(link, state.position, applicant), {
    serviceNumbers: [],
    language: applicant.language,
    byText: false,
    startAtOnce,
    allowDuplicates: true,
  });
  // The profile belongs with the link's recruiter, who may see no others.
  const recruiter = await recruiterOf(ctx.db, link);
  if (recruiter && !recruiter.serviceKind && recruiter.id !== ctx.actor.id)
    await updateProfile(ctx, profileId, { recruiterId: recruiter.id });
  await updateLinkRequest(ctx.db, id, {
    status: 'Approved',
    profileId,
    sealedApplicant: null,
    promisedCents: state.offer?.cents,
    answeredAt: ctx.now,
    answeredBy: isByLink ? null : ctx.actor.id,
  });
  const entry = {
    profile: { id: profileId, customerId: link.customerId },
    details: { linkId: link.id },
  };
  const auditing: Context = isByLink ? { ...ctx, actor: null } : ctx;
  await auditing.audit(isByLink ? 'invitation.approved-by-link' : 'invitation.approved', entry);
  return { profileId, isRepeat: false };
}
