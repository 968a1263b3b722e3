import { reportWithRecord } from '../../../../test/support/fair-process.ts';
import { expect, test } from '../../../../test/support/fixtures.ts';
import { takeForDelivery } from './deliver.ts';

test('a letter whose first attempt died goes once its lease has ended', async ({
  portal,
  given,
}) => {
  const { schedule, params } = await reportWithRecord(given, await given.customer());
  await portal.runJobs();
  await schedule();
  await portal.discardJobs();
  const letter = () =>
    portal.db
      .selectFrom('letters')
      .selectAll()
      .where('profileId', '=', params.id)
      .executeTakeFirstOrThrow();
  const { id: letterId, messageId } = await letter();
  await portal.system.transaction((ctx) => takeForDelivery(ctx, letterId));
  const copies = () => portal.mail.filter((one) => one.messageId?.includes(messageId));

  await portal.runWorker('deliver-letter', { letterId });
  expect(copies()).toEqual([]);
  portal.clock.advance({ minutes: 4, seconds: 1 });
  await portal.runJobs();

  expect(await letter()).toMatchObject({ topic: 'PreAdverse', state: 'Accepted' });
  expect(copies()).toHaveLength(1);
});
