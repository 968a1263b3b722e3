import { recordOf } from '../../../../test/support/records.ts';
import { setTraceLimit, getTraceLimit } from '../../../contract/accounts/customers/trace-limit.ts';
import { readReport } from '../../../contract/screening/report/report.ts';
import {
  listReportVersions,
  printReportVersion,
} from '../../../contract/screening/report-delivery/report-versions.ts';
import {
  reopenProfile,
  transmitProfile,
  printProfile,
} from '../../../contract/screening/workflow/actions.ts';
import { getStreamline, acceptStreamline } from '../../../contract/catalog/services/streamline.ts';
import { CUSTOMER_PERMISSIONS } from '../../../contract/platform/permissions.ts';
import { getOrderResult, listOrderedServices } from '../../../contract/orders/orders/orders.ts';
import { pdfText } from '../../../../test/support/pdf-text.ts';
import { getTimeline } from '../../../contract/profiles/timeline/timeline.ts';
import {
  disputeProfiles,
  listProfileDisputes,
  resolveDispute,
} from '../../../contract/compliance/disputes/disputes.ts';
import { expect } from 'vitest';
import { test } from '../../../../test/support/fixtures.ts';
import { checking } from '../../../../test/support/checks.ts';
import { newSsn } from '../../../../test/support/given.ts';
import {
  at,
  BOISE,
  BORN,
  FORMER,
  HOUSTON,
  OWN,
  RENO,
  standard,
  trace,
  TUCSON,
} from '../../../../test/support/traces.ts';

test("a trace reports the applicant's names and addresses, and nobody else's", async ({
  given,
}) => {
  const scene = await checking(given, [['SSN-TRACE']]);
  const others = [
    { name: 'Jamie Doe', birthDate: BORN },
    { name: 'Alex Doe Sr' },
    { name: 'Alex Stranger' },
    { name: 'Alex Elder', birthDate: '1950-01-09' },
  ];
  await scene.enter(0, {
    outcome: 'Finding',
    summary: 'Jamie Doe uses this number',
    ...trace(
      [OWN, FORMER, ...others],
      [{ ...HOUSTON, name: 'Alex Doe' }, { ...BOISE, name: 'Jamie Doe' }, RENO],
    ),
  });

  const report = await scene.report();
  expect(await scene.outcomes()).toEqual(['Clear']);
  expect(report).toMatch(/Alex Ferris.*1 Houston Street.*Reno, NV 89501 \(may be someone else/s);
  const held = JSON.stringify([await scene.work(0), await scene.result(0)]);
  for (const text of [report, held])
    expect(text).not.toMatch(/Jamie|Sr\b|Stranger|Elder|Boise|Reno Street|1988/);
});

test.for([
  [trace([]), /no data/],
  [trace([{ name: 'Pat Smith' }], [HOUSTON]), /could not tie/],
  [trace([FORMER], [HOUSTON]), /could not tie/],
  [trace([{ ...OWN, birthDate: '1960-07-30' }], [HOUSTON]), /could not tie/],
  [
    {
      outcome: 'Finding',
      summary: 'Pat Smith, deceased',
      items: [{ label: 'Name', reported: 'Pat Smith' }],
    },
    /could not tie/,
  ],
] as const)(
  'a trace that is not the applicant’s is no finding: %#',
  async ([entry, advice], { given }) => {
    const scene = await checking(given, [['SSN-TRACE']]);
    await scene.enter(0, entry);
    const result = await scene.result(0);
    expect(result).toMatchObject({
      outcome: 'UnableToVerify',
      summary: expect.stringMatching(advice),
    });
    expect(JSON.stringify(result)).not.toMatch(/Smith|Ferris|Houston/);
  },
);

test('a wrong date is refused at its own row', async ({ given }) => {
  const scene = await checking(given, [['SSN-TRACE']]);
  await expect(
    scene.enter(
      0,
      trace([{ name: 'Pat Smith' }, { ...OWN, firstSeen: '2020-05', lastSeen: '2019-01' }]),
    ),
  ).rejects.toMatchObject({ errors: { 'details.names.1.lastSeen': expect.any(Array) } });
});

test('a package adds counties, then names, until the limit, and offers the rest', async ({
  given,
}) => {
  const scene = await standard(given, 30);
  expect(scene.quote).toMatchObject({ emptyServices: [], possibleCharges: [{}, { cost: 30 }] });
  const { admin, params, customer } = scene;
  await admin.call(setTraceLimit, { params: { id: customer.id }, body: { limit: 500 } });
  for (const place of [1, 2]) await scene.enter(place, { outcome: 'Clear' });

  await scene.enter(
    0,
    trace([OWN, FORMER], [BOISE, TUCSON, RENO, HOUSTON, at('Denver', 'CO', '80202', 9)]),
  );

  expect(await scene.status()).toBe('InProgress');
  expect(await scene.added()).toEqual([
    ['Harris', null, 0],
    ['Washoe', null, 0],
    ['Pima', null, 0],
    [undefined, 'Alex Ferris', 12],
    [undefined, 'Alex Ferris', 6],
  ]);
  await scene.finish();
  expect((await admin.call(listReportVersions, { params })).items).toHaveLength(1);
  expect(await scene.report()).toMatch(
    /Not searched.*Ada, Idaho.*Harris, Texas as Alex Ferris.*spending limit/s,
  );
  expect(await scene.unsearched()).not.toContain('Denver');

  await admin.call(reopenProfile, { params });
  const { items } = await admin.call(getStreamline, { params });
  const offered = items.filter(({ kind }) => kind === 'ExceedsMax' || kind === 'RuleApplied');
  expect(offered.every(({ isFromTrace }) => isFromTrace)).toBe(true);
  const formerName = items.filter(
    ({ otherName, serviceNumber }) => otherName && serviceNumber === 'COUNTY',
  );
  expect(formerName.map(({ place }) => place)).toEqual([
    'Harris, Texas',
    'Washoe, Nevada',
    'Pima, Arizona',
  ]);
  await admin.call(acceptStreamline, { params, body: { keys: offered.map(({ key }) => key) } });
  expect(await scene.unsearched()).toContain('Ada, Idaho');
  await admin.call(transmitProfile, { params, body: { disclaimerAccepted: true } });
  expect(await scene.unsearched()).toBeUndefined();
});

test('without a limit nothing is added, the gap is warned of, and the report says so', async ({
  given,
}) => {
  const scene = await standard(given, null);
  expect(scene.quote).toMatchObject({
    emptyServices: ['County criminal search'],
    possibleCharges: [{}],
  });
  await scene.enter(0, trace([OWN], [HOUSTON]));
  expect(await scene.added()).toEqual([]);
  expect(await scene.unsearched()).toContain('County criminal search in Harris, Texas');
});

test('a court fee counts against the limit, even for an included order', async ({
  given,
  portal,
  onTestFinished,
}) => {
  const county = portal.db
    .selectFrom('services')
    .select('id')
    .where('serviceNumber', '=', 'COUNTY');
  const fee = {
    serviceId: county,
    jurisdiction: 'NV/Washoe',
    label: 'Court fee',
    amountCents: 1001,
  };
  await portal.db.insertInto('jurisdictionFees').values(fee).execute();
  onTestFinished(async () => {
    await portal.db
      .deleteFrom('jurisdictionFees')
      .where('jurisdiction', '=', 'NV/Washoe')
      .execute();
  });
  const scene = await standard(given, 10);
  await scene.enter(0, trace([OWN], [RENO, TUCSON]));
  expect(await scene.added()).toEqual([['Pima', null, 0]]);
  expect(await scene.unsearched()).toMatch(/Washoe.*spending limit/);
});

test('the place rules hold for what a trace finds', async ({ given }) => {
  const scene = await standard(given, 0);
  await scene.enter(0, trace([OWN], [at('Hartford', 'CT', '06103'), at('APO', 'AE', '09012')]));
  expect(await scene.added()).toEqual([[expect.stringMatching(/Hartford.*District/i), null, 0]]);
  expect(await scene.unsearched()).toBeUndefined();
});

test("after a trace with no data, the profile's own county is searched, or the report says that none was", async ({
  given,
}) => {
  const home = {
    type: 'Current',
    addressLine1: '1 Main St',
    city: 'Reno',
    state: 'NV',
    zipCode: '89501',
  };
  const [housed, bare] = [
    await standard(given, 0, { applicant: { lastName: 'Doe', addresses: [home] } }),
    await standard(given, 0),
  ];
  for (const scene of [housed, bare]) await scene.enter(0, trace([]));
  expect([await housed.added(), await housed.unsearched()]).toEqual([
    [['Washoe', null, 0]],
    undefined,
  ]);
  expect(await bare.unsearched()).toContain('were not run: County criminal search.');
});

test('a user who may not see other names gets none from a trace', async ({ given }) => {
  const scene = await standard(given, 12);
  await scene.enter(0, trace([OWN, FORMER], [HOUSTON]));
  await scene.finish();
  const { params } = scene;
  const permissions = CUSTOMER_PERMISSIONS.filter((one) => one !== 'Orders.ViewOtherNames');
  const { call } = await given.user(scene.customer, { permissions });
  const reads: unknown[] = [
    await call(getOrderResult, { params: await scene.at(0) }),
    await call(readReport, { params }),
    await pdfText(await call(printProfile, { params, query: {} })),
    await pdfText(await call(printReportVersion, { params: { ...params, version: 1 }, query: {} })),
    await call(getTimeline, { params, query: {} }),
  ];
  await scene.admin.call(reopenProfile, { params });
  reads.push(
    await call(getStreamline, { params }),
    await call(listOrderedServices, { params: { profileId: params.id } }),
  );
  expect(JSON.stringify(reads)).toContain('1 Houston Street');
  expect(JSON.stringify(reads)).not.toContain('Ferris');
});

test.for([
  [{ matchedOn: ['Ssn'] }, 'Released'],
  [{ matchedOn: ['Address', 'LicenseNumber'] }, 'NeedsReview'],
  [{ matchedOn: ['Ssn'], birthDateOnRecord: null }, 'NeedsReview'],
  [{ matchedOn: [], birthDateOnRecord: '1988-02-04' }, 'NeedsReview'],
  [{ matchedOn: ['Address'], birthDateOnRecord: '1950-11-30' }, 'Withheld'],
] as const)('a record under a traced name with %j', async ([record, verdict], { given }) => {
  const scene = await standard(given, 100);
  await scene.enter(0, trace([OWN, FORMER], [HOUSTON]));
  const records = [recordOf('Alex Ferris', record as never)];
  const { entry } = await scene.enter((await scene.orders()).length - 1, {
    outcome: 'Finding',
    records,
  });
  expect(entry!.decisions).toMatchObject([{ verdict }]);
});

test("only the customer's own administrator approves a limit, and that is audited", async ({
  given,
  portal,
}) => {
  const customer = await given.customer();
  const params = { id: customer.id };
  const [admin, staff] = [await given.admin(customer), await given.staff()];
  expect(await staff.call(getTraceLimit, { params })).toEqual({ limit: null, setAt: null });
  for (const { call } of [staff, await given.user(customer)])
    await expect(call(setTraceLimit, { params, body: { limit: 50 } })).rejects.toMatchObject({
      status: 403,
    });
  for (const limit of [-1, 0.001, 1000.01])
    await expect(admin.call(setTraceLimit, { params, body: { limit } })).rejects.toMatchObject({
      status: 422,
    });
  expect(await admin.call(setTraceLimit, { params, body: { limit: 49.99 } })).toMatchObject({
    limit: 49.99,
  });
  expect(
    await portal.db
      .selectFrom('auditEvents')
      .select(['actorId', 'details'])
      .where((row) =>
        row.and({ customerId: customer.id, action: 'customer.spending-limit-approved' }),
      )
      .execute(),
  ).toEqual([{ actorId: admin.id, details: { limitCents: 4999 } }]);
});

test('a trace that a dispute deleted leaves no gap behind, and does not come back', async ({
  given,
}) => {
  const ssn = newSsn();
  const first = await standard(given, null, { ssn });
  await first.enter(0, trace([OWN], [HOUSTON]));
  await first.finish();
  const { reviewer, params } = first;
  await reviewer.call(disputeProfiles, { body: { profileIds: [params.id] } });
  const { items, reportItems } = await reviewer.call(listProfileDisputes, { params });
  const resolve = (change: object) =>
    reviewer.call(resolveDispute, {
      params: { id: items[0]!.id },
      body: {
        changes: [{ key: reportItems[0]!.key, ...change }],
        explanation: 'Never lived there.',
      },
    } as never);
  await expect(
    resolve({ action: 'CorrectResult', outcome: 'Finding', summary: 'Misused' }),
  ).rejects.toMatchObject({ status: 422 });
  await resolve({ action: 'Delete' });
  expect(await first.report()).not.toMatch(/Houston Street|in Houston|Harris/);

  const [same, longer] = [await standard(given, 100, { ssn }), await standard(given, 100, { ssn })];
  await same.enter(0, trace([OWN], [HOUSTON]));
  expect(await same.result(0)).toMatchObject({ outcome: 'UnableToVerify' });
  expect(await longer.enter(0, trace([OWN], [HOUSTON, RENO]))).toMatchObject({
    awaitsReview: true,
  });
  expect([await same.added(), await longer.added()]).toEqual([[], []]);
});
