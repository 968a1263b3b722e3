import { expect } from 'vitest';
import { test } from '../../../../test/support/fixtures.ts';
import { pdfText } from '../../../../test/support/pdf-text.ts';
import { adopt, confirmed } from '../../../../test/support/policies.ts';
import { startReceiver } from '../../../../test/support/receiver.ts';
import { yearsAgo } from '../../../../test/support/records.ts';
import { applicantWithRecord } from '../../../../test/support/rights.ts';
import { screening } from '../../../../test/support/screening.ts';
import { listCustomProfileStatuses } from '../../../contract/accounts/customers/folders.ts';
import {
  cancelAdverseAction,
  getAdverseOverview,
  scheduleAdverseAction,
} from '../../../contract/compliance/adverse-action/adverse-actions.ts';
import { listProfileDisputes } from '../../../contract/compliance/disputes/disputes.ts';
import { createWebhook } from '../../../contract/integrations/webhooks/webhooks.ts';
import { getOrderResult } from '../../../contract/orders/orders/orders.ts';
import { CUSTOMER_PERMISSIONS } from '../../../contract/platform/permissions.ts';
import { decideReports, listDecisions } from '../../../contract/profiles/decisions/decisions.ts';
import { updateEligibility } from '../../../contract/profiles/profiles/edit.ts';
import { getProfile } from '../../../contract/profiles/profiles/profile.ts';
import {
  createPolicy,
  getPolicyJudgment,
  getPolicyOutcomes,
  listUndecided,
  previewPolicy,
  publishPolicy,
  stopPolicy,
} from '../../../contract/screening/policies/policies.ts';
import { STARTING_POLICIES } from '../../../contract/screening/policies/starting-policies.ts';
import { emailProfiles } from '../../../contract/screening/report-delivery/email.ts';
import { printReportVersion } from '../../../contract/screening/report-delivery/report-versions.ts';
import { readReport } from '../../../contract/screening/report/report.ts';
import { printProfile } from '../../../contract/screening/workflow/actions.ts';

const TICKET = { caseNumber: 'TR-1', charges: [confirmed('Speeding', { level: 'Infraction' })] };
const THEFT = { caseNumber: 'CR-2', charges: [confirmed('Theft')] };
const { General } = STARTING_POLICIES;

type Scene = Awaited<ReturnType<typeof screening>>;
const judgmentOf = async ({ admin, params }: Scene) =>
  (await admin.call(getPolicyJudgment, { params })).judgment;
const decisionsOf = async ({ admin, params }: Scene) =>
  (await admin.call(listDecisions, { params })).items;
const waitingOf = async ({ admin }: Scene, needsPerson = true) =>
  (await admin.call(listUndecided, { query: { 'Filter.NeedsPerson': needsPerson } })).items;
const approve = async ({ admin, params }: Scene, reportVersion: number) =>
  (
    await admin.call(decideReports, {
      body: {
        verdict: 'Approved',
        reason: 'Long ago',
        reports: [{ profileId: params.id, reportVersion }],
      },
    })
  ).items[0]!;

test('a preview shows what would change, and publishing judges the reports that wait', async ({
  given,
}) => {
  const scene = await screening(given);
  const { admin, customer } = scene;
  await scene.enter(0, TICKET);
  await given.completed(customer);
  const { id, revision } = await admin.call(createPolicy, {
    body: { customerId: customer.id, terms: General },
  });

  expect(
    await admin.call(previewPolicy, { params: { id }, body: { terms: General } }),
  ).toMatchObject({
    before: { meets: 1, needsPerson: 1 },
    after: { meets: 2, needsPerson: 0 },
    byCause: [{ name: 'Infractions', meets: 1 }],
    changes: [{ profileId: scene.params.id, outcome: 'MeetsPolicy' }],
  });
  expect([await judgmentOf(scene), (await waitingOf(scene)).length]).toEqual([null, 1]);

  const publishing = { params: { id }, body: { revision, terms: General } };
  await admin.call(publishPolicy, publishing);

  expect(await judgmentOf(scene)).toMatchObject({
    policy: 'General, version 1',
    outcome: 'MeetsPolicy',
    reasons: [{ effect: 'Ignore', cause: 'Infractions' }],
  });
  expect([(await waitingOf(scene)).length, (await waitingOf(scene, false)).length]).toEqual([0, 2]);
  expect((await admin.call(getPolicyOutcomes, { params: { id } })).byPosition).toEqual([
    { name: 'No position', meets: 2, needsPerson: 0 },
  ]);
  await expect(admin.call(publishPolicy, publishing)).rejects.toMatchObject({
    code: 'StaleVersion',
  });
  await expect(adopt(admin, customer.id)).rejects.toThrow(/covers some of the same reports/);
  await admin.call(stopPolicy, { params: { id } });
  expect(await judgmentOf(scene)).toBeNull();
});

test.for([
  ['Clear', [], true],
  ['Clear', [TICKET], false],
  ['MeetsPolicy', [TICKET], true],
  ['MeetsPolicy', [TICKET, THEFT], false],
  ['Nothing', [], false],
] as const)(
  'a policy that passes %s approves by itself: %#',
  async ([passes, finds, isApproved], { given }) => {
    const scene = await screening(given);
    await adopt(scene.admin, scene.customer.id, { ...General, passes });
    await scene.enter(0, ...(finds as never[]));
    expect(await decisionsOf(scene)).toMatchObject(
      isApproved
        ? [
            {
              verdict: 'Approved',
              label: 'Eligible',
              decidedBy: null,
              policy: 'General, version 1',
            },
          ]
        : [],
    );
  },
);

test('the narrowest policy applies', async ({ given }) => {
  const scene = await screening(given, { applicant: { jobPosition: 'Bus driver' } });
  for (const terms of [
    {},
    { name: 'Texas', states: ['TX'] },
    { name: 'Buses', positions: ['bus DRIVER'] },
    { name: 'Ohio buses', positions: ['Bus driver'], states: ['OH'] },
  ])
    await adopt(scene.admin, scene.customer.id, { ...General, ...terms });
  await scene.enter(0);
  expect((await judgmentOf(scene))!.policy).toBe('Buses, version 1');
});

test('a decision is on one version: a correction asks for another, and the hiring system hears of each', async ({
  given,
  portal,
}) => {
  const scene = await applicantWithRecord(given, portal);
  const { admin, params, customer } = scene;
  const receiver = await startReceiver();
  await admin.call(createWebhook, {
    body: { customerId: customer.id, name: 'ATS', url: receiver.url, events: ['decision.made'] },
  });
  expect(await approve(scene, 1)).toMatchObject({ succeeded: true });
  expect([
    (await admin.call(getProfile, { params })).eligibility?.name,
    await waitingOf(scene),
  ]).toEqual(['Eligible', []]);

  await scene.dispute();
  await scene.close('Delete');

  expect((await admin.call(getProfile, { params })).eligibility).toBeNull();
  expect(await waitingOf(scene, false)).toMatchObject([{ reportVersion: 2 }]);
  expect(await approve(scene, 1)).toMatchObject({
    succeeded: false,
    reasons: [expect.stringMatching(/has changed/)],
  });
  const { items: labels } = await admin.call(listCustomProfileStatuses, { query: {} });
  await admin.call(updateEligibility, { params, body: { eligibilityId: labels[2]!.id } });
  expect(await decisionsOf(scene)).toMatchObject([
    { reportVersion: 2, verdict: 'Declined', label: 'Not eligible' },
    {
      reportVersion: 1,
      verdict: 'Approved',
      reason: 'Long ago',
      decidedBy: `Test ${admin.lastName}`,
    },
  ]);
  await portal.runJobs();
  expect(receiver.received.map(({ body }) => JSON.parse(body).data)).toMatchObject([
    { profileId: params.id, reportVersion: 1, verdict: 'Approved' },
    { reportVersion: 2, verdict: 'Declined' },
  ]);
});

test('adverse action is a decision, and cannot rest on what the place bars', async ({ given }) => {
  const scene = await screening(given, {
    applicant: { jobLocation: { state: 'CA', city: 'San Francisco' } },
  });
  const { admin, params } = scene;
  const old = {
    caseNumber: 'CR-3',
    filedOn: yearsAgo(9),
    charges: [
      confirmed('Robbery', { level: 'Felony', disposedOn: yearsAgo(8), releasedOn: yearsAgo(2) }),
    ],
  };
  await scene.enter(0, THEFT, old);
  const { items } = await admin.call(getAdverseOverview, { params });
  expect(items.map(({ bar }) => bar)).toEqual([
    null,
    'An employer in San Francisco may not weigh a felony over 7 years old',
  ]);
  await expect(
    admin.call(scheduleAdverseAction, { params, body: { itemKeys: [items[1]!.key] } }),
  ).rejects.toMatchObject({ status: 422 });

  const texan = await screening(given);
  await texan.enter(0, old);
  const itemKeys = (await texan.admin.call(getAdverseOverview, { params: texan.params })).items.map(
    ({ key }) => key,
  );
  await texan.admin.call(scheduleAdverseAction, { params: texan.params, body: { itemKeys } });
  expect([await waitingOf(texan), (await approve(texan, 1)).succeeded]).toEqual([[], false]);
  await texan.admin.call(cancelAdverseAction, { params: texan.params });
  expect((await decisionsOf(texan)).map(({ verdict }) => verdict)).toEqual(['Open', 'PreAdverse']);
  expect(await waitingOf(texan)).toHaveLength(1);
});

test('an ignored item reaches no recruiter by any read, from the moment of its release', async ({
  given,
}) => {
  const scene = await screening(given, { orders: 2 });
  const { admin, customer, params } = scene;
  const { id } = await adopt(admin, customer.id, { ...General, hidesIgnored: true });
  const recruiter = await given.user(customer, { permissions: CUSTOMER_PERMISSIONS });
  const seenBy = async ({ call }: Client, isIssued = true) =>
    JSON.stringify([
      await call(getOrderResult, { params: scene.at(0) }),
      await call(readReport, { params }),
      await call(getPolicyJudgment, { params }),
      await call(getAdverseOverview, { params }),
      await call(listProfileDisputes, { params }),
      await pdfText(await call(printProfile, { params, query: {} })),
      isIssued &&
        (await pdfText(
          await call(printReportVersion, { params: { ...params, version: 1 }, query: {} }),
        )),
    ]);

  await scene.enter(0, TICKET, THEFT);
  expect(await seenBy(recruiter, false)).not.toMatch(/Speeding|TR-1|tr1/);
  await scene.enter(1);

  expect(await seenBy(recruiter)).not.toMatch(/Speeding|TR-1|tr1/);
  expect(await seenBy(recruiter)).toContain('CR-2');
  expect(await seenBy(admin)).toContain('Speeding');
  const emailing = { profileIds: [params.id], recipientKind: 'Applicant' as const };
  expect((await recruiter.call(emailProfiles, { body: emailing })).items).toMatchObject([
    { succeeded: false, reasons: [expect.stringMatching(/administrator/)] },
  ]);
  await admin.call(stopPolicy, { params: { id } });
  expect(await seenBy(recruiter)).toContain('Speeding');
});

test("a hidden ticket does not hide another court's case of the same number", async ({ given }) => {
  const scene = await screening(given);
  await adopt(scene.admin, scene.customer.id, { ...General, hidesIgnored: true });
  const recruiter = await given.user(scene.customer, { permissions: CUSTOMER_PERMISSIONS });
  await scene.enter(
    0,
    { ...TICKET, court: 'Bexar County Court' },
    { ...THEFT, court: 'Harris County Court', caseNumber: TICKET.caseNumber },
  );
  const seen = JSON.stringify(await recruiter.call(readReport, { params: scene.params }));
  expect([seen.includes('Theft'), seen.includes('Speeding')]).toEqual([true, false]);
});
