import { sql } from 'kysely';
import { ACCOUNT_LOCKED } from '../../../contract/errors.ts';
import type { Caller, Context } from '../../platform/context.ts';
import { invalidField, Refusal } from '../../platform/problems.ts';
import { type Limit, spend } from '../../platform/rate-limit.ts';
import { requireBrand, sendLetter } from '../firm/index.ts';
import { changeUserStatus, findUserByLogin, normaliseLogin, type User } from '../users/index.ts';
import { passwordMatches } from './passwords.ts';

const MAX_WRONG_ATTEMPTS = 5;
const ATTEMPTS_FROM_ONE_ADDRESS: Limit = { name: 'sign-in', max: 300, minutes: 15 };

const locked = (): Refusal => new Refusal(422, ACCOUNT_LOCKED, 'This account is locked');

/** Counted before the password is checked, so that guesses sent at once cannot pass the limit. */
async function countAttempt(ctx: Context, loginHash: Buffer): Promise<number> {
  const { attempts } = await ctx.db
    .insertInto('signInAttempts')
    .values({ loginHash, attempts: 1, lastAttemptAt: ctx.now })
    .onConflict((conflict) =>
      conflict
        .column('loginHash')
        .doUpdateSet({ attempts: sql`sign_in_attempts.attempts + 1`, lastAttemptAt: ctx.now }),
    )
    .returning('attempts')
    .executeTakeFirstOrThrow();
  return attempts;
}

async function lockOut(ctx: Context, user: User): Promise<void> {
  if (!(await changeUserStatus(ctx.db, user.id, 'Active', 'LockedOut'))) return;
  await ctx.audit('user.locked-out', { details: { userId: user.id } });
  await sendLetter(ctx, await requireBrand(ctx.db, { host: ctx.client.host }), {
    to: user.email,
    subject: 'Your account is locked',
    paragraphs: [
      `Hello ${user.firstName},`,
      `Your account was locked after ${MAX_WRONG_ATTEMPTS} wrong passwords in a row. Ask your ` +
        'administrator to unlock it, and tell them if those attempts were not yours.',
    ],
  });
}

/**
 * Gives the active user whose password this is, or refuses. An unknown login gets the same answers
 * as a real one, lockout included, so the form never shows which accounts exist.
 */
export async function checkPassword(
  caller: Caller,
  login: string,
  password: string,
): Promise<User> {
  await spend(caller, ATTEMPTS_FROM_ONE_ADDRESS, caller.client.ip ?? '');
  const loginHash = caller.keys.lookupHash('login', normaliseLogin(login));
  const { attempts, user, stored } = await caller.transaction(async (ctx) => {
    const named = await findUserByLogin(ctx.db, login);
    const passwords = ctx.db.selectFrom('passwords').select('hash');
    return {
      attempts: await countAttempt(ctx, loginHash),
      user: named,
      stored: await passwords.where('userId', '=', named?.id ?? 0).executeTakeFirst(),
    };
  });

  const isLocked = attempts > MAX_WRONG_ATTEMPTS || user?.status === 'LockedOut';
  const isRight = !isLocked && (await passwordMatches(stored?.hash, password));
  await caller.transaction(async (ctx) => {
    if (isRight) {
      await ctx.db.deleteFrom('signInAttempts').where('loginHash', '=', loginHash).execute();
      return;
    }
    await ctx.audit('sign-in.failed', { details: { userId: user?.id ?? null } });
    if (user && attempts === MAX_WRONG_ATTEMPTS) await lockOut(ctx, user);
  });

  if (!isRight || !user) {
    throw isLocked || attempts === MAX_WRONG_ATTEMPTS
      ? locked()
      : invalidField('password', 'The email or password is not right');
  }
  if (user.status !== 'Active') {
    throw invalidField('email', 'This account is not active. Ask your administrator');
  }
  return user;
}
