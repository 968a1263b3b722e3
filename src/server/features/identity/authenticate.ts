import type { Clock } from '../../platform/clock.ts';
import { hashToken } from '../../platform/crypto/tokens.ts';
import type { Db } from '../../platform/db/database.ts';
import type { Authenticate } from '../../platform/http/gate.ts';
import { Refusal } from '../../platform/problems.ts';
import { findUser, isWithinRanges, mayImpersonate } from '../users/index.ts';
import { API_KEY_PREFIX } from './api-keys.ts';
import { idleCutoff } from './sign-ins.ts';

const LAST_USE_PRECISION_MS = 60_000;

interface Bearer {
  readonly userId: number;
  readonly grantId: string | null;
  readonly actingAs?: number | null;
  readonly actingUntil?: string | null;
}

async function bearerOfApiKey(db: Db, key: string, now: string): Promise<Bearer | undefined> {
  const apiKey = await db
    .selectFrom('apiKeys')
    .select(['id', 'userId', 'lastUsedAt'])
    .where('keyHash', '=', hashToken(key))
    .where('expiresAt', '>', now)
    .executeTakeFirst();
  if (!apiKey) return undefined;
  if (
    !apiKey.lastUsedAt ||
    Date.parse(now) - Date.parse(apiKey.lastUsedAt) > LAST_USE_PRECISION_MS
  ) {
    await db.updateTable('apiKeys').set({ lastUsedAt: now }).where('id', '=', apiKey.id).execute();
  }
  return { userId: apiKey.userId, grantId: null };
}

function bearerOfAccessToken(db: Db, token: string, now: string): Promise<Bearer | undefined> {
  return db
    .selectFrom('oidcState')
    .innerJoin('signIns', 'signIns.grantId', 'oidcState.grantId')
    .select(['userId', 'signIns.grantId', 'actingAs', 'actingUntil'])
    .where('model', '=', 'AccessToken')
    .where('idHash', '=', hashToken(token))
    .where('expiresAt', '>', now)
    .where('lastActiveAt', '>', idleCutoff(now))
    .executeTakeFirst();
}

/** Nothing is cached: a change to a user's status, permissions or customers holds from the next call. */
export function createAuthenticator(unconfined: Db, clock: Clock): Authenticate {
  return async (token, ip) => {
    const findBearer = token.startsWith(API_KEY_PREFIX) ? bearerOfApiKey : bearerOfAccessToken;
    const bearer = await findBearer(unconfined, token, clock.now());
    if (!bearer) return undefined;
    const user = await findUser(unconfined, bearer.userId);
    if (user?.status !== 'Active') return undefined;
    if (!isWithinRanges(ip, user.ipRanges)) {
      throw new Refusal(
        403,
        'AddressNotAllowed',
        `This account cannot be used from your address, ${ip}`,
      );
    }

    const { grantId, actingAs, actingUntil: until } = bearer;
    if (!actingAs || !until || until <= clock.now()) return { ...user, grantId };
    const other = await findUser(unconfined, actingAs);
    if (!other || !mayImpersonate(user, other)) return { ...user, grantId };
    const name = `${user.firstName} ${user.lastName}`;
    return { ...other, grantId, impersonator: { id: user.id, name, until } };
  };
}
