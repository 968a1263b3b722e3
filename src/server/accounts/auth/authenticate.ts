import { sql } from 'kysely';
import { ADDRESS_NOT_ALLOWED } from '../../../contract/platform/errors.ts';
import type { Clock } from '../../platform/clock.ts';
import { hashToken } from '../../platform/crypto/tokens.ts';
import type { Database } from '../../platform/db/database.ts';
import { prepare } from '../../platform/db/prepared.ts';
import type { Authenticate } from '../../platform/http/access-check.ts';
import { Refusal } from '../../platform/problems.ts';
import {
  findUser,
  isWithinRanges,
  isWorking,
  mayImpersonate,
  selectUsers,
  type User,
  userOf,
} from '../user-directory/index.ts';
import { API_KEY_PREFIX } from './api-keys.ts';
import { idleCutoff } from './sign-ins.ts';

const LAST_USE_PRECISION_MS = 60_000;

interface Bearer {
  readonly user: User;
  readonly grantId: string | null;
  readonly actingAs?: number | null;
  readonly actingUntil?: string | null;
}

const holdersOfApiKey = prepare<[hash: Buffer, now: string]>()((db, hash, now) =>
  selectUsers(db)
    .innerJoin('apiKeys', 'apiKeys.userId', 'users.id')
    .select(['apiKeys.id as apiKeyId', 'apiKeys.lastUsedAt'])
    .where('apiKeys.keyHash', '=', hash)
    // A key skips the second factor, which an outside researcher never may.
    .where('users.vendorId', 'is', null)
    .where('apiKeys.expiresAt', '>', now),
);

async function bearerOfApiKey(
  { lookups, unconfined }: Database,
  key: string,
  now: string,
): Promise<Bearer | undefined> {
  const [holder] = await holdersOfApiKey(lookups, hashToken(key), now);
  if (!holder) return undefined;
  const { apiKeyId, lastUsedAt, ...user } = holder;
  if (!lastUsedAt || Date.parse(now) - Date.parse(lastUsedAt) > LAST_USE_PRECISION_MS) {
    await unconfined
      .updateTable('apiKeys')
      .set({ lastUsedAt: now })
      .where('id', '=', apiKeyId)
      .execute();
  }
  return { user: userOf(user), grantId: null };
}

const holdersOfAccessToken = prepare<[hash: Buffer, now: string, cutoff: string]>()(
  (db, hash, now, cutoff) =>
    selectUsers(db)
      .innerJoin('signIns', 'signIns.userId', 'users.id')
      .innerJoin('oidcState', 'oidcState.grantId', 'signIns.grantId')
      .select(['signIns.grantId', 'signIns.actingAs', 'signIns.actingUntil'])
      .where('oidcState.model', '=', sql.lit('AccessToken'))
      .where('oidcState.idHash', '=', hash)
      .where('oidcState.expiresAt', '>', now)
      .where('signIns.lastActiveAt', '>', cutoff),
);

async function bearerOfAccessToken(
  { lookups }: Database,
  token: string,
  now: string,
): Promise<Bearer | undefined> {
  const [holder] = await holdersOfAccessToken(lookups, hashToken(token), now, idleCutoff(now));
  if (!holder) return undefined;
  const { grantId, actingAs, actingUntil, ...user } = holder;
  return { user: userOf(user), grantId, actingAs, actingUntil };
}

/** Nothing is cached: a change to a user's status, permissions or customers holds from the next call. */
export function createAuthenticator(database: Database, clock: Clock): Authenticate {
  return async (token, ip, serviceKind) => {
    const findBearer =
      serviceKind || token.startsWith(API_KEY_PREFIX) ? bearerOfApiKey : bearerOfAccessToken;
    const bearer = await findBearer(database, token, clock.now());
    if (!bearer || !isWorking(bearer.user)) return undefined;
    if (serviceKind && bearer.user.serviceKind !== serviceKind) return undefined;
    const { user, grantId, actingAs, actingUntil: until } = bearer;
    if (!isWithinRanges(ip, user.ipRanges)) {
      throw new Refusal(
        403,
        ADDRESS_NOT_ALLOWED,
        `This account cannot be used from your address, ${ip}`,
      );
    }

    if (!actingAs || !until) return Object.assign(user, { grantId });
    const other = await findUser(database.unconfined, actingAs);
    if (!other) return { ...user, grantId };
    if (until <= clock.now() || !mayImpersonate(user, other)) {
      const { id, firstName, lastName } = other;
      return { ...user, grantId, endedImpersonation: { id, name: `${firstName} ${lastName}` } };
    }
    const name = `${user.firstName} ${user.lastName}`;
    return { ...other, grantId, impersonator: { id: user.id, name, until } };
  };
}
