import { expect, test } from 'vitest';
import { blankValues, newField, readPrice, toItem } from './item-values.ts';

test.for([
  ['12.5', 12.5],
  [' $1,250.00 ', 1250],
  ['.99', 0.99],
  ['0', 0],
  ['12,50', Number.NaN],
  ['1.005', Number.NaN],
  ['-1', Number.NaN],
  ['', Number.NaN],
] as const)('the price %j reads as %d', ([text, dollars]) => {
  expect(readPrice(text)).toBe(dollars);
});

test('new fields get names of their own, and saved ones keep theirs', () => {
  const labels = ['Date of hire', 'Année (2nd)', 'State', 'Constructor', '学校', '1st line'];
  const fields = [
    newField({ name: 'state', label: 'Region' }),
    ...labels.map((label) => newField({ label })),
  ];

  const item = toItem({ ...blankValues(false), type: 'NonLocation', fields });

  expect(item.fields.map(({ name }) => name)).toEqual([
    'state',
    'dateOfHire',
    'annee2nd',
    'state2',
    'constructor2',
    'field',
    'stLine',
  ]);
});
