import * as z from 'zod';
import { before } from '../clock.ts';
import type { Caller, Context } from '../context.ts';
import { sealable } from '../crypto/cipher.ts';
import { conflict, invalidField } from '../problems.ts';
import type { CheckedInput } from './read-input.ts';

export const ANSWERS_KEPT = { days: 1 };

const StoredAnswer = sealable('idempotent answer', z.object({ answer: z.unknown().optional() }));

/** One POST that carries an `Idempotency-Key`. */
export interface Attempt {
  readonly caller: string;
  readonly key: string;
  readonly requestHash: Buffer;
}

export function attemptOf(
  { actor, keys }: Caller,
  key: string | string[],
  path: string,
  { file, ...input }: CheckedInput,
): Attempt {
  if (typeof key !== 'string' || !/^[ -~]{1,255}$/.test(key)) {
    throw invalidField('Idempotency-Key', 'Idempotency-Key must be 1 to 255 ASCII characters');
  }
  const fileHash = file && keys.lookupHash('upload', file.bytes).toString('hex');
  const requestHash = keys.lookupHash('request', JSON.stringify([path, input, fileHash]));
  return {
    // Strangers share no keys: only someone who sends the very same request gets its answer.
    caller: actor ? `user ${actor.id}` : `public ${requestHash.toString('hex')}`,
    key: keys.lookupHash('idempotency key', key).toString('base64'),
    requestHash,
  };
}

/** Claims the key and gives nothing, or gives the answer that it already has. */
async function claim(ctx: Context, attempt: Attempt): Promise<{ answer?: unknown } | undefined> {
  const fresh = { ...attempt, sealedAnswer: null, createdAt: ctx.now };
  const claimed = await ctx.db
    .insertInto('idempotencyKeys')
    .values(fresh)
    .onConflict((clash) =>
      clash
        .columns(['caller', 'key'])
        .doUpdateSet(fresh)
        .where('idempotencyKeys.createdAt', '<', before(ctx.now, ANSWERS_KEPT)),
    )
    .returning('key')
    .executeTakeFirst();
  if (claimed) return undefined;

  const earlier = await ctx.db
    .selectFrom('idempotencyKeys')
    .select(['requestHash', 'sealedAnswer'])
    .where((row) => row.and({ caller: attempt.caller, key: attempt.key }))
    .executeTakeFirstOrThrow();
  if (!earlier.requestHash.equals(attempt.requestHash)) {
    throw invalidField('Idempotency-Key', 'This Idempotency-Key was used for a different request');
  }
  if (!earlier.sealedAnswer) {
    throw conflict('The first request with this Idempotency-Key has not finished', 'InFlight');
  }
  return ctx.keys.system.open(StoredAnswer, earlier.sealedAnswer);
}

async function settle(ctx: Context, { caller, key }: Attempt, answer: unknown): Promise<void> {
  await ctx.db
    .updateTable('idempotencyKeys')
    .set({ sealedAnswer: ctx.keys.system.seal(StoredAnswer, { answer }) })
    .where((row) => row.and({ caller, key }))
    .execute();
}

/** The claim commits with the work, so a repeat that arrives meanwhile waits and gets the answer. */
export async function onceInTransaction(
  ctx: Context,
  attempt: Attempt,
  work: () => Promise<unknown>,
): Promise<unknown> {
  const earlier = await claim(ctx, attempt);
  if (earlier) return earlier.answer;
  const answer = await work();
  await settle(ctx, attempt, answer);
  return answer;
}

/** The claim commits first, so a repeat that arrives meanwhile gets 409. A failure frees the key. */
export async function onceInSteps(
  caller: Caller,
  attempt: Attempt,
  work: () => Promise<unknown>,
): Promise<unknown> {
  const earlier = await caller.transaction((ctx) => claim(ctx, attempt));
  if (earlier) return earlier.answer;
  const answer = await work().catch(async (error: unknown) => {
    await caller.transaction(({ db }) =>
      db
        .deleteFrom('idempotencyKeys')
        .where((row) => row.and({ caller: attempt.caller, key: attempt.key }))
        .execute(),
    );
    throw error;
  });
  await caller.transaction((ctx) => settle(ctx, attempt, answer));
  return answer;
}
