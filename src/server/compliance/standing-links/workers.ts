import { requireCustomer } from '../../accounts/customers/index.ts';
import { before } from '../../platform/clock.ts';
import type { Context } from '../../platform/context.ts';
import { every, perform, type Worker } from '../../platform/jobs/job.ts';
import { Refusal } from '../../platform/problems.ts';
import { tellLinkApplicant, tellRecruiter } from './letters.ts';
import { capProblem, recruiterOf, recruiterProblem, stateOfLink } from './links.ts';
import {
  announceRequest,
  applicantIn,
  approveRequest,
  endRequest,
  lockLinkRequest,
  updateLinkRequest,
} from './requests.ts';

const WAITS_FOR = { days: 30 };
const ENDED_KEPT = { days: 30 };
/** After this, someone who is hired again can use the same link. */
const REPEATS_IGNORED = { days: 90 };

/** Approves in the recruiter's name, if the link says so and they could do it themselves today. */
async function approveByLink(ctx: Context, id: number): Promise<void> {
  const { link, request } = await lockLinkRequest(ctx.db, id);
  if (link.needsApproval || link.status !== 'Active' || request.status !== 'Waiting') return;
  const recruiter = await recruiterOf(ctx.db, link);
  const customer = await requireCustomer(ctx.db, link.customerId);
  if (request.isAnnounced || !recruiter || (await recruiterProblem(ctx.db, link, customer))) return;
  const { profileId, isRepeat } = await approveRequest(
    {
      ...ctx,
      actor: { ...recruiter, grantId: null },
      client: { ip: link.certifiedFrom, host: null },
    },
    id,
    { startAtOnce: link.certifiedText !== null, isByLink: true },
  );
  if (!isRepeat) await tellRecruiter(ctx, link, { profileId });
}

async function announceWait(ctx: Context, id: number, refusal: string | null): Promise<void> {
  const { link, request } = await lockLinkRequest(ctx.db, id);
  if (request.status !== 'Waiting' || request.isAnnounced) return;
  const state = await stateOfLink(ctx, link);
  const problem =
    refusal ??
    state.obstacle ??
    (await recruiterProblem(ctx.db, link, state.customer)) ??
    capProblem(link, state);
  await updateLinkRequest(ctx.db, id, { isAnnounced: true });
  await tellLinkApplicant(ctx, link, applicantIn(ctx, request), 'Waiting');
  await tellRecruiter(ctx, link, { problem });
}

export const workers: Worker[] = [
  perform(announceRequest, async (caller, { requestId }) => {
    let refusal: Refusal | undefined;
    // A refusal undoes the whole approval, and leaves the request for a person.
    await caller
      .transaction((ctx) => approveByLink(ctx, requestId))
      .catch((error: unknown) => {
        if (!(error instanceof Refusal)) throw error;
        refusal = error;
      });
    // Deleting the draft of an approved request deletes the request too.
    if (refusal?.status === 404) return;
    await caller.transaction((ctx) => announceWait(ctx, requestId, refusal?.title ?? null));
  }),

  // The applicant is written to, and by then it is morning in every state.
  every('25 16 * * *', 'forget-link-requests', async (caller) => {
    const lapsed = await caller.transaction(async ({ db, now }) => {
      await db
        .deleteFrom('standingLinkRequests')
        .where('status', 'in', ['Declined', 'Closed'])
        .where('answeredAt', '<', before(now, ENDED_KEPT))
        .execute();
      await db
        .updateTable('standingLinkRequests')
        .set({ repeatKey: null })
        .where('repeatKey', 'is not', null)
        .where('answeredAt', '<', before(now, REPEATS_IGNORED))
        .execute();
      return db
        .selectFrom('standingLinkRequests')
        .select('id')
        .where('status', '=', 'Waiting')
        .where('requestedAt', '<', before(now, WAITS_FOR))
        .execute();
    });
    for (const { id } of lapsed)
      await caller.transaction(async (ctx) => {
        const { link, request } = await lockLinkRequest(ctx.db, id);
        if (request.status === 'Waiting') await endRequest(ctx, link, request, 'Lapsed');
      });
  }),
];
