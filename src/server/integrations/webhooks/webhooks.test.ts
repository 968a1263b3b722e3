import type { ServerResponse } from 'node:http';
import { Webhook } from 'standardwebhooks';
import { onTestFinished, vi } from 'vitest';
import { invited, visitorAt } from '../../../../test/support/applicants.ts';
import { reportWithRecord } from '../../../../test/support/fair-process.ts';
import { describe, expect, test } from '../../../../test/support/fixtures.ts';
import { listen } from '../../../../test/support/loopback.ts';
import { hooked } from '../../../../test/support/webhooks.ts';
import { decline } from '../../../contract/compliance/applicant-site/visit.ts';
import * as calls from '../../../contract/integrations/webhooks/webhooks.ts';
import { createHttpSender } from '../../adapters/outgoing-http/http.ts';
import { after } from '../../platform/clock.ts';
import { pauseEnd, problemWith } from '../sending/index.ts';

const STARTS = { events: ['profile.transmitted'] };

test('a screening is told once, in ids, signed as the standard library expects', async ({
  portal,
  given,
}) => {
  const [customer, other] = [await given.customer(), await given.customer()];
  await given.completed(customer);
  const hook = await hooked(given, portal, customer);
  await given.completed(other);
  const profile = await given.completed(customer);
  await hook.settle();
  await portal.runWorker('record-webhook-events', { profileId: profile.id });
  await hook.settle();

  const data = { customerId: customer.id, profileId: profile.id };
  expect(
    hook.receiver.received.map(({ body, headers }) =>
      new Webhook(hook.secret).verify(body, headers),
    ),
  ).toEqual([
    { type: 'profile.transmitted', timestamp: profile.transmittedAt, data },
    {
      type: 'order.completed',
      timestamp: profile.completedAt,
      data: { ...data, orderId: profile.orders[0]!.id },
    },
    { type: 'profile.completed', timestamp: profile.completedAt, data },
  ]);
  expect(JSON.stringify(await hook.webhook())).not.toContain(hook.secret);
});

test('consent, its refusal and a dispute are told, and a minor completes nothing', async ({
  portal,
  given,
}) => {
  const customer = await given.customer();
  const events = ['consent.completed', 'consent.refused', 'profile.cancelled', 'dispute.opened'];
  const hook = await hooked(given, portal, customer, { events });
  const [adult, minor] = [await invited(given, customer), await invited(given, customer)];
  const birthDate = `${new Date().getFullYear() - 16}-01-01`;
  for (const [person, details] of [
    [adult, {}],
    [minor, { birthDate }],
  ] as const) {
    const visitor = await visitorAt(portal, person.emailAddress);
    await visitor.fillIn(details);
    await visitor.sign();
    if (person === minor) await visitor.call(decline);
  }
  const report = await reportWithRecord(given, customer);
  const { id: disputeId } = await report.dispute();
  await hook.settle();

  expect(
    hook.messages().toSorted((one, other) => one.type.localeCompare(other.type)),
  ).toMatchObject([
    { type: 'consent.completed', data: { profileId: adult.params.id } },
    { type: 'consent.refused', data: { profileId: minor.params.id } },
    { type: 'dispute.opened', data: { profileId: report.profile.id, disputeId } },
    { type: 'profile.cancelled', data: { profileId: minor.params.id } },
  ]);
});

test("a finding reads as a clear result does, and the firm's own events make no message", async ({
  portal,
  given,
}) => {
  const customer = await given.customer();
  const hook = await hooked(given, portal, customer);
  const clear = await given.completed(customer, ['FEDERAL']);
  const { profile } = await reportWithRecord(given, customer);
  await portal.system.transaction((ctx) =>
    ctx.publish('order.delayed', { profile, audience: 'Firm', details: { orderId: 1, noteId: 1 } }),
  );
  await hook.settle();

  const shapesOf = ({ id }: { id: number }) =>
    hook
      .messages()
      .flatMap(({ type, data }) => (data.profileId === id ? [[type, Object.keys(data)]] : []));
  expect(shapesOf(clear)).toHaveLength(3);
  expect(shapesOf(profile)).toEqual(shapesOf(clear));
});

test('both secrets sign for a day after a replacement, or only the new one at once', async ({
  portal,
  given,
}) => {
  const { admin, params, receiver, secret } = await hooked(given, portal, await given.customer());
  const replace = async (keepsOldSecret: boolean) =>
    (await admin.call(calls.replaceWebhookSecret, { params, body: { keepsOldSecret } })).secret;
  async function expectSignedBy(...secrets: string[]) {
    expect(await admin.call(calls.testWebhook, { params })).toMatchObject({ state: 'Delivered' });
    const { headers, body } = receiver.received.at(-1)!;
    const time = new Date(Number(headers['webhook-timestamp']) * 1000);
    expect(headers['webhook-signature']!.split(' ')).toEqual(
      secrets.map((one) => new Webhook(one).sign(headers['webhook-id']!, time, body)),
    );
  }

  const second = await replace(true);
  await expectSignedBy(second, secret);
  portal.clock.advance({ hours: 24, minutes: 1 });
  await expectSignedBy(second);
  await expectSignedBy(await replace(false));
});

describe('a receiver that fails', () => {
  test('gets 8 attempts in about a day, is turned off with a mail, and misses nothing', async ({
    portal,
    given,
  }) => {
    const customer = await given.customer();
    const hook = await hooked(given, portal, customer, STARTS);
    const { admin, params, receiver } = hook;
    receiver.answerWith(500);
    await given.transmitted(customer);
    await hook.settle();
    for (let retry = 1; retry <= 7; retry += 1) {
      portal.clock.set((await hook.log())[0]!.nextAttemptAt!);
      portal.clock.advance({ seconds: 1 });
      await hook.settle();
    }

    const { state, attempts, messageId } = (await hook.log())[0]!;
    const hours = (Date.parse(attempts[7]!.at) - Date.parse(attempts[0]!.at)) / 3_600_000;
    expect([state, attempts.length, hours > 23.5, hours < 26.2]).toEqual(['Failed', 8, true, true]);
    expect(await hook.webhook()).toMatchObject({ isActive: false, offBecause: 'Failing' });
    expect(portal.mail.filter(({ to }) => to === admin.email)).toMatchObject([
      { subject: expect.stringContaining('has been turned off') },
    ]);

    await given.transmitted(customer);
    await hook.settle();
    expect((await hook.log()).map((one) => one.state)).toEqual(['Skipped', 'Failed']);
    await expect(admin.call(calls.replayDeliveries, { params, body: {} })).rejects.toMatchObject({
      status: 409,
    });
    receiver.answerWith(204);
    await admin.call(calls.updateWebhook, { params, body: hook.body });
    expect(await admin.call(calls.replayDeliveries, { params, body: {} })).toEqual({ count: 2 });
    await hook.settle();

    expect((await hook.log()).map((one) => one.state)).toEqual(['Delivered', 'Delivered']);
    const sent = receiver.received.filter(({ headers }) => headers['webhook-id'] === messageId);
    expect([sent.length, new Set(sent.map(({ body }) => body)).size]).toEqual([9, 1]);
    portal.clock.advance({ days: 31 });
    await portal.runWorker('forget-webhook-deliveries');
    expect(await hook.log()).toEqual([]);
  });

  test('on one message only stays on, and the customer is told', async ({ portal, given }) => {
    const customer = await given.customer();
    const hook = await hooked(given, portal, customer, STARTS);
    hook.receiver.answerWith(400);
    await given.transmitted(customer);
    await hook.settle();
    portal.clock.advance({ seconds: 1 });
    hook.receiver.answerWith(200);
    await given.transmitted(customer);
    await portal.db
      .updateTable('webhookDeliveries')
      .set({ nextAttemptAt: after(portal.clock.now(), { hours: 1 }) })
      .where('webhookId', '=', hook.params.id)
      .execute();
    await hook.settle();
    hook.receiver.answerWith(400);
    for (let retry = 1; retry <= 7; retry += 1) {
      portal.clock.set((await hook.log())[1]!.nextAttemptAt!);
      portal.clock.advance({ seconds: 1 });
      await hook.settle();
    }

    expect((await hook.log()).map(({ state }) => state)).toEqual(['Delivered', 'Failed']);
    expect((await hook.webhook()).isActive).toBe(true);
    expect(portal.mail.findLast(({ to }) => to === hook.admin.email)!.subject).toMatch(
      /missing messages/,
    );
  });

  test('with 410 is turned off at once', async ({ portal, given }) => {
    const customer = await given.customer();
    const hook = await hooked(given, portal, customer);
    hook.receiver.answerWith(410);
    await given.completed(customer);
    await hook.settle();

    expect((await hook.log()).map(({ state }) => state)).toEqual(['Skipped', 'Skipped', 'Failed']);
    expect((await hook.webhook()).offBecause).toBe('Gone');
    expect(portal.mail.findLast(({ to }) => to === hook.admin.email)!.text).toContain('410 Gone');
  });

  test('with Retry-After gets nothing, new or old, until then', async ({ portal, given }) => {
    const customer = await given.customer();
    const hook = await hooked(given, portal, customer, STARTS);
    hook.receiver.answerWith(503, { 'retry-after': '7200' });
    await given.transmitted(customer);
    await hook.settle();
    hook.receiver.answerWith(200);
    portal.clock.advance({ minutes: 100 });
    await given.transmitted(customer);
    await portal.runJobs();
    expect(hook.receiver.received).toHaveLength(1);

    portal.clock.advance({ minutes: 21 });
    await hook.settle();
    expect((await hook.log()).map(({ state }) => state)).toEqual(['Delivered', 'Delivered']);
  });

  test("to answer does not hold up another customer's messages", async ({ portal, given }) => {
    const unanswered: ServerResponse[] = [];
    const silent = await listen((_, response) => void unanswered.push(response));
    onTestFinished(() => silent.close());
    const [slow, quick] = [await given.customer(), await given.customer()];
    const slowHook = await hooked(given, portal, slow, { ...STARTS, url: silent.url });
    const quickHook = await hooked(given, portal, quick, STARTS);
    await given.transmitted(slow);
    await given.transmitted(quick);
    await quickHook.settle();
    await vi.waitUntil(() => unanswered.length > 0, { timeout: 10_000 });

    expect(await quickHook.log()).toMatchObject([{ state: 'Delivered' }]);
    expect(await slowHook.log()).toMatchObject([{ state: 'Pending', attempts: [] }]);
    unanswered[0]!.end();
    await slowHook.settle();
    expect(await slowHook.log()).toMatchObject([
      { state: 'Delivered', attempts: [{ status: 200 }] },
    ]);
  });
});

test.for([
  [503, '90', '2026-01-01T00:01:30.000Z'],
  [503, 'Thu, 01 Jan 2026 01:00:00 GMT', '2026-01-01T01:00:00.000Z'],
  [503, '9'.repeat(400), '2026-01-01T06:00:00.000Z'],
  [503, 'soon', null],
  [429, undefined, '2026-01-01T00:01:00.000Z'],
] as const)('a pause is read from Retry-After, case %#', ([status, header, end]) => {
  expect(pauseEnd(status, header, '2026-01-01T00:00:00.000Z')).toBe(end);
});

test.for([
  ['https://hiring.example/in', true, true],
  ['http://hiring.example/in', false, true],
  ['http://8.8.8.8/', false, false],
  ['https://10.1.2.3/', false, true],
  ['https://2130706433/', false, true],
  ['https://[::ffff:127.0.0.1]/', false, true],
  ['https://a.LOCALHOST./', false, true],
] as const)(
  'the address %s passes: %s, and where private ones are allowed: %s',
  ([url, ...passes]) => {
    expect([false, true].map((allows) => problemWith(url, allows) === null)).toEqual(passes);
  },
);

test('without ALLOW_PRIVATE_TARGETS, loopback is refused when saving and when sending', async ({
  portal,
  given,
}) => {
  const { admin, body, params, receiver } = await hooked(given, portal, await given.customer());
  const { settings, adapters } = portal.system;
  const httpSender = vi
    .spyOn(adapters.httpSender, 'post')
    .mockImplementation((post) => createHttpSender(false).post(post));
  Object.assign(settings, { ALLOW_PRIVATE_TARGETS: false });
  onTestFinished(() => {
    httpSender.mockRestore();
    Object.assign(settings, { ALLOW_PRIVATE_TARGETS: true });
  });

  await expect(admin.call(calls.createWebhook, { body })).rejects.toMatchObject({
    errors: { url: ['Enter an address on the public internet'] },
  });
  expect((await admin.call(calls.testWebhook, { params })).attempts).toMatchObject([
    { status: 'Forbidden' },
  ]);
  expect(receiver.received).toEqual([]);
});

test('an administrator must be able to see orders, and a customer has ten webhooks', async ({
  portal,
  given,
}) => {
  const customer = await given.customer();
  const { admin, body, params } = await hooked(given, portal, customer);
  const limited = await given.user(customer, {
    role: 'CustomerAdmin',
    permissions: ['Profiles.View'],
  });
  await expect(limited.call(calls.createWebhook, { body })).rejects.toMatchObject({ status: 403 });
  await expect(limited.call(calls.listDeliveries, { params, query: {} })).rejects.toMatchObject({
    status: 403,
  });

  const more = await Promise.all(
    Array.from({ length: 10 }, () => admin.send(calls.createWebhook, { body })),
  );
  expect(more.filter(({ statusCode }) => statusCode === 409)).toHaveLength(1);
});
