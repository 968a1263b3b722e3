import {
  resendInvitation,
  sendApplicantRequests,
} from '../../../contract/compliance/consent/invitations.ts';
import { isPermitted } from '../../../contract/platform/endpoint.ts';
import { NewProfile } from '../../../contract/profiles/profiles/create.ts';
import { updateDetails } from '../../../contract/profiles/profiles/edit.ts';
import { NewReference } from '../../../contract/profiles/profiles/references.ts';
import { askToCancel, withdrawCancellation } from '../../activity/notifications/index.ts';
import { findOpenRequest } from '../../compliance/consent/index.ts';
import { before } from '../../platform/clock.ts';
import type { ProfileRef, UserContext } from '../../platform/context.ts';
import { conflict, found, invalidField } from '../../platform/problems.ts';
import {
  addReferences,
  dropReference,
  findByReference,
  referencesOf,
  requireProfile,
  requireProfileToChange,
} from '../../profiles/profiles/index.ts';
import { cancelIfAllowed, followProfile } from '../connections/index.ts';
import { type Choice, choicesOf } from './choices.ts';
import type { HiringConnection } from './connection.ts';
import { type Asked, handToSender, hasMoved, isForSameJob, personOf } from './person.ts';
import { type HiringRequest, type Status, statusOf } from './status.ts';
import { FIRST_STATUS, tellNews } from './tell.ts';

/** For this long after a report, the same request is answered with it, and orders no second one. */
const REPORT_SERVES = { days: 30 };

const close = async ({ db }: UserContext, { id }: HiringRequest): Promise<void> => {
  await db.updateTable('hiringRequests').set({ isClosed: true }).where('id', '=', id).execute();
};

/** A recruiter who sends it again after a bounce, or with another address, wants the mail to go again. */
async function repeat(
  ctx: UserContext,
  request: HiringRequest,
  { state }: Status,
  asked: Asked,
): Promise<void> {
  const params = { id: request.profileId };
  const profile = await requireProfileToChange(ctx.db, params.id);
  const isWaiting = state === 'Invited' || state === 'Undelivered';
  const isMoved = isWaiting && profile.emailAddress?.toLowerCase() !== asked.email.toLowerCase();
  if (isMoved) await ctx.call(updateDetails, { params, body: { emailAddress: asked.email } });
  if (isMoved || state === 'Undelivered') await ctx.call(resendInvitation, { params });
  // The stage may have begun anew, so it is told its status again.
  await ctx.db
    .updateTable('hiringRequests')
    .set({ told: '' })
    .where('id', '=', request.id)
    .where('told', '<>', FIRST_STATUS)
    .execute();
}

/** A reference is unique, so it goes with the application's latest profile. */
async function moveReference(
  ctx: UserContext,
  profile: ProfileRef,
  reference: NewReference,
): Promise<void> {
  const holderId = await findByReference(ctx.db, profile.customerId, reference);
  if (holderId === profile.id) return;
  if (holderId) {
    const held = (await referencesOf(ctx.db, holderId)).find(
      ({ source, value }) =>
        source.toLowerCase() === reference.source.toLowerCase() && value === reference.value,
    );
    if (held) await dropReference(ctx, { ...profile, id: holderId }, held.id);
  }
  await addReferences(ctx, profile, [reference]);
}

async function invite(
  ctx: UserContext,
  person: NewProfile,
  choice: Choice,
  asked: Asked,
): Promise<number> {
  const { items } = await ctx.call(sendApplicantRequests, {
    body: {
      profile: person,
      serviceNumbers: [choice.serviceNumber],
      startAtOnce: isPermitted('Profiles.SubmitDraft', ctx.actor),
      // The caller has looked for an open request for the same job.
      allowDuplicates: true,
    },
  });
  const { id } = found(items[0], 'Invitation');
  await handToSender(ctx, { id, customerId: person.customerId }, asked.senders);
  return id;
}

/** Invites the candidate, unless this is a repeat or they already have this screening for this job. */
export async function startRequest(
  ctx: UserContext,
  connection: HiringConnection,
  asked: Asked,
): Promise<HiringRequest> {
  const { id: connectionId, customerId, kind } = connection;
  const choices = await choicesOf(ctx, connection, { namesJob: asked.jobName !== undefined });
  const choice = choices.find(({ id }) => id === asked.choiceId);
  if (!choice)
    throw invalidField(
      'choice',
      'This package or position is no longer on offer. Choose another for the stage',
    );
  const { person, isPlaceAssumed } = await personOf(ctx, connection, choice, asked);
  // This also makes the customer's requests take turns, so the second of two at once finds the first below.
  const open = await findOpenRequest(ctx, person, [choice.serviceNumber], {
    fits: (profile) => isForSameJob(profile, person, isPlaceAssumed),
  });

  const same = { connectionId, stage: asked.stage, choice: choice.id };
  const earlier = await ctx.db
    .selectFrom('hiringRequests')
    .selectAll()
    .where((row) => row.and({ ...same, isClosed: false }))
    .executeTakeFirst();
  if (earlier) {
    const status = await statusOf(ctx, earlier);
    const serves =
      status.phase === 'Open' || (status.changedAt ?? '') > before(ctx.now, REPORT_SERVES);
    const isElsewhere =
      serves &&
      hasMoved(await requireProfile(ctx.db, earlier.profileId), person, asked, isPlaceAssumed);
    if (isElsewhere && status.phase === 'Open')
      throw conflict(
        'This candidate already has this background check for a job in another place. Cancel that one, or ask the screening firm to correct its place',
      );
    if (serves && !isElsewhere) {
      await repeat(ctx, earlier, status, asked);
      await tellNews(ctx, connection, earlier.profileId);
      return earlier;
    }
    await close(ctx, earlier);
  }

  // Holding an open one keeps its next event from passing before the connection follows it.
  const profileId = open
    ? (await requireProfileToChange(ctx.db, open.id)).id
    : await invite(ctx, person, choice, asked);
  if (open) await withdrawCancellation(ctx, open);
  const request = await ctx.db
    .insertInto('hiringRequests')
    .values({ ...same, customerId, profileId, told: FIRST_STATUS, createdAt: ctx.now })
    .returningAll()
    .executeTakeFirstOrThrow();
  const reference = NewReference.safeParse({
    source: `${kind} application`,
    value: asked.applicationId,
  }).data;
  if (reference) await moveReference(ctx, { id: profileId, customerId }, reference);
  await followProfile(ctx, connection, profileId);
  await tellNews(ctx, connection, profileId);
  return request;
}

/**
 * The screening itself goes on while another stage waits for it. If someone else began it, or the
 * connection may not stop it, a person who can is asked to.
 */
export async function cancelRequest(
  ctx: UserContext,
  connection: HiringConnection,
  request: HiringRequest,
): Promise<void> {
  const { db, actor } = ctx;
  if (request.isClosed) return;
  const id = request.profileId;
  const profile = await db
    .selectFrom('profiles')
    .selectAll()
    .where('id', '=', id)
    .forNoKeyUpdate()
    .executeTakeFirst();
  const { phase } = await statusOf(ctx, request);
  await close(ctx, request);
  const waiting = await db
    .selectFrom('hiringRequests')
    .select('id')
    .where((row) => row.and({ profileId: id, isClosed: false }))
    .executeTakeFirst();
  if (!profile || phase !== 'Open' || waiting) return;
  if (profile.enteredBy === actor.id && (await cancelIfAllowed(ctx, connection, profile))) return;
  await askToCancel(ctx, profile);
}
