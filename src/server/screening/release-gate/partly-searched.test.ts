import { adopt } from '../../../../test/support/policies.ts';
import { listDecisions } from '../../../contract/profiles/decisions/decisions.ts';
import { STARTING_POLICIES } from '../../../contract/screening/policies/starting-policies.ts';
import { readReport } from '../../../contract/screening/report/report.ts';
import { listReportVersions } from '../../../contract/screening/report-delivery/report-versions.ts';
import { reopenProfile, transmitProfile } from '../../../contract/screening/workflow/actions.ts';
import {
  acceptStreamline,
  DEFAULT_RULES,
  getStreamline,
} from '../../../contract/catalog/services/streamline.ts';
import { listOrderedServices } from '../../../contract/orders/orders/orders.ts';
import { enterResult, takeOrder } from '../../../contract/screening/work-queue/work-queue.ts';
import { getProfile } from '../../../contract/profiles/profiles/profile.ts';
import { listProfiles } from '../../../contract/profiles/search/list.ts';
import { getPolicyJudgment, listUndecided } from '../../../contract/screening/policies/policies.ts';
import { expect } from 'vitest';
import { test } from '../../../../test/support/fixtures.ts';
import { at, HOUSTON, OWN, standard, trace } from '../../../../test/support/traces.ts';

test.for([
  [0, 1],
  [null, 0],
] as const)(
  'a policy passes a clear report only if nothing is left unsearched: %j',
  async ([limit, passed], { given }) => {
    const scene = await standard(given, limit);
    await adopt(scene.admin, scene.customer.id, { ...STARTING_POLICIES.General, passes: 'Clear' });
    await scene.enter(0, trace([OWN], [HOUSTON]));
    await scene.finish();
    expect((await scene.admin.call(listDecisions, { params: scene.params })).items).toHaveLength(
      passed,
    );
  },
);

test('a report is partly searched, wherever its result shows, until the searches are run', async ({
  given,
}) => {
  const scene = await standard(given, null);
  const { admin, params } = scene;
  const listed = async (result: 'Clear' | 'PartlySearched') =>
    (await admin.call(listProfiles, { query: { 'Filter.Results': [result] } })).totalCount;
  const shown = async () => ({
    profile: (await admin.call(getProfile, { params })).result,
    report: (await admin.call(readReport, { params })).summary.title,
    versions: (await admin.call(listReportVersions, { params })).items.map(
      (one) => one.overallResult,
    ),
    listed: [await listed('Clear'), await listed('PartlySearched')],
    toApproveAtOnce: (await admin.call(listUndecided, { query: { 'Filter.NeedsPerson': false } }))
      .totalCount,
  });
  // The trace comes last, so that one transaction finds the gap and issues the report.
  for (const place of [1, 2]) await scene.enter(place, { outcome: 'Clear' });
  await scene.enter(0, trace([OWN], [HOUSTON]));
  expect(await shown()).toEqual({
    profile: 'PartlySearched',
    report: 'Partly searched',
    versions: ['PartlySearched'],
    listed: [0, 1],
    toApproveAtOnce: 0,
  });

  await admin.call(reopenProfile, { params });
  const keys = (await admin.call(getStreamline, { params })).items
    .filter(({ isRecommended }) => isRecommended)
    .map(({ key }) => key);
  await admin.call(acceptStreamline, { params, body: { keys } });
  await admin.call(transmitProfile, { params, body: { disclaimerAccepted: true } });
  await scene.finish();
  expect(await shown()).toEqual({
    profile: 'Clear',
    report: 'Clear',
    versions: ['Clear', 'PartlySearched'],
    listed: [1, 0],
    toApproveAtOnce: 1,
  });
});

test('no policy is met while searches are left out', async ({ given }) => {
  const scene = await standard(given, null);
  const { admin, params, customer } = scene;
  await adopt(admin, customer.id, { ...STARTING_POLICIES.General, passes: 'MeetsPolicy' });
  await scene.enter(0, trace([OWN], [HOUSTON]));
  await scene.finish();
  expect((await admin.call(getPolicyJudgment, { params })).judgment).toMatchObject({
    outcome: 'NeedsPerson',
    reasons: [{ effect: 'Person', item: expect.stringContaining('were not run') }],
  });
  expect(
    (await admin.call(listUndecided, { query: { 'Filter.NeedsPerson': true } })).items,
  ).toMatchObject([{ id: params.id, result: 'PartlySearched' }]);
});

test("a statewide search in place of New York's counties leaves no gap in another state", async ({
  given,
  portal,
  onTestFinished,
}) => {
  const services = await portal.db.selectFrom('services').selectAll().execute();
  const [pack, statewide] = ['PKG-STANDARD', 'STATEWIDE'].map((number) =>
    services.find(({ serviceNumber }) => serviceNumber === number)!,
  );
  const setRules = async (streamline: object | null) => {
    await portal.db
      .updateTable('services')
      .set({ streamline: streamline && JSON.stringify(streamline) } as never)
      .where('id', '=', pack!.id)
      .execute();
  };
  await setRules({ ...DEFAULT_RULES, statewideStates: ['NY'], statewideServiceId: statewide!.id });
  onTestFinished(() => setRules(pack!.streamline));
  const homes = [
    {
      type: 'Current',
      addressLine1: '1 Houston Street',
      city: 'Houston',
      state: 'TX',
      zipCode: '77002',
    },
    {
      type: 'Prior',
      addressLine1: '1 Albany Street',
      city: 'Albany',
      state: 'NY',
      zipCode: '12207',
    },
  ];
  const customer = await given.customer();
  const { call } = await given.admin(customer);
  const applicant = { lastName: 'Doe', addresses: homes };
  const params = { id: (await given.draft(customer, ['PKG-STANDARD'], { applicant })).id };
  const recommended = async () =>
    (await call(getStreamline, { params })).items.filter(({ isRecommended }) => isRecommended);
  const first = await recommended();
  expect(new Set(first.map(({ place }) => place))).toEqual(new Set(['Harris, Texas', 'New York']));
  await call(acceptStreamline, { params, body: { keys: first.map(({ key }) => key) } });
  expect(await recommended()).toEqual([]);

  await call(transmitProfile, { params, body: { disclaimerAccepted: true } });
  const { items } = await call(listOrderedServices, { params: { profileId: params.id } });
  const [traced, ...others] = items.flatMap(({ orders }) => orders);
  const staff = await given.staff();
  await staff.call(takeOrder, { params: traced! });
  await staff.call(enterResult, {
    params: traced!,
    body: trace([OWN], [HOUSTON, at('Albany', 'NY', '12207')]) as never,
  });
  for (const order of others) await given.result(order);

  expect((await call(getProfile, { params })).result).toBe('Clear');
});
