import { checking } from '../../../../test/support/checks.ts';
import { startProtocolSupplier } from '../../../../test/support/data-services.ts';
import { expect, test } from '../../../../test/support/fixtures.ts';
import { ordering } from '../../../../test/support/ordering.ts';
import {
  invitedPerson,
  mailTo,
  researching,
  signInWithCode,
} from '../../../../test/support/outside-research.ts';
import { recordOf } from '../../../../test/support/records.ts';
import { route } from '../../../../test/support/routes.ts';
import { unique } from '../../../../test/support/unique.ts';
import { changeSupplierPerson } from '../../../contract/catalog/vendors/people.ts';
import { createVendor } from '../../../contract/catalog/vendors/vendors.ts';
import { correctIdentity } from '../../../contract/profiles/profiles/edit.ts';
import * as calls from '../../../contract/screening/outside-research/research.ts';
import { sendOrders } from '../../../contract/screening/work-queue/batches.ts';
import { sendResultBack } from '../../../contract/screening/work-queue/review.ts';
import { getQueueChoices } from '../../../contract/screening/work-queue/work-queue.ts';
import { after } from '../../platform/clock.ts';

const details = { court: 'Franklin County Court', yearsSearched: 7 };

const attemptsAt = ({ db }: Portal, orderId: number) =>
  db
    .selectFrom('vendorOrders')
    .select(['ending', 'costCents'])
    .where('orderId', '=', orderId)
    .execute();

test('a researcher sees what a court search needs, and each disclosure is audited under their name', async ({
  portal,
  given,
}) => {
  const { runner, search, list } = await researching(portal, given);
  const { params, ssn, profile } = await search('Franklin', {
    firstName: 'Ana',
    middleName: 'Luz',
    lastName: 'Peña',
  });
  const opened = await runner.call(calls.openAssignedOrder, { params });
  await runner.call(calls.downloadWorkList);
  await runner.call(calls.downloadWorkList);

  expect(await list()).toEqual([
    {
      id: params.id,
      orderNumber: opened.orderNumber,
      serviceName: 'County criminal search',
      name: 'Peña, Ana Luz',
      birthDate: '1988-04-02',
      place: 'Franklin, Ohio',
      years: 7,
      instructions: [],
      dueOn: opened.dueOn,
      caution: null,
    },
  ]);
  expect(opened.ssnLastFour).toBe(ssn.slice(-4));
  const events = await portal.db
    .selectFrom('auditEvents')
    .select('details')
    .where((row) => row.and({ profileId: profile.id, actorId: runner.id, audience: 'Firm' }))
    .orderBy('id')
    .execute();
  expect(events.map((event) => event.details)).toMatchObject([
    { shownIn: 'List', fields: ['name', 'birthDate'] },
    { shownIn: 'Order', fields: ['name', 'birthDate', 'ssnLastFour'] },
    { shownIn: 'Sheet' },
    { shownIn: 'Sheet' },
  ]);
});

test('no record completes several orders, and a repeat enters nothing twice', async ({
  portal,
  given,
}) => {
  const { runner, search, list } = await researching(portal, given);
  const [one, other] = [await search(), await search('Lake')];
  const clear = async () =>
    (await runner.call(calls.clearAssignedOrders, { body: { ids: [one.id, other.id] } })).items;

  expect(await clear()).toMatchObject([{ refusal: null }, { refusal: null }]);
  expect(await clear()).toMatchObject(
    [{ refusal: /no longer/ }, { refusal: /no longer/ }].map(({ refusal }) => ({
      refusal: expect.stringMatching(refusal),
    })),
  );
  expect(await list()).toEqual([]);
  expect((await one.work()).result).toMatchObject({
    outcome: 'Clear',
    details: { yearsSearched: 7 },
  });
  expect(await attemptsAt(portal, one.orderId)).toEqual([{ ending: 'Answered', costCents: 550 }]);
});

test("a record passes the release gate, and a reviewer's note brings the same attempt back", async ({
  portal,
  given,
}) => {
  const { runner, search, list, staff, vendor } = await researching(portal, given);
  const order = await search();
  const { params, orderId, work } = order;
  const answer = (body: object) =>
    runner.call(calls.answerAssignedOrder, { params, body: { details, ...body } as never });
  const finding = (matchedOn: FurtherIdentifier[]) =>
    answer({ outcome: 'Finding', records: [recordOf(order.profile.name, { matchedOn })] });

  await expect(finding(['Fingerprints'])).rejects.toThrow('You were not given this identifier');
  await expect(
    answer({ outcome: 'Clear', details: { ...details, yearsSearched: 2 } }),
  ).rejects.toThrow('fewer than 7 years');
  await expect(answer({ outcome: 'UnableToVerify' })).rejects.toMatchObject({ status: 422 });
  await finding([]);
  expect(await work()).toMatchObject({ awaitsReview: true, result: null, returnsTo: vendor.name });
  expect(await list()).toEqual([]);

  portal.clock.advance({ days: 20 });
  await staff.call(sendResultBack, {
    params: { id: orderId },
    body: { note: `Compare ${order.ssn}` },
  });
  await portal.runWorker('withdraw-from-silent');
  Object.assign(runner, await signInWithCode(portal, runner.email, runner.secret));
  const returned = await runner.call(calls.openAssignedOrder, { params });
  expect(returned).toMatchObject({
    caution: 'SentBack',
    reviewNote: 'Compare [number]',
    earlier: { records: [{ caseNumber: 'CR-1001' }] },
  });
  expect(returned.dueOn > portal.clock.now().slice(0, 10)).toBe(true);
  expect(await work()).toMatchObject({ isWithVendor: true, awaitsReview: false });
  expect(
    (await runner.call(calls.clearAssignedOrders, { body: { ids: [params.id] } })).items[0]!
      .refusal,
  ).toMatch(/sent this order back/);
  await expect(answer({ outcome: 'Clear' })).rejects.toThrow('Say why the record');

  await finding(['Ssn']);
  expect((await work()).result).toMatchObject({
    outcome: 'Finding',
    records: [{ caseNumber: 'CR-1001' }],
  });
  expect(await attemptsAt(portal, orderId)).toEqual([{ ending: 'Answered', costCents: 550 }]);
});

test('a result that is sent back goes to the queue when nobody at the supplier can sign in', async ({
  portal,
  given,
}) => {
  const { runner, search, staff, vendor } = await researching(portal, given);
  const { params, orderId, work } = await search();
  await runner.call(calls.answerAssignedOrder, {
    params,
    body: { outcome: 'Clear', details, researcherNote: 'The index ends in May' },
  });
  expect(await work()).toMatchObject({
    awaitsReview: true,
    researcherNote: 'The index ends in May',
  });

  await staff.call(changeSupplierPerson, {
    params: { id: vendor.id, personId: runner.id, action: 'remove' },
  });
  await staff.call(sendResultBack, { params: { id: orderId }, body: { note: 'Search since May' } });
  expect(await work()).toMatchObject({ isWithVendor: false, allowedActions: ['Take', 'Assign'] });
});

test("a database's lead is shown, and is never cleared without a word for a reviewer", async ({
  portal,
  given,
}) => {
  const { runner, list } = await researching(portal, given);
  const scene = await checking(given, [['NATIONAL']]);
  const lead = recordOf('Alex Doe', { court: 'Franklin County Court', courtState: 'OH' });
  await scene.enter(0, { outcome: 'Finding', records: [lead] });
  await portal.runJobs();
  const [{ id }] = (await list()) as [calls.AssignedOrder];
  const params = { id };

  expect(await runner.call(calls.openAssignedOrder, { params })).toMatchObject({
    caution: 'Leads',
    leads: [{ caseNumber: 'CR-1001' }],
  });
  expect(
    (await runner.call(calls.clearAssignedOrders, { body: { ids: [id] } })).items[0]!.refusal,
  ).toMatch(/has leads/);
  const body = { outcome: 'Clear', details } as const;
  await expect(runner.call(calls.answerAssignedOrder, { params, body })).rejects.toThrow(
    'for each lead',
  );
  await runner.call(calls.answerAssignedOrder, {
    params,
    body: { ...body, researcherNote: 'No such case' },
  });
  expect(await scene.work(1)).toMatchObject({ awaitsReview: true, result: null });
});

test('a delay moves the date, and an order that is handed back goes on unpaid', async ({
  portal,
  given,
}) => {
  const { runner, search, list } = await researching(portal, given);
  const { params, dueOn, orderId, work } = await search();
  const inDays = (days: number) => after(dueOn, { days }).slice(0, 10);
  const delay = (days: number) =>
    runner.call(calls.delayAssignedOrder, {
      params,
      body: { delayReason: 'SourceClosed', expectedOn: inDays(days) },
    });

  await expect(delay(-1)).rejects.toThrow('Give a date after');
  await expect(delay(100)).rejects.toThrow('within 90 days');
  await delay(6);
  await delay(6);
  expect(await list()).toMatchObject([{ dueOn: inDays(6) }]);
  expect(await work()).toMatchObject({ expectedOn: inDays(6), delayReason: 'SourceClosed' });

  await runner.call(calls.handBackAssignedOrder, {
    params,
    body: { reason: 'The clerk wants a release' },
  });
  await portal.runJobs();
  expect(await work()).toMatchObject({
    isWithVendor: false,
    attempts: [{ ending: 'Failed', note: 'The clerk wants a release' }],
  });
  expect(await attemptsAt(portal, orderId)).toEqual([{ ending: 'Failed', costCents: 0 }]);
});

test('a screen that shows details from before a correction cannot answer for the new ones', async ({
  portal,
  given,
}) => {
  const { runner, search, list, staff, vendor } = await researching(portal, given);
  const { id, profile, orderId } = await search();
  await staff.call(correctIdentity, {
    params: { id: profile.id },
    body: { birthDate: '1989-04-02', reason: 'A typing slip' },
  });
  await staff.call(sendOrders, { body: { orderIds: [orderId], vendorId: vendor.id } });

  expect(
    (await runner.call(calls.clearAssignedOrders, { body: { ids: [id] } })).items[0]!.refusal,
  ).toMatch(/no longer/);
  expect(await list()).toMatchObject([{ birthDate: '1989-04-02', caution: 'Repeat' }]);
});

test('the daily mail has counts and a link, and is not sent when nothing is open', async ({
  portal,
  given,
}) => {
  const { runner, search } = await researching(portal, given);
  async function morning() {
    await portal.runWorker('mail-outside-researchers');
    await portal.runJobs();
    return mailTo(portal, runner.email).filter(({ subject }) => subject.includes('waiting'));
  }

  expect(await morning()).toEqual([]);
  const orders = [await search(), await search()];
  const [mail, ...more] = await morning();
  expect(more).toEqual([]);
  expect(mail!.text).toMatch(
    /^2 searches are waiting for you\.\n\n2 are new since yesterday\.\n\nOpen your list: http\S+\/research\n/,
  );
  for (const { profile, orderNumber } of orders)
    expect(JSON.stringify(mail)).not.toMatch(
      new RegExp(`${profile.name.split(' ')[1]}|${orderNumber}|Franklin`),
    );
});

test('a supplier for whom nobody can sign in gets no order, and gives up those that it has', async ({
  portal,
  given,
}) => {
  const { runner, search, staff, vendor, customer } = await researching(portal, given);
  const { orderId, work } = await search();
  const colleague = await invitedPerson(portal, staff, vendor.id);
  for (const [{ id: personId }, isWithVendor] of [
    [colleague, true],
    [runner, false],
  ] as const) {
    await staff.call(changeSupplierPerson, {
      params: { id: vendor.id, personId, action: 'remove' },
    });
    await portal.runJobs();
    expect(await work()).toMatchObject({ isWithVendor });
  }
  expect(await attemptsAt(portal, orderId)).toEqual([{ ending: 'Unreachable', costCents: 0 }]);

  const { order, transmit } = await ordering(given, customer, 'COUNTY');
  const { id } = await order({ state: 'OH', county: 'Franklin' });
  await transmit();
  await portal.runJobs();
  expect(await attemptsAt(portal, id)).toEqual([]);
  const { items } = await staff.call(sendOrders, { body: { orderIds: [id], vendorId: vendor.id } });
  expect(items).toMatchObject([{ reasons: [expect.stringContaining('can sign in')] }]);
  const { vendors } = await staff.call(getQueueChoices);
  expect(vendors.find((one) => one.id === vendor.id)!.takes).toEqual([]);
  const promising = portal.db
    .selectFrom('openRoutes')
    .selectAll()
    .where('vendorId', '=', vendor.id);
  expect(await promising.execute()).toEqual([]);
});

test('a record that was sent back is paid for once, and no supplier alone can make it vanish', async ({
  portal,
  given,
}) => {
  const { runner, search, staff, vendor, list } = await researching(portal, given);
  const next = await staff.call(createVendor, {
    body: { name: unique(), url: (await startProtocolSupplier()).url },
  });
  await route(portal, 'COUNTY', [{ id: next.id, costCents: 900 }]);
  const { params, orderId, work, profile } = await search();
  await runner.call(calls.answerAssignedOrder, {
    params,
    body: {
      details,
      outcome: 'Finding',
      records: [recordOf(profile.name, { matchedOn: [] })],
    } as never,
  });
  await staff.call(sendResultBack, { params: { id: orderId }, body: { note: 'Check the SSN' } });
  await runner.call(calls.handBackAssignedOrder, { params, body: { reason: 'On vacation' } });
  await portal.runJobs();
  expect(await work()).toMatchObject({ isWithVendor: false, allowedActions: ['Take', 'Assign'] });

  await staff.call(sendOrders, { body: { orderIds: [orderId], vendorId: vendor.id } });
  await runner.call(calls.answerAssignedOrder, {
    params: { id: (await list())[0]!.id },
    body: { outcome: 'Clear', details, researcherNote: null },
  });
  expect(await work()).toMatchObject({ awaitsReview: true, result: null });
  const costs = (await attemptsAt(portal, orderId)).map(({ costCents }) => costCents);
  expect(new Set(costs)).toEqual(new Set([550, 0]));
});
