import { onTestFinished } from 'vitest';
import { expect, test } from '../../../../test/support/fixtures.ts';
import {
  getAdverseDeadline,
  listWaitingRules,
  overrideWaitingRule,
  restoreWaitingRule,
} from '../../../contract/catalog/legal-rules/waiting-rules.ts';
import { deadlineOf, mayApplyTo } from './waiting.ts';
import { WAITING_PACK } from './waiting-pack.ts';

const PLACES = [
  { state: 'TX' },
  { state: 'IL' },
  { state: 'CA' },
  { state: 'CA', disputed: true },
  { state: 'PA', city: 'Philadelphia' },
];

const TABLE = {
  '2026-10-19': ['10-29', '10-29', '10-29', '11-05', '11-05'],
  '2026-10-23': ['11-02', '11-02', '11-04', '11-11', '11-11'],
  '2026-11-20': ['11-30', '12-01', '12-03', '12-10', '12-10'],
};

const cells = Object.entries(TABLE).flatMap(([sentOn, days]) =>
  days.map((day, column) => ({ query: { sentOn, ...PLACES[column]! }, day: `2026-${day}` })),
);

const more = [
  [{ state: 'NY', county: 'Kings County' }, '11-04'],
  [{ state: 'NY', city: 'the Bronx' }, '11-04'],
  [{ state: 'NY', city: 'Buffalo' }, '11-02'],
  [{ state: 'PA', county: 'philadelphia' }, '11-11'],
  [{ state: 'CA', county: 'Los Angeles', city: 'Altadena' }, '11-05'],
  [{ state: 'CA', county: 'Los Angeles', city: 'Altadena', disputed: true }, '11-20'],
  [{ state: 'CA', county: 'Los Angeles', city: 'Los Angeles' }, '11-04'],
] as const;

test.for([
  ...cells,
  ...more.map(([place, day]) => ({
    query: { sentOn: '2026-10-23', ...place },
    day: `2026-${day}`,
  })),
])('$query gives $day', async ({ query, day }, { given }) => {
  const { call } = await given.staff();
  expect((await call(getAdverseDeadline, { query })).earliestFinalNotice).toBe(day);
});

test('the count names each rule and holiday, and follows an override', async ({ given }) => {
  const { call } = await given.staff();
  const query = { sentOn: '2026-11-20', state: 'IL' };
  expect((await call(getAdverseDeadline, { query })).steps).toMatchObject([
    { citation: expect.stringContaining("The portal's policy"), endsOn: '2026-11-29' },
    { citation: '775 ILCS 5/2-103.1', days: 5, endsOn: '2026-11-30', holidays: ['2026-11-26'] },
  ]);

  const params = { id: 'IL' };
  const rule = (await call(listWaitingRules)).items.find(({ id }) => id === 'IL')!;
  const wait = { days: 20, areBusinessDays: false };
  await call(overrideWaitingRule, { params, body: { ...rule, wait, reason: 'Counsel' } });
  onTestFinished(() => call(restoreWaitingRule, { params }));

  expect(await call(getAdverseDeadline, { query })).toMatchObject({
    earliestFinalNotice: '2026-12-11',
    steps: [{}, { citation: "The firm's override of 775 ILCS 5/2-103.1", days: 20 }],
  });
});

test.for([
  [{ state: 'PA' }, ['PA-Philadelphia']],
  [{ state: 'PA', county: 'Allegheny' }, []],
  [{ state: 'CA', county: 'Sacramento', city: 'Sacramento' }, ['CA']],
  [{ state: 'CA', county: 'Los Angeles' }, ['CA', 'CA-Los-Angeles', 'CA-Los-Angeles-County']],
  [{ state: 'MD', city: 'Bethesda' }, ['MD-Montgomery', 'MD-Prince-Georges']],
  [{}, WAITING_PACK.map(({ id }) => id)],
] as const)('a job known only as %o is under the rules of all that it could be', ([known, ids]) => {
  const place = { state: null, county: null, city: null, ...known };
  expect(WAITING_PACK.filter((rule) => mayApplyTo(rule, place)).map(({ id }) => id)).toEqual(ids);
});

test.for([
  [{ state: 'CA', country: 'US' }, 5],
  [{ state: 'NV', country: 'US' }, 10],
  [{ state: null, country: 'MX' }, 20],
  [undefined, 10],
] as const)('California allows a notice posted to %o %i days to arrive', ([address, days]) => {
  const rules = WAITING_PACK.filter(({ id }) => id === 'CA');
  const { steps } = deadlineOf(rules, {
    sentOn: '2026-10-23',
    isPosted: true,
    isDisputed: false,
    address,
  });
  expect(steps.filter(({ kind }) => kind === 'Post').map((step) => step.days)).toEqual([5, days]);
});
