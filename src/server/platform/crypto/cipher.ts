import { createCipheriv, createDecipheriv, randomBytes } from 'node:crypto';
import type * as z from 'zod';
import { compiled } from '../compiled.ts';

const FORMAT = Buffer.from([1]);
const NONCE_END = 1 + 12;
const TAG_END = NONCE_END + 16;

export const newKey = (): Buffer => randomBytes(32);

/**
 * AES-256-GCM under one key. A sealed value is a format byte, the nonce, the tag and the
 * ciphertext. It opens only for the purpose that sealed it, so it cannot be moved to another column.
 */
export class Cipher {
  readonly #key: Buffer;
  /** A row that is remembered is opened many times. Its text goes when the row does. */
  readonly #opened = new WeakMap<Buffer, { purpose: string; text: string }>();

  constructor(key: Buffer) {
    this.#key = key;
  }

  sealBytes(purpose: string, plain: Uint8Array): Buffer {
    const nonce = randomBytes(NONCE_END - 1);
    const cipher = createCipheriv('aes-256-gcm', this.#key, nonce).setAAD(Buffer.from(purpose));
    const body = Buffer.concat([cipher.update(plain), cipher.final()]);
    return Buffer.concat([FORMAT, nonce, cipher.getAuthTag(), body]);
  }

  openBytes(purpose: string, sealed: Buffer): Buffer {
    if (sealed[0] !== FORMAT[0]) throw new Error(`A sealed ${purpose} has an unknown format`);
    const nonce = sealed.subarray(1, NONCE_END);
    const decipher = createDecipheriv('aes-256-gcm', this.#key, nonce, { authTagLength: 16 });
    decipher.setAAD(Buffer.from(purpose)).setAuthTag(sealed.subarray(NONCE_END, TAG_END));
    return Buffer.concat([decipher.update(sealed.subarray(TAG_END)), decipher.final()]);
  }

  opens(purpose: string, sealed: Buffer): boolean {
    try {
      this.openBytes(purpose, sealed);
      return true;
    } catch {
      return false;
    }
  }

  seal<T>(kind: Sealable<T>, value: NoInfer<T>): Buffer {
    return this.sealBytes(kind.purpose, Buffer.from(JSON.stringify(value)));
  }

  open<T>({ purpose, schema }: Sealable<T>, sealed: Buffer): T {
    const known = this.#opened.get(sealed);
    const text =
      known?.purpose === purpose ? known.text : this.openBytes(purpose, sealed).toString();
    this.#opened.set(sealed, { purpose, text });
    return compiled(schema).parse(JSON.parse(text));
  }
}

/** A kind of value that is stored encrypted. Stored data depends on `purpose`: never change it. */
export interface Sealable<T> {
  readonly purpose: string;
  readonly schema: z.ZodType<T>;
}

export const sealable = <T>(purpose: string, schema: z.ZodType<T>): Sealable<T> => ({
  purpose,
  schema,
});
