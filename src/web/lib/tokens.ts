import { del, get, set, update } from 'idb-keyval';

export interface Tokens {
  readonly accessToken: string;
  readonly refreshToken: string;
  /** When to renew, by this browser's clock. */
  readonly renewAt: number;
  /** Stored before a renewal is sent, so that any tab can repeat one whose answer was lost. */
  readonly retryKey?: string;
}

const KEY = 'tokens';

// All tabs share one set of tokens, and a refresh token works once. localStorage can give a tab
// an old value even under a lock; IndexedDB cannot.
export const saveTokens = (tokens: Tokens): Promise<void> => set(KEY, tokens);
export const hasTokens = async (): Promise<boolean> => (await get(KEY)) !== undefined;
export const forgetTokens = (): Promise<void> => del(KEY);

/** A token to call with, or null if there is no sign-in. `refused` is one that just got a 401. */
export async function accessToken(refused?: string): Promise<string | null> {
  const isUsable = (tokens: Tokens): boolean =>
    tokens.renewAt > Date.now() && tokens.accessToken !== refused;
  const stored = await get<Tokens>(KEY);
  if (!stored || isUsable(stored)) return stored?.accessToken ?? null;

  return navigator.locks.request(KEY, async () => {
    const latest = await get<Tokens>(KEY);
    if (!latest || isUsable(latest)) return latest?.accessToken ?? null;
    const { renewTokens } = await import('./oidc.ts');
    const { refreshToken, retryKey = crypto.randomUUID() } = latest;
    // Unless another tab has signed out, or in afresh, meanwhile.
    const replaceWith = (tokens?: Tokens): Promise<void> =>
      update<Tokens | undefined>(KEY, (now) => (now?.refreshToken === refreshToken ? tokens : now));
    const renew = (): Promise<Tokens | null> => renewTokens(refreshToken, retryKey);
    await replaceWith({ ...latest, retryKey });
    const renewed = await renew().catch(renew);
    await replaceWith(renewed ?? undefined);
    return renewed?.accessToken ?? null;
  });
}
