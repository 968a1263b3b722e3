// What every supplier module must do. A new one is added to `CALLED`, and then has to pass all of this.

import { describe, expect, test } from '../../../../test/support/fixtures.ts';
import { CALLED, supplying } from '../../../../test/support/supplying.ts';
import { SupplierType } from '../../../contract/catalog/vendors/vendors.ts';
import { takeOrder } from '../../../contract/screening/work-queue/work-queue.ts';
import { requireOrder } from '../../orders/orders/index.ts';
import { SUPPLIERS } from './modules/all.ts';

const TYPES = Object.keys(CALLED) as CalledType[];

test('every type of supplier that makes calls is tested here', () => {
  expect(new Set([...TYPES, 'Researcher'])).toEqual(new Set(SupplierType.options));
});

describe.for(TYPES)('%s', (type) => {
  const { isPaidByCall, needs = [] } = SUPPLIERS[type];

  test('it is called once, however often its jobs run, and told no more than it needs', async ({
    portal,
    given,
  }) => {
    const { outside, orderId, attempts } = await supplying(portal, given, type);
    await portal.runJobs();
    const [first] = await attempts();
    const { profileId } = await requireOrder(portal.db, orderId);
    await portal.runWorker('send-to-vendor', { orderId, profileId });
    await portal.runWorker('deliver-to-vendor', {
      attemptId: first!.id,
      turn: 0,
      lane: first!.vendorId,
    });
    await portal.runJobs();

    expect(outside.billed).toHaveLength(1);
    const sent = JSON.stringify(outside.received);
    expect(/801-?11-?1001/.test(sent)).toBe(needs.includes('ssn'));
    expect(sent.includes('1988-')).toBe(needs.includes('birthDate'));
    expect(portal.logLines.join()).not.toMatch(/801-?11-?1001|tw_sk_|a password/);
  });

  test('after a refusal the next supplier has the order, and nothing is owed', async ({
    portal,
    given,
  }) => {
    const { outside, attempts, next, outcomes } = await supplying(portal, given, type);
    outside.troubles.push('Refuse');
    await portal.runJobs();

    expect(await attempts()).toMatchObject([
      { ending: 'Refused', costCents: 0 },
      { ending: null, vendorId: next.id, quotedCents: 900 },
    ]);
    expect(await outcomes()).toEqual([null]);
  });

  test('a rate limit is waited out for as long as it asks', async ({ portal, given }) => {
    const { outside, attempts } = await supplying(portal, given, type);
    outside.troubles.push('Limit', 'Limit');
    await portal.runJobs();

    const [first] = await attempts();
    const { rows } = await portal.database.pool.query(
      `select round(extract(epoch from start_after - created_on))::int as wait from pgboss.job
       where name = 'deliver-to-vendor' and (data ->> 'attemptId')::int = $1 order by created_on`,
      [first!.id],
    );
    expect(rows.map(({ wait }) => wait)).toEqual([0, 90, 90]);
    expect(outside.billed).toHaveLength(1);
    expect([null, 'Answered', 'Assisted']).toContain(first!.ending);
  });

  for (const [trouble, tags] of [
    ['Drop', []],
    ['Hang', ['slow']],
  ] as const) {
    test(
      `a call that gets no answer is repeated only if it is free: ${trouble}`,
      { tags: [...tags], timeout: 60_000 },
      async ({ portal, given }) => {
        const { outside, attempts, poll, outcomes } = await supplying(portal, given, type);
        outside.troubles.push(trouble);
        await portal.runJobs();
        await poll();

        expect(outside.billed).toHaveLength(isPaidByCall ? 1 : 2);
        expect(await outcomes()).toEqual([null]);
        // The order is with this supplier or the next, and never with nobody.
        expect((await attempts()).at(-1)).toMatchObject({
          ending: null,
          acceptedAt: expect.any(String),
        });
      },
    );
  }

  test('a process that dies during a call does not pay again', async ({ portal, given }) => {
    const { outside, attempts } = await supplying(portal, given, type);
    const [{ id: attemptId, vendorId: lane }] = await attempts();
    const job = { attemptId, turn: 0, lane };
    const worker = portal.queue.workers.find(({ name }) => name === 'deliver-to-vendor')!;
    const untilBilled = (way: 'transaction' | 'reading') => (work: never) =>
      outside.billed.length > 0 ? Promise.reject(new Error('Died')) : portal.system[way](work);
    const dying = {
      ...portal.system,
      transaction: untilBilled('transaction'),
      reading: untilBilled('reading'),
    };
    await expect(worker.work(dying as never, job as never)).rejects.toThrow('Died');
    await portal.runJobs();

    expect(outside.billed).toHaveLength(isPaidByCall ? 1 : 2);
    expect((await attempts()).at(-1)).toMatchObject({
      ending: null,
      acceptedAt: expect.any(String),
    });
  });

  test('an order that is taken back before the call is never sent', async ({ portal, given }) => {
    const { outside, orderId, staff, attempts } = await supplying(portal, given, type);
    await staff.call(takeOrder, { params: { id: orderId } });
    await portal.runJobs();

    expect(outside.billed).toEqual([]);
    expect(await attempts()).toMatchObject([{ ending: 'Taken', costCents: 0 }]);
  });
});
