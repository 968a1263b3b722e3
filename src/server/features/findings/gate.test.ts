import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { chargeOf, recordOf } from '../../../../test/support/records.ts';
import {
  type Charge,
  ChargeLevel,
  Disposition,
  type FoundRecord,
} from '../../../contract/records.ts';
import { RULE_PACK } from '../legal-rules/rule-pack.ts';
import { applyGate, type GateInput } from './gate.ts';

const TODAY = '2026-10-19';
const NAME = { firstName: 'José', middleName: 'Luis', lastName: "O'Neil", suffix: null };

interface Setting {
  job?: string | null;
  city?: string | null;
  home?: string;
  salary?: number;
  reported?: FoundRecord[];
}

function rule(
  records: FoundRecord[],
  { job = 'TX', city = 'Springfield', home, salary, reported = [] }: Setting = {},
) {
  const subject = {
    name: "José Luis O'Neil",
    isBusiness: false,
    primaryName: NAME,
    aliases: [{ ...NAME, lastName: 'Vega' }],
    dbas: [],
    identifiers: { birthDate: '1988-04-02' },
    jobLocation: { state: job, city, county: null },
    addresses: home ? [{ type: 'Current', country: 'US', state: home, city: 'Springfield' }] : [],
    salaryCents: salary === undefined ? null : salary * 100,
  } as unknown as GateInput['subject'];
  return applyGate(records, { subject, rules: RULE_PACK, today: TODAY, alreadyReported: reported });
}

const dated = (day: string, charge: Partial<Charge> = {}, record: Partial<FoundRecord> = {}) =>
  recordOf('ONEIL, JOSE', {
    filedOn: day,
    charges: [chargeOf({ disposedOn: day, ...charge })],
    ...record,
  });

const FELONY = { level: 'Felony' } as const;
const DISMISSED = { disposition: 'Dismissed' } as const;
const NO_OFFENCE = { level: 'None', disposition: 'Recorded' } as const;

describe('age and place', () => {
  const eightYears = dated('2018-10-19');
  test.for<[string, FoundRecord, Setting, string | null]>([
    ['an old conviction, Texas', dated('1999-01-01'), {}, null],
    [
      'eight years, California',
      eightYears,
      { job: 'CA', salary: 500_000 },
      'Cal. Civ. Code §1786.18',
    ],
    ['seven years to the day, California', dated('2019-10-19'), { job: 'CA' }, null],
    [
      'seven years and a day, California',
      dated('2019-10-18'),
      { job: 'CA' },
      'Cal. Civ. Code §1786.18',
    ],
    [
      'filed long ago but convicted lately',
      dated('2017-01-01', { disposedOn: '2021-01-01' }),
      { job: 'CA' },
      null,
    ],
    [
      'a Texas job for a Massachusetts resident',
      eightYears,
      { home: 'MA' },
      'Mass. Gen. Laws ch. 93, §52',
    ],
    [
      'an unknown job location',
      dated('2021-01-01'),
      { job: null, city: null },
      'Haw. Rev. Stat. §378-2.5',
    ],
    ['Washington, salary unknown', eightYears, { job: 'WA' }, 'Wash. Rev. Code §19.182.040'],
    [
      'Washington at $20,000',
      eightYears,
      { job: 'WA', salary: 20_000 },
      'Wash. Rev. Code §19.182.040',
    ],
    ['Washington above $20,000', eightYears, { job: 'WA', salary: 20_001 }, null],
    ['New York at $25,000', eightYears, { job: 'NY', salary: 25_000 }, 'N.Y. Gen. Bus. Law §380-j'],
    [
      'Maryland at $60,000',
      eightYears,
      { job: 'MD', salary: 60_000 },
      'Md. Code, Com. Law §14-1203',
    ],
    ['a six-year felony, Hawaii', dated('2020-10-19', FELONY), { job: 'HI' }, null],
    [
      'a six-year misdemeanour, Hawaii',
      dated('2020-10-19'),
      { job: 'HI' },
      'Haw. Rev. Stat. §378-2.5',
    ],
    ['eight years, DC', eightYears, { job: 'DC' }, null],
    ['eleven years, DC', dated('2015-10-19'), { job: 'DC' }, 'D.C. Code §2-1402.66'],
    [
      'a five-year misdemeanour, Philadelphia',
      dated('2021-10-19'),
      { job: 'PA', city: 'PHILADELPHIA' },
      'Phila. Code ch. 9-3500',
    ],
    ['the same, Pittsburgh', dated('2021-10-19'), { job: 'PA', city: 'Pittsburgh' }, null],
    [
      'the same, somewhere in Pennsylvania',
      dated('2021-10-19'),
      { job: 'PA', city: null },
      'Phila. Code ch. 9-3500',
    ],
    ['a recent dismissal, Texas', dated('2025-01-01', DISMISSED), {}, null],
    [
      'a recent dismissal, Alaska',
      dated('2025-01-01', DISMISSED),
      { job: 'AK' },
      'Alaska Stat. §12.62.160',
    ],
    [
      'a dismissal ages from the charge',
      dated('2018-01-01', { ...DISMISSED, disposedOn: '2024-01-01' }),
      {},
      'FCRA §605',
    ],
    [
      'an old dismissal below $75,000',
      dated('2018-01-01', DISMISSED),
      { salary: 74_999 },
      'FCRA §605',
    ],
    ['an old dismissal at $75,000', dated('2018-01-01', DISMISSED), { salary: 75_000 }, null],
    ['a nine-year bankruptcy', dated('2017-10-19', NO_OFFENCE, { kind: 'Bankruptcy' }), {}, null],
    [
      'an eleven-year bankruptcy',
      dated('2015-10-19', NO_OFFENCE, { kind: 'Bankruptcy' }),
      {},
      'FCRA §605',
    ],
    [
      'an eight-year civil case',
      dated('2018-10-19', NO_OFFENCE, { kind: 'Civil' }),
      {},
      'FCRA §605',
    ],
    [
      'an eight-year infraction',
      dated('2018-10-19', { level: 'Infraction' }, { kind: 'Driving' }),
      {},
      'FCRA §605',
    ],
  ])('%s', ([, record, setting, citation]) => {
    const [ruling] = rule([record], setting);
    expect(ruling).toMatchObject(
      citation
        ? { verdict: 'Withheld', reportable: null, reasons: [{ citation }] }
        : { verdict: 'Released' },
    );
  });
});

test.for<[string, Partial<FoundRecord>, string]>([
  ['name, birth date and address', {}, 'Released'],
  ['an alias', { nameOnRecord: 'Jose Vega' }, 'Released'],
  ['name and birth date alone', { matchedOn: [] }, 'NeedsReview'],
  [
    'name and address alone, given twice',
    { birthDateOnRecord: null, matchedOn: ['Address', 'Address'] },
    'NeedsReview',
  ],
  ['name, address and SSN', { birthDateOnRecord: null, matchedOn: ['Address', 'Ssn'] }, 'Released'],
  [
    'another first name',
    { nameOnRecord: "Josefa O'Neil", matchedOn: ['Ssn', 'Address'] },
    'NeedsReview',
  ],
  ['a registry hit', { kind: 'Registry' }, 'NeedsReview'],
  [
    'another birth date, whatever else matches',
    { birthDateOnRecord: '1988-02-04', matchedOn: ['Ssn', 'Fingerprints'] },
    'Withheld',
  ],
])('identity: %s', ([, change, verdict]) => {
  expect(rule([dated('2025-01-01', {}, change)])[0]!.verdict).toBe(verdict);
});

test('a case is released without its unreportable charges or its birth date', () => {
  const charges = [
    chargeOf({ description: 'Burglary', ...DISMISSED }),
    chargeOf({ description: 'Trespass' }),
    chargeOf({ description: 'Fraud', disposition: 'Expunged' }),
  ];
  const [ruling] = rule([dated('2020-01-01', {}, { charges })], { job: 'CA' });
  expect(ruling!.reportable!.charges.map(({ description }) => description)).toEqual(['Trespass']);
  expect(ruling!.reasons.filter(({ text }) => text.startsWith('Left out'))).toHaveLength(2);
  expect(JSON.stringify(ruling!.reportable)).not.toContain('1988');
});

test('one case is reported once, as it last stood, and never if a copy is sealed', () => {
  const pending = dated(
    '2025-01-01',
    { disposition: 'Pending', disposedOn: null },
    { caseNumber: 'cr 1001' },
  );
  const dismissed = dated('2025-01-01', { ...DISMISSED, disposedOn: '2025-06-01' });
  const sealed = dated('2025-01-01', { disposition: 'Sealed', disposedOn: null });
  const verdicts = (...given: Parameters<typeof rule>) =>
    rule(...given).map(({ verdict }) => verdict);

  expect(verdicts([dismissed, pending])).toEqual(['Released', 'Withheld']);
  expect(verdicts([dismissed, sealed])).toEqual(['Withheld', 'Withheld']);
  expect(verdicts([dismissed], { reported: [pending] })).toEqual(['Withheld']);
});

test('not knowing a fact never releases more than knowing it', () => {
  const day = fc.integer({ min: 2010, max: 2026 }).map((year) => `${year}-03-01`);
  const charge = fc.record({
    level: fc.constantFrom(...ChargeLevel.options),
    disposition: fc.constantFrom(...Disposition.options),
  });
  const setting = fc.record({
    job: fc.constantFrom('TX', ...RULE_PACK.flatMap(({ state }) => state ?? [])),
    city: fc.constantFrom('Philadelphia', 'Springfield'),
    salary: fc.integer({ min: 0, max: 100_000 }),
  });
  const property = fc.property(day, charge, setting, (filedOn, details, known) => {
    const isReleased = (facts: Setting) =>
      rule([dated(filedOn, details)], facts)[0]!.verdict === 'Released';
    const vaguer = [
      { ...known, salary: undefined },
      { ...known, city: null },
      { ...known, job: null },
    ];
    expect(vaguer.some(isReleased) && !isReleased(known)).toBe(false);
    expect(['Sealed', 'Expunged'].includes(details.disposition) && isReleased(known)).toBe(false);
  });
  fc.assert(property, { seed: 4, numRuns: 500 });
});
