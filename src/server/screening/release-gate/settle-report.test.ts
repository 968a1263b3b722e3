import { expect, test } from '../../../../test/support/fixtures.ts';
import { chargeOf, recordOf, yearsAgo } from '../../../../test/support/records.ts';
import { screening } from '../../../../test/support/screening.ts';
import type { Charge } from '../../../contract/orders/orders/records.ts';
import * as edit from '../../../contract/profiles/profiles/edit.ts';
import {
  downloadSharedReport,
  emailProfiles,
} from '../../../contract/screening/report-delivery/email.ts';
import { printReportVersion } from '../../../contract/screening/report-delivery/report-versions.ts';
import {
  approveAmendment,
  proposeAmendment,
  rejectAmendment,
} from '../../../contract/screening/work-queue/review.ts';
import { listQueue } from '../../../contract/screening/work-queue/work-queue.ts';
import { reopenProfile } from '../../../contract/screening/workflow/actions.ts';

const withCharge = (charge: Partial<Charge>) => ({
  filedOn: yearsAgo(2),
  charges: [chargeOf(charge)],
});
const PENDING = withCharge({ disposition: 'Pending', disposedOn: null });
const OLD = { charges: [chargeOf({ disposedOn: yearsAgo(8) })] };

test("the county's dismissal replaces a pending charge that was released, and the customer is told", async ({
  given,
  portal,
}) => {
  const { enter, report, outcomes, versions, admin, emailAddress } = await screening(given, {
    orders: 2,
  });
  await enter(0, PENDING);
  await portal.runJobs();
  expect(await report()).toContain('Pending');

  await enter(1, {
    ...withCharge({ disposition: 'Dismissed' }),
    court: 'Harris Co. Ct.',
    caseNumber: 'cr 01001',
  });
  await portal.runJobs();

  const text = await report();
  expect([
    text.match(/Petty theft/g)?.length,
    /Dismissed/.test(text),
    /Pending/.test(text),
  ]).toEqual([1, true, false]);
  expect(await outcomes()).toEqual(['Finding', 'Finding']);
  expect(await versions()).toMatchObject([
    {
      reason: 'Completed',
      overallResult: 'Finding',
      rulePack: expect.any(String),
      places: ['Federal law', 'Texas (job location)'],
    },
  ]);
  expect(
    portal.mail.filter(
      ({ to, subject }) => to === admin.email && subject.startsWith('A report has changed'),
    ),
  ).toHaveLength(1);
  expect(portal.mail.filter(({ to }) => to === emailAddress)).toHaveLength(1);
});

test('copies that disagree take the released one back, until one review settles both orders', async ({
  given,
}) => {
  const { enter, approve, report, outcomes, status } = await screening(given, { orders: 2 });
  await enter(0, withCharge({ level: 'Felony' }));

  const { entry, awaitsReview } = await enter(1, withCharge({}));

  expect([awaitsReview, await status(), await outcomes()]).toEqual([
    true,
    'InReview',
    ['InReview', null],
  ]);
  expect(await report()).toContain('Not complete');
  expect(await report()).not.toMatch(/Petty theft|Clear/);
  expect(entry!.decisions).toMatchObject([
    { questions: ['Copies'], otherCopies: [{ charges: [{ level: 'Felony' }] }] },
  ]);
  await expect(approve(1, {})).rejects.toMatchObject({ errors: { copies: [expect.any(String)] } });
  await expect(approve(1, { copies: [{ record: 0, confirmedId: 2 ** 30 }] })).rejects.toMatchObject(
    {
      status: 422,
    },
  );

  await approve(1, { copies: [{ record: 0, confirmedId: entry!.records[0]!.id }] });

  expect(await status()).toBe('Completed');
  expect(await report()).toMatch(/Petty theft Misdemeanor/);
  expect(await report()).not.toContain('Felony');
});

test.for([
  [{ status: 'Released', releasedOn: yearsAgo(2) }, 'Finding'],
  [{ status: 'Released', releasedOn: yearsAgo(8) }, 'Clear'],
  [{ status: 'InCustody' }, 'Finding'],
  [{ status: 'NotServed' }, 'Clear'],
] as const)(
  "a reviewer's word on a prison sentence decides: %j is %s",
  async ([custody, outcome], { given }) => {
    const { enter, approve } = await screening(given, { state: 'CA' });
    await enter(0, {
      charges: [chargeOf({ disposedOn: yearsAgo(10), sentence: '15 years in prison' })],
    });
    expect((await approve(0, { custody: [{ record: 0, custody }] })).result).toMatchObject({
      outcome,
    });
  },
);

test('a reduced charge is not taken without the lesser one', async ({ given }) => {
  const { enter } = await screening(given, { state: 'CA' });
  await expect(enter(0, withCharge({ disposition: 'Reduced' }))).rejects.toMatchObject({
    errors: { 'records.0.charges.0.disposition': ['Add the lesser charge, and how it ended'] },
  });
});

test('a Texas report reopened as a California job loses its old conviction, and its first version is withdrawn', async ({
  given,
}) => {
  const { enter, order, report, versions, admin, params } = await screening(given);
  await enter(0, OLD);
  await admin.call(reopenProfile, { params });
  await admin.call(edit.updateJob, { params, body: { jobLocation: { state: 'CA' } } });

  await order(1);

  expect(await report()).not.toContain('Petty theft');
  expect(await versions()).toMatchObject([
    { reason: 'Corrected', overallResult: 'Incomplete' },
    { isWithdrawn: true },
  ]);
  await expect(
    admin.call(printReportVersion, { params: { ...params, version: 1 } }),
  ).rejects.toThrow(/withdrawn/);
  await enter(1);
  expect(await report()).toMatch(
    /Version 3 Clear.*Rules applied Federal law; California \(job location\)/,
  );
});

test("a corrected birth date drops the namesake's record, and the old search does not read Clear", async ({
  given,
}) => {
  const { enter, order, report, outcomes, admin, params } = await screening(given);
  await enter(0, {});
  await admin.call(reopenProfile, { params });
  await admin.call(edit.updateDetails, { params, body: { birthDate: '1991-11-23' } });
  await order(1);
  await enter(1);

  expect(await outcomes()).toEqual(['UnableToVerify', 'Clear']);
  expect(await report()).toMatch(/Could not be verified: 1.*does not cover the subject/);
  expect(await report()).not.toContain('Petty theft');
});

test('a wrong job location is corrected while searches run, and none starts again', async ({
  given,
}) => {
  const { enter, work, outcomes, reviewer, params } = await screening(given, {
    orders: 2,
    state: 'CA',
  });
  await enter(0, OLD);
  const correct = (jobLocation: object) =>
    reviewer.call(edit.correctIdentity, {
      params,
      body: { jobLocation, reason: 'The offer letter' },
    });
  expect(await outcomes()).toEqual(['Clear', null]);

  await expect(correct({ city: 'Austin' })).rejects.toMatchObject({ status: 422 });
  await correct({ state: 'TX' });

  expect(await outcomes()).toEqual(['Finding', null]);
  expect((await work(1)).places).toContain('Texas (job location)');
});

test('a wrong job location is corrected on a finished report, without a new order', async ({
  given,
}) => {
  const { enter, report, versions, status, reviewer, params } = await screening(given);
  await enter(0, OLD);
  const moveTo = (state: string) =>
    reviewer.call(edit.correctIdentity, {
      params,
      body: { jobLocation: { state }, reason: 'The offer letter' },
    });

  await moveTo('OH');
  expect(await report()).toMatch(/Version 2 Corrected.*Ohio \(job location\).*theft/);
  await moveTo('CA');

  expect(await report()).toMatch(/Version 3 Corrected.*Clear.*California \(job location\)/);
  expect(await report()).not.toContain('Petty theft');
  expect((await versions()).map(({ isWithdrawn }) => isWithdrawn)).toEqual([false, true, true]);
  expect(await status()).toBe('Completed');
});

test('a mistake is amended with a second person, and the emailed link then says withdrawn', async ({
  given,
  portal,
  stranger,
}) => {
  const {
    enter,
    report,
    versions,
    at,
    researcher,
    reviewer,
    admin,
    params,
    emailAddress,
    customer,
  } = await screening(given);
  await enter(0, withCharge({ level: 'Felony' }));
  await admin.call(emailProfiles, {
    body: { profileIds: [params.id], recipientKind: 'Applicant' },
  });
  await portal.runJobs();
  const [, token] = /shared-report#(\S+)/.exec(
    portal.mail.findLast(({ to }) => to === emailAddress)!.text,
  )!;
  const open = () => stranger.call(downloadSharedReport, { body: { token: token! } });
  const records = [
    {
      ...recordOf('Alex Doe', { ...withCharge({}), caseNumber: 'CR-2002' }),
      birthDateOnRecord: null,
      birthDateMatches: true,
    },
  ];
  const propose = () =>
    researcher.call(proposeAmendment, {
      params: at(0),
      body: { outcome: 'Finding', records, reason: 'Wrong line' },
    });

  const withdrawn = { params: { ...at(0), amendmentId: (await propose()).amendments[0]!.id } };
  await expect(propose()).rejects.toThrow(/waiting already/);
  await expect(
    (await given.staff({ permissions: ['Operations.Fulfil'] })).call(rejectAmendment, withdrawn),
  ).rejects.toMatchObject({ status: 403 });
  await researcher.call(rejectAmendment, withdrawn);
  const request = { params: { ...at(0), amendmentId: (await propose()).amendments[0]!.id } };
  await expect(researcher.call(approveAmendment, request)).rejects.toThrow(/second person/);
  expect(
    (
      await reviewer.call(listQueue, {
        query: { 'Filter.View': 'Review', 'Filter.CustomerIds': [customer.id] },
      })
    ).items,
  ).toMatchObject([{ hasAmendment: true }]);
  expect(await report()).toContain('Felony');
  await open();

  await reviewer.call(approveAmendment, request);

  expect(await report()).toMatch(/Version 2 Corrected.*CR-2002.*Misdemeanor/);
  expect(await report()).not.toMatch(/Felony|CR-1001|Wrong line/);
  expect(await versions()).toMatchObject([{ isWithdrawn: false }, { isWithdrawn: true }]);
  await expect(open()).rejects.toMatchObject({ status: 410, code: 'ReportWithdrawn' });
  await expect(reviewer.call(approveAmendment, request)).rejects.toMatchObject({ status: 409 });
});

test('an amendment that raises a question withdraws a clear report until it is answered', async ({
  given,
}) => {
  const { enter, approve, report, at, researcher, reviewer } = await screening(given);
  await enter(0);
  const body = {
    outcome: 'Finding' as const,
    records: [recordOf('Alex Doe Sr')],
    reason: 'Missed a case',
  };
  const { amendments } = await researcher.call(proposeAmendment, { params: at(0), body });

  const { allowedActions } = await reviewer.call(approveAmendment, {
    params: { ...at(0), amendmentId: amendments[0]!.id },
  });

  expect(allowedActions).toContain('Review');
  expect(await report()).toMatch(/Version 2 Corrected.*Not complete.*In review/);
  await approve(0, { identities: [{ record: 0, isSubject: true }] });
  expect(await report()).toMatch(/Version 3 .*Petty theft/);
});

test('a profile is not finished before its orders, though its last result began to arrive first', async ({
  portal,
  given,
}) => {
  const customer = await given.customer();
  const { id, orders } = await given.transmitted(customer, ['FEDERAL', 'SEX-OFFENDER']);
  portal.clock.advance({ minutes: 2 });
  await given.result(orders[0]!);
  portal.clock.advance({ minutes: -1 });
  await given.result(orders[1]!);

  const first = portal.db
    .selectFrom('orders')
    .select('completedAt')
    .where('id', '=', orders[0]!.id);
  const profile = portal.db.selectFrom('profiles').select('completedAt').where('id', '=', id);
  expect(await profile.execute()).toEqual(await first.execute());
});
