/** Keeps files under keys of letters, digits and hyphens. What it is given is already encrypted. */
export interface Storage {
  /** Resolves once the file would survive a power cut. */
  put(key: string, bytes: Uint8Array): Promise<void>;
  /** Null if there is no such file. */
  get(key: string): Promise<Buffer | null>;
  /** Succeeds also if there is no such file. */
  delete(key: string): Promise<void>;
}

/** A failure that may pass. Callers get 503, and jobs try again. */
export class StorageUnreachable extends Error {}

export function requireStorageKey(key: string): string {
  if (/^[\da-z][\da-z-]{2,99}$/.test(key)) return key;
  throw new Error('A storage key has only letters, digits and hyphens');
}
