import { reportWithRecord } from '../../../../test/support/fair-process.ts';
import { expect, test } from '../../../../test/support/fixtures.ts';
import { listDecisions } from '../../../contract/profiles/decisions/decisions.ts';

test('nobody is declined until the final notice has gone', async ({ given, portal }) => {
  portal.clock.set('2026-10-23T15:00:00Z');
  const { schedule, admin, params } = await reportWithRecord(given, await given.customer());
  const decisions = async () => (await admin.call(listDecisions, { params })).items;
  await schedule();
  await portal.runJobs();
  const [started] = await decisions();
  expect(started).toMatchObject({
    verdict: 'PreAdverse',
    label: null,
    decidedBy: expect.any(String),
  });

  portal.clock.advance({ days: 20 });
  await portal.runWorker('advance-adverse-action', { profileId: params.id });
  await portal.runJobs();

  expect(await decisions()).toMatchObject([
    { verdict: 'Declined', label: 'Not eligible', decidedBy: started!.decidedBy },
    started,
  ]);
});
