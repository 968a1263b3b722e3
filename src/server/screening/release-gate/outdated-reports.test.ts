import { onTestFinished } from 'vitest';
import { expect, test } from '../../../../test/support/fixtures.ts';
import { newSsn } from '../../../../test/support/given.ts';
import { chargeOf, yearsAgo } from '../../../../test/support/records.ts';
import { screening } from '../../../../test/support/screening.ts';
import { itemsOf, taskOf } from '../../../../test/support/tasks.ts';
import { deleteTask, listTaskItems } from '../../../contract/accounts/tasks/tasks.ts';
import {
  addExemption,
  overrideRule,
  removeExemption,
  restoreRule,
} from '../../../contract/catalog/legal-rules/legal-rules.ts';
import {
  listOutdatedReports,
  reissueReport,
  startReissue,
  startReportCheck,
} from '../../../contract/screening/release-gate/outdated-reports.ts';

const EXPUNGED = { filedOn: yearsAgo(2), charges: [chargeOf({ disposition: 'Expunged' })] };
const OLD = { charges: [chargeOf({ disposedOn: yearsAgo(8) })] };

type Scene = Awaited<ReturnType<typeof screening>>;

const outdated = async ({ reviewer, params }: Scene) =>
  (await reviewer.call(listOutdatedReports, { query: { PageSize: 100 } })).items.find(
    ({ id }) => id === params.id,
  )?.differences;

test('a report that a new rule would change is listed, and changes only when it is reissued', async ({
  given,
  portal,
}) => {
  const scene = await screening(given, { state: 'MT' });
  const { enter, report, reviewer, params } = scene;
  await enter(0, { charges: [chargeOf({ disposedOn: yearsAgo(5) })] });
  const rule = { id: 'MT-convictions' };
  onTestFinished(() => reviewer.call(restoreRule, { params: rule }));
  await expect(reviewer.call(reissueReport, { params })).rejects.toMatchObject({ status: 409 });

  await reviewer.call(overrideRule, {
    params: rule,
    body: { isEnabled: true, covers: ['Misdemeanor'], years: 3, reason: 'Counsel' },
  });
  await portal.runJobs();

  expect(await outdated(scene)).toEqual([
    {
      kind: 'Removed',
      item: expect.stringContaining('Petty theft'),
      reason: expect.stringContaining('3 years old'),
    },
  ]);
  expect(await report()).toContain('Petty theft');
  await reviewer.call(reissueReport, { params });
  expect(await report()).toMatch(/Version 2 Corrected.*Clear/);
  expect(await outdated(scene)).toBeUndefined();
});

test('a later expungement outdates an earlier report, but the mere passing of time does not', async ({
  given,
  portal,
}) => {
  const ssn = newSsn();
  const [first, aging] = [await screening(given, { ssn }), await screening(given, { state: 'CA' })];
  await first.enter(0, {});
  await aging.enter(0, { charges: [chargeOf({ disposedOn: yearsAgo(5) })] });
  await (await screening(given, { ssn })).enter(0, EXPUNGED);
  await portal.runJobs();
  expect(await outdated(first)).toMatchObject([
    { kind: 'Removed', reason: expect.stringContaining('expunged') },
  ]);

  portal.clock.advance({ years: 3 });
  await portal.runWorker('check-reports-weekly');
  await portal.runJobs();
  expect(await outdated(aging)).toBeUndefined();
});

test("Hawaii's limit is lifted for a customer that the firm records as exempt", async ({
  given,
  portal,
}) => {
  const scene = await screening(given, { state: 'HI' });
  const { reviewer, customer, enter } = scene;
  const body = { customerId: customer.id, exemption: 'Hawaii' as const, reason: 'A school' };
  const { id } = await reviewer.call(addExemption, { body });
  await expect(reviewer.call(addExemption, { body })).rejects.toMatchObject({ status: 409 });

  expect((await enter(0, OLD)).result!.outcome).toBe('Finding');

  await reviewer.call(removeExemption, { params: { id } });
  await portal.runJobs();
  expect(await outdated(scene)).toMatchObject([{ kind: 'Removed' }]);
});

test('reviewers follow the check of all reports, and reissue several in the background', async ({
  given,
  portal,
}) => {
  const scene = await screening(given, { state: 'MT' });
  const { enter, report, reviewer, params, customer } = scene;
  await enter(0, { charges: [chargeOf({ disposedOn: yearsAgo(5) })] });
  const sound = await given.completed(customer);
  const rule = { id: 'MT-convictions' };
  onTestFinished(() => reviewer.call(restoreRule, { params: rule }));
  await reviewer.call(overrideRule, {
    params: rule,
    body: { isEnabled: true, covers: ['Misdemeanor'], years: 3, reason: 'Counsel' },
  });
  await portal.discardJobs();

  const [replaced, check] = [
    await reviewer.call(startReportCheck),
    await reviewer.call(startReportCheck),
  ];
  await portal.runJobs();
  expect(await taskOf(reviewer, replaced)).toMatchObject({ state: 'Stopped', done: 0 });
  expect(await taskOf(await given.staff(), check)).toMatchObject({
    state: 'Done',
    done: check.total,
  });
  const found = await reviewer.call(listTaskItems, { params: check, query: { PageSize: 500 } });
  expect(found.items).toContainEqual(
    expect.objectContaining({ ...params, reasons: ['Items: 1 to remove'] }),
  );
  await expect(reviewer.call(deleteTask, { params: check })).rejects.toMatchObject({ status: 409 });
  const researcher = await given.staff({ permissions: ['Operations.Fulfil'] });
  await expect(taskOf(researcher, check)).rejects.toMatchObject({ status: 404 });

  const task = await reviewer.call(startReissue, { body: { profileIds: [params.id, sound.id] } });
  await portal.runJobs();
  expect(await itemsOf(reviewer, task)).toMatchObject([
    { id: sound.id, outcome: 'Refused', reasons: ['This report is not among the outdated ones'] },
    { id: params.id, outcome: 'Done' },
  ]);
  expect(await report()).toMatch(/Version 2 Corrected.*Clear/);
});
