import { ASSESSED } from '../../../../test/support/fair-process.ts';
import { createAssessment } from '../../../contract/compliance/assessments/assessments.ts';
import {
  getAdverseOverview,
  scheduleAdverseAction,
} from '../../../contract/compliance/adverse-action/adverse-actions.ts';
import { visitorAt } from '../../../../test/support/applicants.ts';
import { drugTesting, labResult } from '../../../../test/support/drug-tests.ts';
import { expect, test } from '../../../../test/support/fixtures.ts';
import { onTestFinished } from 'vitest';
import { lettersTo } from '../../../../test/support/letters.ts';
import {
  getResults,
  requestSplitTest,
} from '../../../contract/compliance/applicant-site/results.ts';
import {
  disputeProfiles,
  listProfileDisputes,
  resolveDispute,
} from '../../../contract/compliance/disputes/disputes.ts';
import { getProfile } from '../../../contract/profiles/profiles/profile.ts';
import { recordSplitStep } from '../../../contract/screening/medical-review/medical-reviews.ts';
import { listReportVersions } from '../../../contract/screening/report-delivery/report-versions.ts';
import {
  approveAmendment,
  proposeAmendment,
  rejectAmendment,
} from '../../../contract/screening/work-queue/review.ts';
import { enterResult, takeOrder } from '../../../contract/screening/work-queue/work-queue.ts';
import { cancelProfile } from '../../../contract/screening/workflow/actions.ts';
import { storeReviewSample } from '../../catalog/legal-rules/queries.ts';
import { requireOrder } from '../../orders/orders/basket.ts';
import { before } from '../../platform/clock.ts';
import { storeOutcome } from '../release-gate/entries.ts';
import { settleReport } from '../release-gate/settle-report.ts';
import { loadOrderContext } from '../work-queue/order-context.ts';
import { withholdWaitingResults } from './upgrade.ts';

const POSITIVE = labResult('Positive', { substances: ['Amphetamines', 'Cocaine'] });
const REFUSED = { status: 422 };

test('a verified positive names only what was not explained, and its split specimen can undo it', async ({
  portal,
  given,
}) => {
  const scene = await drugTesting(portal, given);
  const { enter, verify, contact, result, emailAddress, officer, params, admin, profile } = scene;
  await enter(POSITIVE);
  expect(
    (await lettersTo(portal, officer.email)).map(({ text }) => text.includes(profile.name)),
  ).toEqual([false]);
  await expect(verify('Positive', { substances: ['Cocaine'] })).rejects.toMatchObject(REFUSED);
  await contact('Interviewed');
  await expect(verify('Positive')).rejects.toMatchObject(REFUSED);
  await verify('Positive', { substances: ['Cocaine'] });

  expect(await result()).toMatchObject({
    outcome: 'Finding',
    summary: 'Positive for Cocaine, as verified by a medical review officer.',
  });
  expect(JSON.stringify([await scene.work(), await scene.report()])).not.toMatch(
    /Amphetamines|pharmacy/,
  );
  expect((await lettersTo(portal, emailAddress)).at(-1)!.text).not.toMatch(/positive|cocaine/i);
  const donor = await visitorAt(portal, emailAddress);
  await expect(donor.call(requestSplitTest, { params })).rejects.toMatchObject({ status: 403 });
  await donor.passCode();
  const { letters, splitSpecimens } = await donor.call(getResults);
  expect(letters[0]!.details!.join(' ')).toMatch(/positive for: Cocaine.*split specimen/);
  expect(splitSpecimens).toEqual([{ orderId: params.id, isRequested: false }]);

  await donor.call(requestSplitTest, { params });
  expect(await scene.reviews()).toMatchObject([{ split: 'Requested' }]);
  await officer.call(recordSplitStep, {
    params: await scene.review(),
    body: { step: 'NotReconfirmed' },
  });
  expect(await result()).toMatchObject({
    outcome: 'UnableToVerify',
    details: { result: 'Canceled', substances: [] },
  });
  const versions = await admin.call(listReportVersions, { params: { id: profile.id } });
  expect(versions.items.map(({ reason }) => reason)).toEqual(['Corrected', 'Completed']);
  expect(await scene.reviews()).toEqual([]);
});

test('a donor who cannot be reached gets three attempts over a day', async ({ portal, given }) => {
  const { enter, verify, contact, result } = await drugTesting(portal, given);
  await enter(labResult('Adulterated'));
  for (const _ of [1, 2, 3]) await contact('NoAnswer');
  await expect(verify('Adulterated')).rejects.toMatchObject(REFUSED);
  await expect(verify('Negative')).rejects.toMatchObject(REFUSED);
  portal.clock.advance({ hours: 24 });
  await contact('LeftMessage');
  await verify('Adulterated');
  expect(await result()).toMatchObject({
    outcome: 'Finding',
    summary: expect.stringMatching(/^Refusal/),
  });
  await expect(verify('Canceled')).rejects.toMatchObject({ status: 409 });
});

test('an invalid specimen is never negative, and reads like any canceled test', async ({
  portal,
  given,
}) => {
  const { enter, verify, result } = await drugTesting(portal, given);
  await enter(labResult('Invalid'));
  await expect(verify('Negative')).rejects.toMatchObject(REFUSED);
  await verify('Canceled');
  expect(await result()).toMatchObject({
    outcome: 'UnableToVerify',
    details: { result: 'Canceled' },
  });
});

test('a later negative cannot pass over a result that waits, and setting it aside frees the order', async ({
  portal,
  given,
}) => {
  const { enter, verify, order, say, researcher, params } = await drugTesting(portal, given, {
    hasVendor: true,
  });
  await enter(POSITIVE);
  await say('order.failed');
  await researcher.call(takeOrder, { params });
  const retype = () => researcher.call(enterResult, { params, body: labResult('Negative') });
  expect(await retype()).toMatchObject({ result: null, entry: null, isOwnEntryWithOfficer: true });
  await verify('SetAside');
  expect((await order()).outcome).toBeNull();
  await retype();
  expect((await order()).outcome).toBe('Clear');
});

test('only the officer amends a result to or from a positive', async ({ portal, given }) => {
  const { enter, verify, contact, result, researcher, colleague, params, work } = await drugTesting(
    portal,
    given,
  );
  const amend = (body: object) =>
    researcher.call(proposeAmendment, {
      params,
      body: { ...body, reason: 'The laboratory sent another page' },
    });
  await enter(labResult('Negative'));
  const [earlier] = (await amend(labResult('Dilute'))).amendments;
  await colleague.call(rejectAmendment, { params: { ...params, amendmentId: earlier!.id } });
  await amend(POSITIVE);
  const [waiting] = (await amend(labResult('Canceled'))).amendments;
  expect(await result()).toMatchObject({ outcome: 'Clear' });
  await contact('Declined');
  await verify('Positive', { substances: ['Cocaine'] });
  await expect(
    colleague.call(approveAmendment, { params: { ...params, amendmentId: waiting!.id } }),
  ).rejects.toMatchObject({ status: 409 });

  await amend(labResult('Negative'));
  expect(await work()).toMatchObject({ hasAmendment: false, result: { outcome: 'Finding' } });
  await verify('Negative');
  expect(await result()).toMatchObject({ outcome: 'Clear' });
});

test("a dispute's correction cannot report a positive", async ({ portal, given }) => {
  const { enter, researcher, profile, params } = await drugTesting(portal, given);
  await enter(labResult('Negative'));
  const key = String(params.id);
  await researcher.call(disputeProfiles, { body: { profileIds: [profile.id] } });
  const [dispute] = (await researcher.call(listProfileDisputes, { params: { id: profile.id } }))
    .items;
  const correct = (outcome: Outcome, summary: string) =>
    researcher.call(resolveDispute, {
      params: { id: dispute!.id },
      body: {
        changes: [{ action: 'CorrectResult', key, outcome, summary }],
        explanation: 'We asked the laboratory.',
      },
    });
  await expect(correct('Finding', 'Failed')).rejects.toMatchObject(REFUSED);
  await expect(correct('Clear', 'Positive')).rejects.toMatchObject(REFUSED);
  await correct('UnableToVerify', "The specimen was someone else's.");
});

test('a canceled order releases nothing', async ({ portal, given }) => {
  const { enter, verify, admin, profile, reviews } = await drugTesting(portal, given);
  await enter(POSITIVE);
  await admin.call(cancelProfile, {
    params: { id: profile.id },
    body: { invoiceCustomer: false, authorizedBy: 'Pat' },
  });
  await expect(verify('Negative')).rejects.toMatchObject(REFUSED);
  expect(await reviews()).toMatchObject([{ isOrderCanceled: true }]);
  await verify('SetAside');
  expect(await reviews()).toEqual([]);
});

test('a share of negatives goes to the officer too, so that a wait proves nothing', async ({
  portal,
  given,
}) => {
  const { enter, verify, order } = await drugTesting(portal, given);
  await storeReviewSample(portal.db, 100);
  onTestFinished(() => storeReviewSample(portal.db, 0));
  await enter(labResult('Negative'));
  expect(await order()).toMatchObject({ outcome: null, collection: { stage: 'AtLaboratory' } });
  await verify('Negative', { note: null });
  expect((await order()).outcome).toBe('Clear');
});

test('text that an earlier release left in review moves to the officer at the start', async ({
  portal,
  given,
}) => {
  const { params, profile, work, reviews, admin } = await drugTesting(portal, given);
  await portal.system.transaction(async (ctx) => {
    const context = await loadOrderContext(ctx, await requireOrder(ctx.db, params.id));
    await storeOutcome(
      ctx,
      context,
      { outcome: 'Finding', summary: 'THC', items: [] },
      'NeedsApproval',
    );
    await settleReport(ctx, profile);
  });
  await withholdWaitingResults(portal.system);
  expect(await work()).toMatchObject({ entry: null, awaitsReview: false });
  expect(await reviews()).toHaveLength(1);
  expect((await admin.call(getProfile, { params: { id: profile.id } })).status).toBe('InProgress');
});

test('a final notice waits for the test of the split specimen', async ({ portal, given }) => {
  const scene = await drugTesting(portal, given);
  const { admin, officer } = scene;
  const params = { id: scene.profile.id };
  await scene.enter(POSITIVE);
  await scene.contact('Interviewed');
  await scene.verify('Positive', { substances: ['Cocaine'] });
  const overview = () => admin.call(getAdverseOverview, { params });
  const itemKeys = (await overview()).items.map(({ key }) => key);
  await admin.call(createAssessment, {
    params,
    body: { kind: 'Assessment', fieldValues: ASSESSED },
  });
  await admin.call(scheduleAdverseAction, { params, body: { itemKeys } });
  await portal.runJobs();
  portal.clock.advance({ days: 40 });
  async function after(step: 'Requested' | 'Reconfirmed') {
    await officer.call(recordSplitStep, { params: await scene.review(), body: { step } });
    await portal.runWorker('advance-adverse-action', { profileId: params.id });
    await portal.runJobs();
    return (await overview()).current;
  }
  expect(await after('Requested')).toMatchObject({ status: 'Waiting', holds: ['SplitSpecimen'] });
  expect(await after('Reconfirmed')).toMatchObject({ status: 'Completed' });
});

test('a laboratory is owed its cost though the review outlasts its days', async ({
  portal,
  given,
}) => {
  const { enter, contact, verify, params } = await drugTesting(portal, given, { hasVendor: true });
  await enter(POSITIVE);
  const startedAt = before(portal.clock.now(), { days: 9 });
  await portal.db
    .updateTable('vendorOrders')
    .set({ quotedCents: 2150, startedAt, dueOn: startedAt.slice(0, 10) })
    .where('orderId', '=', params.id)
    .execute();
  const attempt = portal.db
    .selectFrom('vendorOrders')
    .select(['ending', 'costCents'])
    .where('orderId', '=', params.id);
  await portal.runWorker('withdraw-from-silent');
  expect(await attempt.execute()).toEqual([{ ending: 'Silent', costCents: 0 }]);

  await contact('Interviewed');
  await verify('Positive', { substances: ['Cocaine'] });
  expect(await attempt.execute()).toEqual([{ ending: 'Answered', costCents: 2150 }]);
});
