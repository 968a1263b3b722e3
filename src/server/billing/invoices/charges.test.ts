import { expect, test } from '../../../../test/support/fixtures.ts';
import { isOnPostgres } from '../../../../test/support/new-installation.ts';
import type { Portal } from '../../../../test/support/portal.ts';
import { lockAccount } from './terms.ts';

const chargesOf = (portal: Portal, profileId: number) =>
  portal.db.selectFrom('charges').select('id').where('profileId', '=', profileId).execute();

test('a transmit raises its charges', async ({ given, portal }) => {
  const { id } = await given.transmitted(await given.customer(), ['FEDERAL', 'NATIONAL']);
  expect(await chargesOf(portal, id)).toHaveLength(2);
});

test.runIf(isOnPostgres)(
  'a transmit does not wait for an invoice run, and is charged after it',
  async ({ given, portal }) => {
    const customer = await given.customer();
    const { id } = await portal.system.transaction(async ({ db }) => {
      await lockAccount(db, customer.id);
      await db.selectFrom('firm').select('name').execute();
      return given.transmitted(customer, ['FEDERAL']);
    });
    expect(await chargesOf(portal, id)).toEqual([]);
    await portal.runJobs();
    expect(await chargesOf(portal, id)).toHaveLength(1);
  },
);
