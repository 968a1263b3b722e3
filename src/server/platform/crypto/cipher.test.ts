import fc from 'fast-check';
import { expect, test } from 'vitest';
import { Cipher, newKey } from './cipher.ts';

const cipher = new Cipher(newKey());

test('any bytes come back whole, and any changed byte is noticed', () => {
  const property = fc.property(
    fc.uint8Array(),
    fc.nat(),
    fc.integer({ min: 1, max: 255 }),
    (plain, place, flip) => {
      const sealed = cipher.sealBytes('test', plain);
      expect(cipher.openBytes('test', sealed).equals(plain)).toBe(true);
      sealed[place % sealed.length]! ^= flip;
      expect(() => cipher.openBytes('test', sealed)).toThrow(/authenticate|unknown format/);
    },
  );
  fc.assert(property, { seed: 1 });
});

test('a value opens only under its key and purpose, and never seals the same way twice', () => {
  const plain = Buffer.from('801111001');
  const sealed = cipher.sealBytes('identifiers', plain);
  expect(() => cipher.openBytes('result', sealed)).toThrow(/authenticate/);
  expect(() => new Cipher(newKey()).openBytes('identifiers', sealed)).toThrow(/authenticate/);
  expect(cipher.sealBytes('identifiers', plain)).not.toEqual(sealed);
});
