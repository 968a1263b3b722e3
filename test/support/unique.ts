import { drawInt } from './chance.ts';

const letterOf = (letters: string) => letters.charAt(drawInt(0, letters.length));

/**
 * Letters that no other test uses, to tell this test's records apart. They serve as surnames, so
 * they never begin like O'Neil, D'Amico or McDonald, which are searched in several spellings.
 */
export const unique = () =>
  letterOf('bcfghjknpqrstvwxz') +
  Array.from({ length: 7 }, () => letterOf('abcdefghijklmnopqrstuvwxyz')).join('');
