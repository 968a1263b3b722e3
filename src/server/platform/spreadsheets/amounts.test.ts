import { expect, test } from 'vitest';
import { centsIn } from './amounts.ts';

test.for([
  ['7', 700],
  ['.10', 10],
  ['$1,204.50', 120_450],
  ['1.204,50', 120_450],
  ['7,5', 750],
  ['8.5000', 850],
  ['USD 12.00', 1200],
  ['($12.00)', -1200],
  ['-$0.07', -7],
  ['3.00 CR', -300],
  ['$ -', 0],
  ['8.505', undefined],
  ['12,34,56', undefined],
  ['€5', undefined],
  ['-', undefined],
  ['N/A', undefined],
] as const)('%s is %s cents', ([text, cents]) => {
  expect(centsIn(text)).toBe(cents);
});
