import { expect, test } from 'vitest';
import { defineText } from './text.ts';

const t = defineText('test', {
  en: {
    hello: 'Hello, {{name}} of {{year}}',
    rows_one: '{{count}} row',
    rows_other: '{{count, number}} rows',
  },
});

test.for([
  [0, '0 rows'],
  [1, '1 row'],
  [12_500, '12,500 rows'],
] as const)('a count of %i reads as %s', ([count, text]) => {
  expect(t('rows', { count })).toBe(text);
});

test('a value stays as it is, even if it looks like a placeholder', () => {
  expect(t('hello', { name: '{{year}} $& <b>', year: 2026 })).toBe(
    'Hello, {{year}} $& <b> of 2026',
  );
});
