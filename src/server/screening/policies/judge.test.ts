import type { ChargeLevel } from '../../../contract/catalog/charges/categories.ts';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { ago, TODAY } from '../../../../test/support/gate.ts';
import { chargeOf, recordOf } from '../../../../test/support/records.ts';
import { WEIGHING_LIMITS } from '../../../contract/catalog/legal-rules/weighing-limits.ts';
import { lawConflicts } from '../../../contract/screening/policies/law-conflicts.ts';
import { STARTING_POLICIES } from '../../../contract/screening/policies/starting-policies.ts';
import { PolicyRule, PolicyTerms, RuleLevel } from '../../../contract/screening/policies/terms.ts';
import { CAUSES, judge } from './judge.ts';

const { General, Driver, Care } = STARTING_POLICIES;

const charge = (
  category: ChargeCategory,
  level: ChargeLevel,
  years: number,
  change: Partial<Charge> = {},
) =>
  chargeOf({
    description: category,
    category,
    isCategoryConfirmed: true,
    level,
    disposedOn: ago(years, 10),
    ...change,
  });
const criminal = (one: Charge, change = {}) =>
  recordOf('Alex Doe', { filedOn: ago(12), charges: [one], ...change });
const driving = (event: string, years: number, more = {}) =>
  recordOf('Alex Doe', {
    kind: 'Driving',
    filedOn: ago(years, 20),
    driving: { event, points: null, isAtFault: null, endedOn: null, ...more } as never,
    charges: [
      event === 'Violation'
        ? charge('Speeding', 'Infraction', years)
        : chargeOf({
            description: 'License suspended',
            level: 'None',
            disposition: 'Recorded',
            disposedOn: null,
          }),
    ],
  });

function judged(rules: readonly object[], records: ReportedRecord[], place?: string) {
  const items = records.map((record, at) => ({
    key: String(at),
    orderId: 1,
    serviceNumber: 'COUNTY',
    serviceName: 'County',
    kind: 'Court' as const,
    outcome: 'Finding' as const,
    summary: '',
    isChangeable: true,
    record,
  }));
  const limits = WEIGHING_LIMITS.filter((limit) => limit.place === place);
  return judge(
    rules.map((rule) => PolicyRule.parse(rule)),
    { items, limits, today: TODAY, birthDate: ago(30), hasGaps: false },
  );
}

test.for([
  [General, [criminal(charge('Speeding', 'Infraction', 1))], 'MeetsPolicy', 'Infractions'],
  [General, [criminal(charge('Theft', 'Misdemeanor', 1))], 'NeedsPerson', 'Other recent crimes'],
  [
    General,
    [criminal(charge('Theft', 'Misdemeanor', 3))],
    'MeetsPolicy',
    'Misdemeanors over 3 years old',
  ],
  [
    General,
    [criminal(charge('Theft', 'Felony', 9, { releasedOn: ago(2) }))],
    'NeedsPerson',
    'Other recent crimes',
  ],
  [
    General,
    [criminal(charge('Theft', 'Felony', 9, { sentence: '10 years in prison' }))],
    'NeedsPerson',
    'Other recent crimes',
  ],
  [
    General,
    [criminal(charge('Robbery', 'Felony', 11))],
    'NeedsPerson',
    'Violent or sexual felonies',
  ],
  [
    General,
    [criminal(charge('Robbery', 'Felony', 1, { disposition: 'Acquitted' }))],
    'MeetsPolicy',
    'Cases that ended without a conviction',
  ],
  [
    General,
    [criminal(charge('Theft', 'Misdemeanor', 5, { disposition: 'Pending', disposedOn: null }))],
    'NeedsPerson',
    'Open cases',
  ],
  [
    General,
    [criminal(charge('Speeding', 'Infraction', 1, { isCategoryConfirmed: false }))],
    'NeedsPerson',
    CAUSES.unconfirmed,
  ],
  [
    General,
    [criminal(chargeOf({ level: 'None', disposition: 'Recorded' }), { kind: 'Registry' })],
    'NeedsPerson',
    CAUSES.listing,
  ],
  [
    Care,
    [criminal(charge('SimpleAssault', 'Misdemeanor', 11))],
    'NeedsPerson',
    'Violence, abuse or a sexual offense',
  ],
  [
    Driver,
    [driving('Violation', 1), driving('Violation', 2), driving('Violation', 5)],
    'MeetsPolicy',
    'Up to two recent tickets',
  ],
  [
    Driver,
    [driving('Violation', 0), driving('Violation', 1), driving('Violation', 2)],
    'NeedsPerson',
    'Other recent driving events',
  ],
  [
    Driver,
    [driving('Accident', 1, { isAtFault: false })],
    'MeetsPolicy',
    'Accidents that were not their fault',
  ],
  [Driver, [driving('Accident', 1)], 'NeedsPerson', 'Other recent driving events'],
  [
    Driver,
    [{ ...driving('Violation', 4), charges: [charge('Manslaughter', 'Felony', 4)] }],
    'NeedsPerson',
    'Felonies on the driving record',
  ],
  [Driver, [driving('LicenseStatus', 0)], 'NeedsPerson', 'No valid license'],
] as const)('a starting policy judges case %#', ([{ rules }, records, outcome, cause]) => {
  const judgment = judged(rules, [...records]);
  expect([judgment.outcome, judgment.reasons[0]!.cause]).toEqual([outcome, cause]);
});

test('age at the time and a later breach of probation both count', () => {
  const young = { name: 'Young', about: 'Charge', effect: 'Ignore', ageUnder: 21 };
  const filed = (years: number, days = 0) =>
    judged([young], [criminal(charge('Theft', 'Felony', 8), { filedOn: ago(years, days) })])
      .outcome;
  expect([filed(9, 1), filed(9)]).toEqual(['MeetsPolicy', 'NeedsPerson']);

  const breach = chargeOf({
    description: 'Probation violation',
    level: 'None',
    disposition: 'Recorded',
    disposedOn: ago(1),
  });
  expect(
    judged(General.rules, [criminal(breach, { charges: [charge('Theft', 'Felony', 8), breach] })])
      .outcome,
  ).toBe('NeedsPerson');
});

test.for([
  ['Hawaii', charge('Theft', 'Misdemeanor', 5), true],
  ['Hawaii', charge('Theft', 'Felony', 8, { releasedOn: ago(6) }), false],
  ['Hawaii', charge('Theft', 'Felony', 1, { disposition: 'Pending' }), true],
  ['Philadelphia', charge('Disorder', 'Infraction', 0), true],
  ['San Francisco', charge('Robbery', 'Felony', 8, { releasedOn: ago(1) }), true],
  ['Washington', charge('Robbery', 'Felony', 1, { disposition: 'Dismissed' }), true],
  ['Washington', charge('Robbery', 'Felony', 1, { disposition: 'Pending' }), false],
  [undefined, charge('Robbery', 'Felony', 1, { disposition: 'Dismissed' }), false],
] as const)("the law of %s comes before the customer's rules: %#", ([place, one, isBarred]) => {
  const { outcome } = judged(
    [{ name: 'All', about: 'Charge', effect: 'Person' }],
    [criminal(one)],
    place,
  );
  expect(outcome).toBe(isBarred ? 'MeetsPolicy' : 'NeedsPerson');
});

test('the editor names the places whose law a rule goes beyond', () => {
  const conflictsOf = (rules: object[], states: string[]) =>
    lawConflicts(PolicyTerms.parse({ name: 'A', rules, states })).flat();
  const felonies = {
    name: 'Felonies',
    about: 'Charge',
    effect: 'Person',
    levels: ['Felony'],
    dispositions: ['Convicted'],
  };
  expect(conflictsOf([felonies], ['HI', 'WA', 'TX'])).toEqual([
    expect.stringMatching(/Hawaii may not weigh felonies over 7 years old/),
  ]);
  expect(conflictsOf([{ ...felonies, withinYears: 7 }], [])).toEqual([]);
  expect(conflictsOf([{ ...felonies, effect: 'Ignore', olderThanYears: 7 }, felonies], [])).toEqual(
    [],
  );
  expect(conflictsOf([{ ...felonies, dispositions: [] }], ['WA'])).toEqual([
    expect.stringMatching(/without a conviction/),
  ]);
});

test('no rules let a charge with an unconfirmed category pass', () => {
  const rule = fc.record({
    name: fc.constant('Any'),
    about: fc.constant('Charge'),
    effect: fc.constant('Ignore'),
    levels: fc.subarray(RuleLevel.options),
    olderThanYears: fc.option(fc.integer({ min: 1, max: 9 })),
  });
  const unconfirmed = fc.constantFrom(
    { category: undefined },
    { isCategoryConfirmed: false },
    { category: 'Unclassifiable' as const },
  );
  fc.assert(
    fc.property(fc.array(rule), unconfirmed, fc.nat(10), (rules, change, years) => {
      expect(
        judged(rules, [criminal(charge('Speeding', 'Infraction', years, change))]).outcome,
      ).toBe('NeedsPerson');
    }),
    { seed: 22 },
  );
});

test('a reduced charge needs a person unless the report has the lesser one', () => {
  const reduced = charge('Robbery', 'Felony', 1, { disposition: 'Reduced' });
  const both = criminal(reduced, { charges: [reduced, charge('Speeding', 'Infraction', 1)] });
  expect(judged(General.rules, [criminal(reduced)]).outcome).toBe('NeedsPerson');
  expect(judged(General.rules, [both]).outcome).toBe('MeetsPolicy');
});
