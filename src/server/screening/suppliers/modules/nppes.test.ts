import { provider } from '../../../../../test/support/data-services.ts';
import { expect, test } from '../../../../../test/support/fixtures.ts';
import { supplying } from '../../../../../test/support/supplying.ts';

test('the provider with the license number is found on a later page, and is only a lead', async ({
  portal,
  given,
}) => {
  const { outside, work } = await supplying(portal, given, 'Nppes');
  outside.providers.push(
    ...Array.from({ length: 230 }, (_, number) => provider(number, number === 222 ? '42' : '')),
  );
  await portal.runJobs();

  const { attempts, entry } = await work(0);
  expect(entry).toBeNull();
  expect(attempts[0]).toMatchObject({
    ending: 'Assisted',
    note: expect.stringContaining('Of 230 with this name, 1 gave'),
  });
  expect(attempts[0]!.leads.map(({ facts }) => facts[0]!.value)).toEqual(['1000000222']);
});

test('an empty answer is no finding', async ({ portal, given }) => {
  const { work } = await supplying(portal, given, 'Nppes');
  await portal.runJobs();
  expect(await work(0)).toMatchObject({
    entry: null,
    attempts: [{ ending: 'Assisted', leads: [] }, {}],
  });
});

test("an electrician's name is not sent to the registry", async ({ portal, given }) => {
  const { outside, attempts, next } = await supplying(portal, given, 'Nppes', {
    fields: { licenseType: 'Master electrician' },
  });
  await portal.runJobs();
  expect(outside.received).toEqual([]);
  expect(await attempts()).toMatchObject([{ vendorId: next.id }]);
});
