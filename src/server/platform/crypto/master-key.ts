import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { writePrivateFile } from '../data-folder.ts';
import { MasterKey, type Settings } from '../settings.ts';
import { StartupError } from '../startup-error.ts';
import { Cipher } from './cipher.ts';

export interface MasterKeys {
  readonly current: Buffer;
  /** Opens what a rotation has not reached yet. */
  readonly previous: Buffer | undefined;
}

export const keyFile = ({ DATA_DIR }: Settings): string => join(DATA_DIR, 'secret.key');
export const previousKeyFile = (settings: Settings): string => `${keyFile(settings)}.previous`;

/** Where the master key comes from, for messages. */
export const keySource = ({ MASTER_KEY }: Settings): string =>
  MASTER_KEY ? 'MASTER_KEY' : 'secret.key';

export const writeKeyFile = (path: string, key: Buffer): void =>
  writePrivateFile(path, `${key.toString('base64')}\n`);

function readKeyFile(path: string): Buffer | undefined {
  if (!existsSync(path)) return undefined;
  const key = MasterKey.safeParse(readFileSync(path, 'utf8'));
  if (!key.success) throw new StartupError(`${path} does not hold a 32-byte key.`);
  return key.data;
}

export function findMasterKeys(settings: Settings): MasterKeys | undefined {
  const current = settings.MASTER_KEY ?? readKeyFile(keyFile(settings));
  const previous = settings.PREVIOUS_MASTER_KEY ?? readKeyFile(previousKeyFile(settings));
  return current && { current, previous };
}

export function requireMasterKeys(settings: Settings): MasterKeys {
  const keys = findMasterKeys(settings);
  if (keys) return keys;
  throw new StartupError(
    `The data is encrypted, but ${keyFile(settings)} is missing. Put it back, or set MASTER_KEY.`,
  );
}

/** Seals with the current key, and opens with either. */
export class MasterCipher extends Cipher {
  readonly #previous: Cipher | undefined;

  constructor({ current, previous }: MasterKeys) {
    super(current);
    this.#previous = previous && new Cipher(previous);
  }

  override openBytes(purpose: string, sealed: Buffer): Buffer {
    try {
      return super.openBytes(purpose, sealed);
    } catch (error) {
      if (!this.#previous) throw error;
      return this.#previous.openBytes(purpose, sealed);
    }
  }
}
