import { expect, test } from 'vitest';
import { nameOf } from './names.ts';

test.each([
  ['Mary Ann', 'de la Cruz', 'Mary Ann||de la Cruz|'],
  [' Dr. Dana  M. ', 'Whitlock, PhD, SHRM-CP', 'Dana|M.|Whitlock|'],
  ['Robert (Bob)', 'Albrecht Jr.', 'Robert||Albrecht|Jr.'],
  ['Robert "Bob"', 'Albrecht, III, MBA', 'Robert||Albrecht|III'],
  ['Sam 🚀', 'Okafor (they/them)', 'Sam||Okafor|'],
  ['Ana', 'Peña she/her | Open to work', 'Ana||Peña|'],
  ['Md', 'Rahim', 'Md||Rahim|'],
  ['J. R.', 'O´Neil-Smith RN', "J. R.||O'Neil-Smith|"],
  ['Corey Albrecht Jr.', '-', 'Corey||Albrecht|Jr.'],
  ['FNU', 'Suharto', '||Suharto|'],
  ['Na', 'Li', 'Na||Li|'],
  ['Jo', 'Null', 'Jo||Null|'],
  ['伟', '王', '伟||王|'],
  [null, 'N/A', '|||'],
])('%s and %s are read as %s', (first, last, parts) => {
  expect(Object.values(nameOf(first, last)).join('|')).toBe(parts);
});

test('a name that is too long for a profile is cut', () => {
  expect(nameOf('A', 'b'.repeat(500)).lastName!.length).toBeLessThanOrEqual(100);
});
