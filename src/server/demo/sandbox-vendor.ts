import { randomUUID } from 'node:crypto';
import { sandboxVendorInbox } from '../../contract/demo/demo.ts';
import { addressOf, type Endpoint } from '../../contract/platform/endpoint.ts';
import {
  callBack,
  requestSubject,
  type VendorCallback,
  VendorSubject,
} from '../../contract/screening/suppliers/vendor-protocol.ts';
import type { PostAnswer } from '../adapters/outgoing-http/sender.ts';
import { replaceRoutes } from '../catalog/routing/index.ts';
import { catalogItems } from '../catalog/services/index.ts';
import { findCounterpart, insertVendor } from '../catalog/vendors/index.ts';
import { after } from '../platform/clock.ts';
import type { Caller, Context } from '../platform/context.ts';
import { isSigned, sign } from '../platform/crypto/signatures.ts';
import { handle } from '../platform/http/route.ts';
import { job, perform } from '../platform/jobs/job.ts';
import { found, unauthorized } from '../platform/problems.ts';
import { sandboxResult } from './sandbox-results.ts';

// The far end of the vendor protocol. It reaches the portal only by signed posts, as any vendor does.

export const SANDBOX = 'Sandbox';

/** What it charges for each, in cents. */
export const SANDBOX_SERVICES: Partial<Record<string, number>> = {
  'SSN-TRACE': 85,
  NATIONAL: 240,
  'SEX-OFFENDER': 60,
};

const SECONDS_OF_DELAY = 60;

const answerOrder = job<{ vendorId: number; orderId: number; delays: number }>('sandbox-answers');

export async function addSandboxVendor(ctx: Context): Promise<void> {
  const { id: vendorId } = await insertVendor(ctx, {
    name: SANDBOX,
    url: sandboxVendorInbox.path,
    isActive: true,
    confirmsLeads: true,
  });
  const routes = (await catalogItems(ctx.db)).flatMap(({ id, serviceNumber }) => {
    const costCents = SANDBOX_SERVICES[serviceNumber];
    const steps = costCents ? [{ vendorId, costCents, days: null }] : null;
    return steps ? { serviceId: id, jurisdiction: '', steps } : [];
  });
  await replaceRoutes(ctx, routes);
}

export const sandboxVendorRoute = handle(
  sandboxVendorInbox,
  async (ctx, { headers, body, exchange }) => {
    if (body.type !== 'order.created') return;
    const vendorId = Number(/vendors\/(\d{1,9})\//.exec(body.data.callbackUrl)?.[1] ?? 0);
    const vendor = await findCounterpart(ctx, { id: vendorId });
    if (!vendor || !isSigned(vendor.secrets, headers, exchange.bytes, ctx.now))
      throw unauthorized('The signature is wrong');
    await ctx.enqueue(answerOrder, { vendorId, orderId: body.data.orderId, delays: 0 });
  },
);

type Said = { type: string; data: object };

async function say(caller: Caller, id: number, to: Endpoint, said: Said): Promise<PostAnswer> {
  const vendor = found(await caller.transaction((ctx) => findCounterpart(ctx, { id })), 'Vendor');
  const now = caller.clock.now();
  const body = JSON.stringify({ ...said, timestamp: now });
  const answer = await caller.adapters.httpSender.post({
    url: caller.publicUrl + addressOf(to, { params: { id } }),
    headers: sign(vendor.secrets, randomUUID(), body, now),
    body,
  });
  if (typeof answer.status === 'string' || answer.status >= 500)
    throw new Error(`The portal did not answer the sandbox: ${answer.status}`);
  return answer;
}

/** Answers by the SSN's last four digits; docs/guides/demo.md lists them. */
export const sandboxVendorWorker = perform(answerOrder, async (caller, asked) => {
  const { vendorId, orderId } = asked;
  const tell = (type: VendorCallback['type'], data: object = {}): Promise<PostAnswer> =>
    say(caller, vendorId, callBack, { type, data: { orderId, ...data } });
  const answer = await say(caller, vendorId, requestSubject, {
    type: 'subject.requested',
    data: { orderId },
  });
  if (answer.status !== 200) return;
  const subject = VendorSubject.parse(JSON.parse(answer.body));

  if (subject.ssn?.endsWith('4004')) {
    await tell('order.failed');
  } else if (subject.ssn?.endsWith('7007') && asked.delays === 0) {
    const expectedOn = after(subject.expectedOn, { days: 7 }).slice(0, 10);
    await tell('order.delayed', { delayReason: 'SourceSlow', expectedOn });
    await caller.transaction((ctx) =>
      ctx.enqueue(answerOrder, { ...asked, delays: 1 }, { delaySeconds: SECONDS_OF_DELAY }),
    );
  } else {
    await tell('order.completed', { result: sandboxResult(subject, caller.clock.now()) });
  }
});
