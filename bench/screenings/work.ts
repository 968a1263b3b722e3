// What the users do, with the time of each step.

import { randomInt } from 'node:crypto';
import pLimit from 'p-limit';
import { type Account, SERVICES, type Demo } from './target.ts';

export type Times = Map<string, number[]>;

export async function timed<T>(
  times: Times | null,
  step: string,
  work: () => Promise<T>,
  from = performance.now(),
) {
  const done = await work();
  if (times && !times.get(step)?.push(performance.now() - from))
    times.set(step, [performance.now() - from]);
  return done;
}

export const percentile = (values: readonly number[] = [], share: number) =>
  values.toSorted((one, other) => one - other)[Math.ceil(values.length * share) - 1] ?? NaN;

const letters = () =>
  Array.from({ length: 7 }, () => String.fromCodePoint(randomInt(97, 123))).join('');

export async function transmitted(
  { call, customerId }: Account,
  times: Times | null,
  serviceNumbers = SERVICES,
) {
  const ssn = `${randomInt(100, 666)}${randomInt(10, 100)}${randomInt(1000, 10_000)}`;
  const applicant = { firstName: 'Dana', lastName: `R${letters()}`, birthDate: '1988-04-02' };
  const { id } = await timed(times, 'create', () =>
    call('POST', 'profiles', { customerId, ssn, applicant }),
  );
  const { items } = await timed(times, 'order', () =>
    call('POST', `orders/${id}/services`, { serviceNumbers }),
  );
  await timed(times, 'transmit', () =>
    call('PUT', `profile-actions/${id}/transmit`, { disclaimerAccepted: true }),
  );
  return {
    id: id as number,
    orderIds: items.map(({ orders }: { orders: { id: number }[] }) => orders[0]!.id) as number[],
  };
}

export const anyNumber = pLimit(Infinity);

/** Creates a profile, orders three searches, transmits, waits for the results, and prints. */
export async function screen(
  target: Demo,
  account: Account,
  times: Times | null,
  client = anyNumber,
  printer = anyNumber,
) {
  const { id, orderIds } = await client(() => transmitted(account, times));
  await timed(times, 'results', () => Promise.all(orderIds.map(target.supplier.finished)));
  await printer(() =>
    timed(times, 'print', () => account.call('GET', `profile-actions/${id}/print`)),
  );
}

export async function research({ firm, busy }: Demo, times: Times) {
  const [orderId] = (await transmitted(busy, null, ['FEDERAL'])).orderIds;
  await timed(times, "researcher's entry", async () => {
    await firm.call('PUT', `operations/orders/${orderId}/take`, {});
    await firm.call('PUT', `operations/orders/${orderId}/result`, { outcome: 'Clear' });
  });
}

export const list = ({ call }: Account) => call('GET', 'profiles');

/** Starts work at a steady rate, whether or not the earlier work has ended, until it is told to stop. */
export function openLoop(perSecond: number, work: () => Promise<unknown>) {
  const started: Promise<unknown>[] = [];
  const began = performance.now();
  const timer = setInterval(() => {
    while (started.length < ((performance.now() - began) / 1000) * perSecond) started.push(work());
  }, 5);
  return async () => {
    clearInterval(timer);
    await Promise.all(started);
    return started.length;
  };
}
