import { ChargeLevel } from '../../../../contract/catalog/charges/categories.ts';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import {
  ago,
  decide,
  felony,
  found,
  person,
  type Setting,
} from '../../../../../test/support/gate.ts';
import {
  type Charge,
  Disposition,
  type FoundRecord,
} from '../../../../contract/orders/orders/records.ts';
import { longestCustody } from '../../../catalog/legal-rules/custody.ts';
import { describePlaces, placesOf } from '../../../catalog/legal-rules/index.ts';
import { RULE_PACK } from '../../../catalog/legal-rules/rule-pack.ts';

type Years = [filed: number, disposed?: number, released?: number];
type Kind = [Partial<Charge>, Partial<FoundRecord>?];

const dated = ([charge, record]: Kind, [filed, disposed, released]: Years) =>
  found(
    felony({
      disposedOn: disposed === undefined ? null : ago(disposed),
      releasedOn: released ? ago(released) : null,
      ...charge,
    }),
    { filedOn: ago(filed), ...record },
  );

const CONVICTED: Kind = [{}];
const MISDEMEANOR: Kind = [{ level: 'Misdemeanor' }];
const DISMISSED: Kind = [{ level: 'Misdemeanor', disposition: 'Dismissed' }];
const ACQUITTED: Kind = [{ disposition: 'Acquitted' }];
const PENDING: Kind = [{ disposition: 'Pending' }];
const PARDONED: Kind = [{ disposition: 'Pardoned' }];
const INFRACTION: Kind = [{ level: 'Infraction' }];
const SUIT: Kind = [{ level: 'None', disposition: 'Recorded' }, { kind: 'Civil' }];
const BANKRUPTCY: Kind = [SUIT[0], { kind: 'Bankruptcy' }];
const JUVENILE: Kind = [{}, { isJuvenile: true, birthDateOnRecord: ago(22) }];
const AGED_22 = { subject: person(undefined, { birthDate: ago(22) }) };

// Home, job, salary, record, years since filing, disposition and release, and what the law says.
test.for<[string, string, number, Kind, Years, string, Setting?]>([
  ['OH', 'OH', 50_000, CONVICTED, [21, 20], 'Report'],
  ['OH', 'OH', 50_000, DISMISSED, [6, 5], 'Report'],
  ['OH', 'OH', 74_999, DISMISSED, [8, 5], 'Withhold'],
  ['OH', 'OH', 75_000, DISMISSED, [8, 5], 'Report'],
  ['OH', 'OH', 80_000, DISMISSED, [9, 8], 'Withhold', { purpose: 'Tenancy' }],
  ['CA', 'CA', 200_000, CONVICTED, [10, 9], 'Withhold'],
  ['CA', 'CA', 50_000, CONVICTED, [11, 10, 3], 'Report'],
  ['NY', 'CA', 50_000, PENDING, [1], 'Report'],
  ['CA', 'NY', 200_000, ACQUITTED, [2, 1], 'Withhold'],
  ['CA', 'CA', 50_000, PARDONED, [4, 3], 'Withhold'],
  ['CA', 'CA', 90_000, SUIT, [9, 8], 'Withhold'],
  ['CA', 'CA', 90_000, BANKRUPTCY, [12, 12], 'Withhold'],
  ['CA', 'CA', 90_000, INFRACTION, [9, 9], 'Withhold'],
  ['MA', 'MA', 100_000, DISMISSED, [10, 9], 'Withhold'],
  ['MA', 'MA', 50_000, CONVICTED, [13, 12, 2], 'Report'],
  ['MT', 'MT', 100_000, DISMISSED, [10, 9], 'Withhold'],
  ['NM', 'NM', 50_000, PENDING, [1], 'Report'],
  ['NM', 'NM', 100_000, DISMISSED, [2, 1], 'Withhold'],
  ['NM', 'NM', 50_000, CONVICTED, [13, 12, 2], 'Report'],
  ['WA', 'WA', 19_000, CONVICTED, [11, 10], 'Withhold'],
  ['WA', 'WA', 20_000, CONVICTED, [11, 10], 'Report'],
  ['WA', 'WA', 90_000, JUVENILE, [5, 5], 'Withhold', AGED_22],
  ['MD', 'MD', 50_000, ACQUITTED, [2, 1], 'Withhold'],
  ['CO', 'CO', 50_000, DISMISSED, [2, 1], 'Withhold'],
  ['CO', 'CO', 100_000, CONVICTED, [11, 10], 'Withhold'],
  ['KY', 'KY', 50_000, PENDING, [1], 'Withhold'],
  ['KY', 'KY', 50_000, [PENDING[0], { courtState: 'OH' }], [1], 'Report'],
  ['DC', 'DC', 50_000, CONVICTED, [13, 12, 4], 'Report'],
])('worked case %$: home %s, job %s, $%i', ([home, job, salary, kind, years, verdict, more]) => {
  expect(decide([[dated(kind, years)]], { home, job, salary, ...more }).verdict).toBe(verdict);
});

const PHILADELPHIA = { job: 'PA', city: 'PHILADELPHIA' };
const inPrison = (sentence: string): Kind => [{ sentence }];

test.for<[string, Kind, Years, Setting, string]>([
  [
    'a Texas job for a Massachusetts resident',
    CONVICTED,
    [9, 8],
    { job: 'TX', home: 'MA' },
    'Withhold',
  ],
  ['an old conviction in Texas', CONVICTED, [9, 8], { job: 'TX' }, 'Report'],
  ['no job location, and a Texas customer', MISDEMEANOR, [9, 8], { job: null }, 'Report'],
  ['filed long ago but convicted lately', CONVICTED, [10, 5], { job: 'CA' }, 'Report'],
  ['no salary lifts nothing', CONVICTED, [9, 8], { job: 'WA' }, 'Withhold'],
  ['New York at $25,000', CONVICTED, [9, 8], { job: 'NY', salary: 25_000 }, 'Report'],
  ['Maryland at $75,000', CONVICTED, [9, 8], { job: 'MD', salary: 75_000 }, 'Report'],
  [
    'a license, at any salary',
    CONVICTED,
    [9, 8],
    { job: 'KS', salary: 90_000, purpose: 'Licensing' },
    'Withhold',
  ],
  ['a dismissal in Alaska', DISMISSED, [2, 1], { job: 'AK' }, 'Report'],
  ['a Kentucky court, for an Ohio job', [PENDING[0], { courtState: 'KY' }], [1], {}, 'Withhold'],
  [
    'a federal court in Kentucky',
    [PENDING[0], { court: 'U.S. District Court' }],
    [1],
    { job: 'KY' },
    'Report',
  ],
  [
    'a court of no known state, for a Kentucky job',
    PENDING,
    [1],
    { job: 'KY', search: { state: null } },
    'Review',
  ],
  [
    'a court of no known state, for an Ohio job',
    PENDING,
    [1],
    { search: { state: null } },
    'Report',
  ],
  [
    'a vacated conviction in California',
    [{ disposition: 'Vacated' }],
    [3, 1],
    { job: 'CA' },
    'Withhold',
  ],
  [
    'a conviction set aside, eight years from its filing',
    [{ disposition: 'SetAside' }],
    [8, 1],
    {},
    'Withhold',
  ],
  ['a pardon in Ohio', PARDONED, [12, 1], {}, 'Report'],
  ['a pardon starts no clock', PARDONED, [12, 1], { job: 'MA' }, 'Withhold'],
  ['a recent judgment in an old suit', SUIT, [9, 3], {}, 'Report'],
  [
    'an old suit that was lately dismissed',
    [{ ...SUIT[0], disposition: 'Dismissed' }, SUIT[1]],
    [9, 3],
    {},
    'Withhold',
  ],
  ['a nine-year bankruptcy', BANKRUPTCY, [9], {}, 'Report'],
  ['an eleven-year bankruptcy', BANKRUPTCY, [11], {}, 'Withhold'],
  ['a violation in New York', INFRACTION, [1, 1], { job: 'NY' }, 'Withhold'],
  [
    'a speeding ticket in New York',
    [INFRACTION[0], { kind: 'Driving' }],
    [1, 1],
    { job: 'NY' },
    'Report',
  ],
  ['an eight-year speeding ticket', [INFRACTION[0], { kind: 'Driving' }], [8, 8], {}, 'Withhold'],
  ['a juvenile case in Ohio', JUVENILE, [5, 5], AGED_22, 'Report'],
  [
    'a juvenile court is known by its name',
    [{}, { court: 'King County Juvenile Court' }],
    [32, 32],
    {},
    'Withhold',
  ],
  [
    'a minor in an adult court, in Washington',
    [{}, { birthDateOnRecord: ago(22) }],
    [5, 5],
    { ...AGED_22, job: 'WA' },
    'Review',
  ],
  ['a six-year felony, Hawaii', CONVICTED, [7, 6], { job: 'HI' }, 'Report'],
  ['a six-year misdemeanor, Hawaii', MISDEMEANOR, [7, 6], { job: 'HI' }, 'Withhold'],
  ['the same, for one who only lives there', MISDEMEANOR, [7, 6], { home: 'HI' }, 'Report'],
  [
    'the same, for an exempt employer',
    MISDEMEANOR,
    [7, 6],
    { job: 'HI', exemptions: ['Hawaii'] },
    'Report',
  ],
  ['the same, for a tenancy', MISDEMEANOR, [7, 6], { job: 'HI', purpose: 'Tenancy' }, 'Report'],
  ['time in custody does not count in Hawaii', CONVICTED, [11, 10, 4], { job: 'HI' }, 'Report'],
  ['Philadelphia counts from the arrest', MISDEMEANOR, [5, 3], PHILADELPHIA, 'Withhold'],
  ['or from the release', MISDEMEANOR, [6, 5, 3], PHILADELPHIA, 'Report'],
  ['a summary offense in Philadelphia', INFRACTION, [1, 1], PHILADELPHIA, 'Withhold'],
  ['a misdemeanor in Pittsburgh', MISDEMEANOR, [6, 5], { job: 'PA', city: 'Pittsburgh' }, 'Report'],
  ['a misdemeanor somewhere in Pennsylvania', MISDEMEANOR, [6, 5], { job: 'PA' }, 'Report'],
  [
    'a regulated employer in California',
    CONVICTED,
    [10, 9],
    { job: 'CA', exemptions: ['California'] },
    'Report',
  ],
  [
    'a long sentence with no release date',
    inPrison('15 years in state prison'),
    [12, 11],
    { job: 'CA' },
    'Review',
  ],
  ['a sentence with no term', inPrison('State prison'), [12, 11], { job: 'CA' }, 'Review'],
  [
    'a sentence too short to decide',
    inPrison('90 days in jail, 5 years probation'),
    [12, 11],
    { job: 'CA' },
    'Withhold',
  ],
  [
    'a long sentence where no rule asks',
    inPrison('15 years in state prison'),
    [12, 11],
    {},
    'Report',
  ],
  [
    'a long sentence with an early release',
    inPrison('15 years in state prison'),
    [12, 11, 8],
    { job: 'CA' },
    'Withhold',
  ],
])('%s', ([, kind, years, setting, verdict]) => {
  expect(decide([[dated(kind, years)]], setting).verdict).toBe(verdict);
});

test('an item may be reported up to and on its anniversary, and a withheld one has its citation', () => {
  const at = (days: number) =>
    decide([[found(felony({ disposedOn: ago(7, days) }), { filedOn: ago(8) })]], { job: 'CA' });
  expect(at(0).verdict).toBe('Report');
  expect(at(1).decisions).toMatchObject([
    { verdict: 'Withheld', reasons: [{ citation: 'Cal. Civ. Code §1786.18' }] },
  ]);
});

test.for<[string | null, number]>([
  [null, 0],
  ['Fine of $250, paid', 0],
  ['3 years probation', 0],
  ['License suspended 6 months', 0],
  ['5 years TDCJ, probated for 5 years', 0],
  ['2 years prison, suspended', 0],
  ['180 days jail suspended', 0],
  ['Time served in county jail', 0],
  ['30 days jail; 2 years probation', 30],
  ['Ten years in prison', 3660],
  ['10 yrs DOC with 5 suspended', 3660],
  ['State prison, 18 months', 558],
  ['4 years', 1464],
  ['Ten (10) years (suspended)', 0],
  ['3 yrs. probation & $500 fine', 0],
  ['6 months of anger classes', 0],
  ['Twenty-five years', 9150],
  ['20 years without parole', 7320],
  ['10 years, Class B felony', 3660],
  ['10 years Class B felony', 3660],
  ['10 years & $500 fine', 3660],
  ['10 years / 3 years supervised release', 3660],
  ['10 years with 3 years probation', 3660],
  ['10 years prison. Fine suspended', 3660],
  ['10 years prison - license suspended', 3660],
  ['10 years state prison (enhancement stayed)', 3660],
  ['010Y00M000D', 3660],
  ['Committed to the state hospital', Infinity],
  ['25 years to life', Infinity],
  ['Committed to the Department of Corrections', Infinity],
])('the longest custody under "%s" is %d days', ([sentence, days]) => {
  expect(longestCustody(sentence)).toBe(days);
});

test.for([
  ['Kentucky Court of Justice', null, 'Withhold'],
  ['Jefferson District Court, KY 40202', null, 'Withhold'],
  ['Franklin Circuit Court, Kentucky', 'TX', 'Review'],
  ['Ohio Circuit Court', 'KY', 'Review'],
  ['Tulsa District Court, Oklahoma', 'TX', 'Report'],
] as const)('a pending charge in %s, on an order for %s', ([court, state, verdict]) => {
  const record = found(felony({ disposition: 'Pending', disposedOn: null }), { court });
  expect(decide([[record]], { job: 'TX', search: { state } }).verdict).toBe(verdict);
});

test('the residence is the current address, or else the last one lived in', () => {
  const at = (state: string, type: string, toDate: string | null = null) =>
    ({ state, type, toDate, country: 'US' }) as never;
  const named = (...addresses: never[]) =>
    describePlaces(
      placesOf(
        { jobLocation: { state: null, county: null, city: null }, addresses },
        { state: 'TX', city: 'Austin' },
      ),
    );

  expect(named(at('CA', 'Prior', '2020-01-01'))).toEqual([
    'Federal law',
    "Austin, Texas (the requester's address)",
    'California (residence)',
  ]);
  expect(named(at('CA', 'Prior', '2020-01-01'), at('NY', 'Prior', '2024-01-01')).at(-1)).toBe(
    'New York (residence)',
  );
  expect(named(at('CA', 'Permanent'), at('OH', 'Current')).at(-1)).toBe('Ohio (residence)');
  expect(named()).toHaveLength(2);
});

test('an unknown salary never releases more than a known one, and a sealed charge never shows', () => {
  const charge = fc.record({
    level: fc.constantFrom(...ChargeLevel.options),
    disposition: fc.constantFrom(...Disposition.options),
  });
  const job = fc.constantFrom('OH', ...RULE_PACK.flatMap(({ state }) => state ?? []));
  const property = fc.property(
    fc.nat(16),
    charge,
    job,
    fc.nat(100_000),
    (years, details, state, salary) => {
      const isShown = (setting: Setting) =>
        decide([[dated([details], [years, years])]], { job: state, ...setting }).verdict ===
        'Report';
      expect(isShown({}) && !isShown({ salary })).toBe(false);
      expect(['Sealed', 'Expunged'].includes(details.disposition) && isShown({ salary })).toBe(
        false,
      );
    },
  );
  fc.assert(property, { seed: 4, numRuns: 500 });
});

test("a limit that the firm has set is not quoted as the law's", () => {
  const override = { reason: 'Counsel', by: 'The owner', at: '2026-01-05T00:00:00Z' };
  const pack = RULE_PACK.map((rule) => (rule.state ? rule : { ...rule, years: 2, override }));
  const { decisions } = decide([[dated(DISMISSED, [4, 3])]], { pack });
  expect(decisions[0]!.reasons).toEqual([
    {
      text: "Burglary is more than 2 years old, the limit under the firm's own terms for the federal rule",
      citation: expect.stringMatching(/^The firm's override of FCRA/),
    },
  ]);
});
