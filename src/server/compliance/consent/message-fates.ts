import type { MessageState } from '../../../contract/compliance/consent/invitations.ts';
import type { Context } from '../../platform/context.ts';
import { job, on, perform, type Worker } from '../../platform/jobs/job.ts';

export interface Outcome {
  readonly state: Exclude<MessageState, 'Queued'>;
  readonly textId?: string;
}

/** A service's report can overtake our record of the sending, and a bounce can follow a delivery. */
const FOLLOWS: Partial<Record<MessageState, MessageState[]>> = {
  Delivered: ['Queued', 'Accepted'],
  Bounced: ['Queued', 'Accepted', 'Delivered'],
};

/** The waits between looks at a text. Together they pass the ten hours for which it can be queued. */
const WAITS_SECONDS = [15, 60, 600, 3600, 36_000];

const followText = job<{ messageId: number; look: number }>('follow-text');

async function lookLater(ctx: Context, messageId: number, look: number): Promise<void> {
  const delaySeconds = WAITS_SECONDS[look];
  if (delaySeconds) await ctx.enqueue(followText, { messageId, look }, { delaySeconds });
}

export async function settleMessage(
  ctx: Context,
  messageId: number,
  outcome: Outcome,
): Promise<void> {
  const message = await ctx.db
    .updateTable('applicantMessages')
    .set(outcome)
    .where('id', '=', messageId)
    .where('state', 'in', FOLLOWS[outcome.state] ?? ['Queued'])
    .returning(['profileId as id', 'customerId', 'kind'])
    .executeTakeFirst();
  if (!message) return;
  if (outcome.textId) await lookLater(ctx, messageId, 0);
  const hasFailed = outcome.state === 'Refused' || outcome.state === 'Bounced';
  if (hasFailed && (message.kind === 'Invitation' || message.kind === 'Guardian'))
    await ctx.publish('invitation.undelivered', { profile: message, details: { messageId } });
}

export const fateWorkers: Worker[] = [
  on('message.delivered', 'record-delivered-message', (caller, { messageId }) =>
    caller.transaction((ctx) => settleMessage(ctx, messageId, { state: 'Delivered' })),
  ),

  on('message.bounced', 'record-bounced-message', (caller, { messageId }) =>
    caller.transaction((ctx) => settleMessage(ctx, messageId, { state: 'Bounced' })),
  ),

  perform(followText, async (caller, { messageId, look }) => {
    const message = await caller.transaction(({ db }) =>
      db
        .selectFrom('applicantMessages')
        .select('textId')
        .where('id', '=', messageId)
        .executeTakeFirst(),
    );
    const fate = message?.textId && (await caller.adapters.smsSender?.fateOf?.(message.textId));
    if (!fate) return;
    await caller.transaction((ctx) =>
      fate === 'Pending'
        ? lookLater(ctx, messageId, look + 1)
        : settleMessage(ctx, messageId, { state: fate === 'Failed' ? 'Bounced' : 'Delivered' }),
    );
  }),
];
