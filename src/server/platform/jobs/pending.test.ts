import { expect, test } from '../../../../test/support/fixtures.ts';
import { FairShare } from './fair-share.ts';

const deliverMail = { name: 'deliver-mail' };

test("a step that is undone leaves none of its jobs or signals, and the transaction's others stay", async ({
  portal,
}) => {
  const signals: number[] = [];
  const setOff = (ctx: Context, outboxId: number) => {
    ctx.afterCommit(async () => signals.push(outboxId));
    return ctx.enqueue(deliverMail, { outboxId });
  };
  await portal.system.transaction(async (ctx) => {
    await ctx.step(() => setOff(ctx, -1));
    const undone = ctx.step(() => setOff(ctx, -2).then(() => Promise.reject(new Error('No'))));
    await expect(undone).rejects.toThrow('No');
    expect(signals).toEqual([]);
  });

  expect((await portal.discardJobs()).map(({ data }) => data)).toEqual([{ outboxId: -1 }]);
  expect(signals).toEqual([-1]);
});

test('a plain screening makes no job for a subscriber that has nothing to do', async ({
  portal,
  given,
}) => {
  await given.completed(await given.customer(), ['FEDERAL']);
  expect((await portal.discardJobs()).map(({ name }) => name)).toEqual(['deliver-mail']);
});

test("a busy customer's jobs rank behind another's, until it has been quiet for a while", () => {
  const shares = new FairShare(20);
  const burst = Array.from({ length: 100 }, (_, at) => shares.priorityOf(1, 4, at * 10));

  expect([burst[0], burst.at(-1)]).toEqual([0, -4]);
  expect(shares.priorityOf(2, 4, 1000)).toBe(0);
  expect(shares.priorityOf(1, 4, 61_000)).toBe(0);
});
