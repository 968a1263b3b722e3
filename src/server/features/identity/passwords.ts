import { hash, verify } from '@node-rs/argon2';
import type { ZxcvbnFactory } from '@zxcvbn-ts/core';
import type { Context } from '../../platform/context.ts';
import { newToken } from '../../platform/crypto/tokens.ts';
import { invalidField } from '../../platform/problems.ts';

/** OWASP's minimum for argon2id, which is the library's default algorithm. */
const COST = { memoryCost: 19_456, timeCost: 2, parallelism: 1 };

/** zxcvbn's 3 means some 10^8 guesses or more. */
const MIN_SCORE = 3;

/** zxcvbn is synchronous, and slow on long input. */
const MAX_ESTIMATED_LENGTH = 40;

export const hashPassword = (password: string): Promise<string> =>
  hash(password.normalize('NFKC'), COST);

let decoy: Promise<string> | undefined;

/** Takes as long without a hash as with one, so timing does not show which accounts exist. */
export async function passwordMatches(
  stored: string | undefined,
  password: string,
): Promise<boolean> {
  decoy ??= hashPassword(newToken());
  return verify(stored ?? (await decoy), password.normalize('NFKC'));
}

let estimator: Promise<ZxcvbnFactory> | undefined;

async function loadEstimator(): Promise<ZxcvbnFactory> {
  const { ZxcvbnFactory } = await import('@zxcvbn-ts/core');
  const { dictionary, adjacencyGraphs } = await import('@zxcvbn-ts/language-common');
  return new ZxcvbnFactory({ dictionary, graphs: adjacencyGraphs });
}

/** The part of the password policy that the contract cannot check. */
export async function refuseCommonPassword(
  field: string,
  password: string,
  personalWords: string[],
): Promise<void> {
  estimator ??= loadEstimator();
  const { score } = (await estimator).check(password.slice(0, MAX_ESTIMATED_LENGTH), personalWords);
  if (score < MIN_SCORE) throw invalidField(field, 'This password is too common or easy to guess');
}

export async function storePassword(
  ctx: Context,
  userId: number,
  passwordHash: string,
): Promise<void> {
  const password = { hash: passwordHash, changedAt: ctx.now };
  await ctx.db
    .insertInto('passwords')
    .values({ userId, ...password })
    .onConflict((conflict) => conflict.column('userId').doUpdateSet(password))
    .execute();
}
