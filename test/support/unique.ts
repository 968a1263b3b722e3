import { randomBytes } from 'node:crypto';

/** Letters that no other test uses, to tell this test's records apart. */
export const unique = () =>
  Array.from(randomBytes(8), (byte) => String.fromCharCode(97 + (byte % 26))).join('');
