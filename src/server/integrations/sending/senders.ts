import { setTimeout } from 'node:timers/promises';
import type { Caller, Context } from '../../platform/context.ts';
import type { Job } from '../../platform/jobs/job.ts';

// A queue runs one job at a time, so a job that waited for one receiver would hold up all others.
// Each receiver has a sender of its own instead, which sends one message at a time under a lease and
// outlives the job that started it. If its process dies, the lease runs out and another goes on.

export const LEASE = { minutes: 2 };

/** How long a job waits for its senders, which also paces how fast they are started. */
const PATIENCE_MS = 500;
const SENDERS_A_JOB = 25;

/** One kind of receiver: webhooks, or connections. */
export interface Line<Claim> {
  readonly job: Job<Record<string, number>>;
  /** The receivers that have a message due and no lease. */
  readonly dueIds: (ctx: Context, limit: number) => Promise<number[]>;
  /** Takes the receiver's lease for its next message, if it is free and has one. */
  readonly claimNext: (ctx: Context, receiverId: number) => Promise<Claim | undefined>;
  /** Tries the message once, logs that, and gives the lease back. */
  readonly deliver: (caller: Caller, claim: Claim) => Promise<void>;
}

async function runSender<Claim>(
  caller: Caller,
  line: Line<Claim>,
  receiverId: number,
  first: Claim,
): Promise<void> {
  try {
    for (let claim: Claim | undefined = first; claim;) {
      await line.deliver(caller, claim);
      claim = await caller.transaction((ctx) => line.claimNext(ctx, receiverId));
    }
  } catch (err) {
    caller.log.error(
      { err, job: line.job.name, receiverId },
      'a sender stopped until its lease ends',
    );
  }
}

export async function startSenders<Claim>(caller: Caller, line: Line<Claim>): Promise<void> {
  const claims = await caller.transaction(async (ctx) => {
    const due = await line.dueIds(ctx, SENDERS_A_JOB);
    if (due.length === SENDERS_A_JOB) await ctx.enqueue(line.job, {});
    const taken: [number, Claim][] = [];
    for (const id of due) {
      const claim = await line.claimNext(ctx, id);
      if (claim) taken.push([id, claim]);
    }
    return taken;
  });
  const senders = claims.map(([id, claim]) => runSender(caller, line, id, claim));
  await Promise.race([Promise.all(senders), setTimeout(PATIENCE_MS, null, { ref: false })]);
}
