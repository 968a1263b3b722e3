import { del, get, set } from 'idb-keyval';

export interface Tokens {
  readonly accessToken: string;
  readonly refreshToken: string;
  /** When to renew, by this browser's clock. */
  readonly renewAt: number;
}

const KEY = 'tokens';

// All tabs share one set of tokens, and a refresh token works once. localStorage can give a tab
// an old value even under a lock; IndexedDB cannot.
export const saveTokens = (tokens: Tokens): Promise<void> => set(KEY, tokens);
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
    const renewed = await (await import('./oidc.ts')).renewTokens(latest.refreshToken);
    await (renewed ? saveTokens(renewed) : forgetTokens());
    return renewed?.accessToken ?? null;
  });
}
