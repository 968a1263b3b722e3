// Stand-in suppliers: two that speak the portal's protocol and call back, and Truework, which is polled.
import assert from 'node:assert/strict';
import { randomUUID } from 'node:crypto';
import { json } from 'node:stream/consumers';
import { setTimeout as sleep } from 'node:timers/promises';
import { receiveSupplierEvent } from '../../src/contract/catalog/vendors/vendors.ts';
import { addressOf, type Endpoint } from '../../src/contract/platform/endpoint.ts';
import {
  callBack,
  requestSubject,
} from '../../src/contract/screening/suppliers/vendor-protocol.ts';
import { sign } from '../../src/server/platform/crypto/signatures.ts';
import { startTruework, TRUEWORK_KEYS, trueworkReport } from '../support/data-services.ts';
import { listen } from '../support/loopback.ts';
import { recordOf } from '../support/records.ts';
import type { Balancer } from './balancer.ts';

/** The federal search finds a record on anyone with this first name, and on nobody else. */
export const HAS_RECORD = 'Rory';

/** The last names of the people whose searches do not finish while they are in here. */
export const held = new Set<string>();

function resultFor({ kind, serviceNumber, name, primaryName }: ReturnType<typeof JSON.parse>) {
  if (kind === 'Employment') {
    const source = { method: 'Phone', sourceName: 'Payroll office' };
    const job = { title: 'Dispatcher', startDate: '2019-03', isCurrent: true };
    return { details: { kind, response: 'Answered', ...source, ...job } };
  }
  return serviceNumber === 'FEDERAL' && primaryName.firstName === HAS_RECORD
    ? { outcome: 'Finding', records: [recordOf(name, { courtState: 'TX' })] }
    : { outcome: 'Clear' };
}

/** An unreliable one refuses one order in seven, gives up on another, and hangs up after taking a third. */
export async function startSupplier(balancer: Balancer, { isReliable }: { isReliable: boolean }) {
  const supplier = {
    account: { id: 0, secret: '' },
    /** What became of each order that it was sent. */
    orders: new Map<number, 'Refused' | 'Failed' | 'Searching' | 'Answered' | 'Withdrawn'>(),
    /** The ids of the messages that announced an order. Several for one order would be several orders. */
    announcements: new Set<string>(),
    isDown: false,
  };
  const { account, orders } = supplier;

  function say(to: Endpoint, type: string, data: object) {
    const timestamp = new Date().toISOString();
    const body = { type, timestamp, data };
    const headers = sign([account.secret], randomUUID(), JSON.stringify(body), timestamp);
    return balancer.send('POST', addressOf(to, { params: account }), { body, headers });
  }

  async function report(type: string, data: object) {
    const { status, body } = await say(callBack, type, data);
    assert.equal(status, 200, JSON.stringify(body));
  }

  async function search(orderId: number) {
    // A request for the subject can be used once, so one whose answer was lost needs a new id.
    let asked;
    do asked = await say(requestSubject, 'subject.requested', { orderId });
    while (asked.status === 409 && asked.isRepeat);
    if (asked.status === 409) return;
    assert.equal(asked.status, 200, JSON.stringify(asked.body));
    const isWanted = () => orders.get(orderId) === 'Searching';
    while (isWanted() && held.has(asked.body.primaryName.lastName)) await sleep(500);
    if (!isWanted()) return;
    await report('order.completed', { orderId, result: resultFor(asked.body) });
    orders.set(orderId, 'Answered');
  }

  function take(orderId: number) {
    const turn = isReliable ? -1 : orders.size % 7;
    orders.set(orderId, turn === 0 ? 'Refused' : turn === 1 ? 'Failed' : 'Searching');
    if (turn === 1) void report('order.failed', { orderId });
    else if (turn !== 0) void search(orderId);
    return turn !== 2;
  }

  const { url } = await listen((request, response) => {
    json(request).then(
      (message) => {
        if (supplier.isDown) return response.writeHead(503).end();
        const { type, data } = message as { type: string; data: { orderId: number } };
        if (type === 'order.withdrawn') {
          orders.set(data.orderId, 'Withdrawn');
          return response.end();
        }
        supplier.announcements.add(`${data.orderId} ${String(request.headers['webhook-id'])}`);
        if (!orders.has(data.orderId) && !take(data.orderId)) return response.destroy();
        return response.writeHead(orders.get(data.orderId) === 'Refused' ? 400 : 200).end();
      },
      () => response.destroy(),
    );
  });
  return Object.assign(supplier, { url });
}

/** It bills each order. Of every four, it hangs up on one, finds nothing for one, and sends no webhook for two. */
export async function startPaidSupplier(balancer: Balancer) {
  const truework = await startTruework(() => {});
  const account = { id: 0 };
  truework.troubles.push(
    ...Array.from({ length: 2000 }, (_, at) => (at % 4 === 0 ? ('Drop' as const) : undefined)),
  );
  let settled = 0;
  setInterval(() => {
    for (; settled < truework.orders.length; settled += 1) {
      const order = truework.orders[settled]!;
      const { first_name, last_name } = truework.billed[settled]!.body.target;
      const reports = settled % 4 === 1 ? [] : [trueworkReport({ first_name, last_name })];
      truework.settle(reports.length > 0 ? 'completed' : 'canceled', reports, undefined, order);
      if (settled % 4 === 0 || settled % 4 === 2) continue;
      void balancer.call('', receiveSupplierEvent, {
        params: account,
        headers: { 'x-truework-token': TRUEWORK_KEYS.webhookToken },
        body: { data: { order_id: order.id } },
      });
    }
  }, 2000);
  return Object.assign(truework, { account });
}
