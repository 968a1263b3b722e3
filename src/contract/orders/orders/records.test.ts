import { expect, test } from 'vitest';
import { check } from '../../platform/errors.ts';
import { FoundRecord } from './records.ts';

const errorsOf = (record: unknown) => {
  const checked = check(FoundRecord, record);
  return checked.ok ? {} : checked.errors;
};

test('an empty case number is named together with the other empty fields', () => {
  const blank = { kind: 'Criminal', court: '', caseNumber: '', charges: [{ level: '' }] };
  expect(errorsOf(blank)).toMatchObject({
    court: ['Field is required'],
    caseNumber: ['Field is required'],
  });
  expect(errorsOf({ ...blank, kind: 'Driving' })).not.toHaveProperty('caseNumber');
  expect(errorsOf(null)).toEqual({ body: ['Field is required'] });
});
