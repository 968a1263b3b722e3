import { DateTime } from 'luxon';
import { visitorAt } from '../../../../test/support/applicants.ts';
import { reportWithRecord } from '../../../../test/support/fair-process.ts';
import { expect, test } from '../../../../test/support/fixtures.ts';
import { newSsn, unique } from '../../../../test/support/given.ts';
import { lettersTo } from '../../../../test/support/letters.ts';
import { pdfText } from '../../../../test/support/pdf-text.ts';
import { screening } from '../../../../test/support/screening.ts';
import * as results from '../../../contract/compliance/applicant-site/results.ts';
import * as site from '../../../contract/compliance/applicant-site/visit.ts';
import {
  decideFileRequest,
  listFileRequests,
} from '../../../contract/compliance/file-requests/file-requests.ts';
import { listDocuments } from '../../../contract/orders/documents/documents.ts';
import { addWorkNote, listOrderNotes } from '../../../contract/orders/orders/order-notes.ts';

const refused = (call: Promise<unknown>, problem: object) =>
  expect(call).rejects.toMatchObject(problem);

test('without the code, a link opens no result', async ({ given, portal }) => {
  const { emailAddress } = await reportWithRecord(given, await given.customer());
  const alex = await visitorAt(portal, emailAddress);
  expect(JSON.stringify(await alex.call(site.openVisit))).not.toMatch(/theft|Finding/);
  const guarded = Object.values(results).filter(
    (one) => 'path' in one && one !== results.sendCode && one !== results.enterCode,
  ) as (typeof results.addToDispute)[];
  expect(guarded).toHaveLength(14);
  for (const endpoint of guarded) {
    const kind = endpoint.path.endsWith('blocks') ? 'Trafficking' : 'Method';
    const body = endpoint.body && { text: 'Hello', kind, itemKeys: [], isDeclared: true };
    await refused(alex.call(endpoint, { params: { id: 1 }, body }), { code: 'CodeNeeded' });
  }
  await alex.passCode();
  expect((await alex.call(results.getResults)).items).toHaveLength(1);
  portal.clock.advance({ minutes: 61 });
  await refused(alex.call(results.getResults), { code: 'CodeNeeded' });
});

test("a check is late only once its day has ended in the customer's time zone", async ({
  given,
  portal,
  stranger,
}) => {
  const { customer, emailAddress, params } = await screening(given);
  await stranger.call(site.requestNewLink, { body: { emailAddress } });
  const ana = await visitorAt(portal, emailAddress);
  const midnight = DateTime.fromISO(portal.clock.now(), { zone: customer.timeZone })
    .plus({ days: 2 })
    .startOf('day');
  const expectedOn = midnight.minus({ days: 1 }).toISODate();
  await portal.db.updateTable('profiles').set({ expectedOn }).where('id', '=', params.id).execute();
  portal.clock.set(midnight.minus({ minutes: 1 }).toJSDate().toISOString());
  expect(await ana.call(site.openVisit)).toMatchObject({ expectedOn, isLate: false });
  portal.clock.advance({ minutes: 1 });
  expect(await ana.call(site.openVisit)).toMatchObject({ expectedOn, isLate: true });
});

test('a code works once and for ten minutes, and tries are limited', async ({ given, portal }) => {
  const { emailAddress } = await reportWithRecord(given, await given.customer());
  const alex = await visitorAt(portal, emailAddress);
  const enter = (code: string) => alex.call(results.enterCode, { body: { code } });
  const stale = await alex.askForCode();
  await refused(alex.askForCode(), { status: 429 });
  portal.clock.advance({ minutes: 11 });
  await refused(enter(stale), { status: 422 });
  const code = await alex.askForCode();
  await enter(code);
  for (let tries = 0; tries < 3; tries += 1) await refused(enter(code), { status: 422 });
  portal.clock.advance({ minutes: 1 });
  await refused(enter(await alex.askForCode()), { status: 429 });
});

test('the applicant reads a notice, adds context, responds and disputes', async ({
  given,
  portal,
}) => {
  const customer = await given.customer();
  const own = await reportWithRecord(given, customer);
  const other = await reportWithRecord(given, customer);
  const foreign = { letter: (await other.schedule()).letters[0]!, dispute: await other.dispute() };
  await own.schedule();
  const alex = await visitorAt(portal, own.emailAddress);
  await alex.passCode();
  const { id } = (await alex.call(results.getResults)).letters[0]!;
  expect(await pdfText(await alex.call(results.downloadOwnLetter, { params: { id } }))).toContain(
    'Petty theft',
  );
  expect((await own.letters())[0]!.openedAt).not.toBeNull();
  await refused(alex.call(results.openLetter, { params: { id: foreign.letter.id } }), {
    status: 404,
  });
  await refused(
    alex.call(results.addToDispute, { params: foreign.dispute, body: { text: 'No' } }),
    { status: 404 },
  );

  await alex.call(results.writeStatement, {
    body: { text: 'I was nineteen', itemKey: own.itemKeys[0] },
  });
  await alex.call(results.writeStatement, { body: { text: 'Please call my manager' } });
  await alex.call(results.disputeItems, {
    body: { text: 'It was dismissed', itemKeys: own.itemKeys },
  });
  await alex.call(site.uploadFile, {
    body: { audience: 'Firm' },
    file: new File(['Order'], 'court.txt'),
  });
  expect((await own.admin.call(listDocuments, { params: own.params })).items).toEqual([]);
  expect((await own.action()).holds).toEqual(['OpenDispute', 'ResponseUnweighed']);
  const [dispute] = (await alex.call(results.getResults)).disputes;
  await alex.call(results.addToDispute, {
    params: { id: dispute!.id },
    body: { text: 'See the order' },
  });
  // Only staff can take more time for it.
  expect((await alex.call(results.getResults)).disputes[0]!.dueOn).toBe(dispute!.dueOn);
  expect(await pdfText(await alex.call(results.downloadOwnReport))).toContain('I was nineteen');
});

test('only a request that was put to the applicant reaches them', async ({ given, portal }) => {
  const emailAddress = `${unique()}@example.com`;
  const { orders } = await given.transmitted(await given.customer(), ['NATIONAL', 'FEDERAL'], {
    emailAddress,
  });
  const staff = await given.staff();
  const [params, other] = orders.map(({ id }) => ({ id }));
  await staff.call(addWorkNote, {
    params: other!,
    body: { kind: 'Request', text: 'For the customer' },
  });
  await staff.call(addWorkNote, {
    params: params!,
    body: { kind: 'Request', text: 'Which campus?', isForApplicant: true },
  });
  const alex = await visitorAt(portal, emailAddress);
  await alex.passCode();
  expect((await alex.call(results.getResults)).questions).toMatchObject([
    { text: 'Which campus?' },
  ]);
  await refused(alex.call(results.answerQuestion, { params: other, body: { text: 'North' } }), {
    status: 404,
  });
  await alex.call(results.answerQuestion, { params, body: { text: 'North' } });
  expect((await alex.call(results.getResults)).questions).toEqual([]);
  expect((await staff.call(listOrderNotes, { params: params! })).items[0]).toMatchObject({
    kind: 'Reply',
    text: 'North',
  });
});

test('the file across customers opens only once identity is verified', async ({
  given,
  portal,
}) => {
  const ssn = newSsn();
  const [earlier, staff] = [await given.customer(), await given.staff()];
  await given.completed(earlier, ['SSN-TRACE'], { ssn });
  const { emailAddress, profile } = await reportWithRecord(given, await given.customer(), { ssn });
  const alex = await visitorAt(portal, emailAddress);
  await alex.passCode();
  for (const isVerified of [false, true]) {
    await refused(alex.call(results.downloadFile), { status: 409 });
    await alex.call(results.requestFile);
    await refused(alex.call(results.downloadFile), { status: 409 });
    const { id } = (await staff.call(listFileRequests)).items.find(
      (one) => one.profileId === profile.id,
    )!;
    const query = { 'Filter.CustomerIds': [earlier.id] };
    expect((await staff.call(listFileRequests, { query })).items).toEqual([]);
    await staff.call(decideFileRequest, {
      params: { id },
      body: { isVerified, note: 'Video call' },
    });
  }
  expect(await pdfText(await alex.call(results.downloadFile))).toContain(earlier.shortName);
});

test('a new link goes only to an address that was screened, in any case', async ({
  given,
  portal,
  stranger,
}) => {
  const customer = await given.customer();
  const [screened, drafted] = [`${unique()}@Example.com`, `${unique()}@example.com`];
  await given.completed(customer, ['SSN-TRACE'], { emailAddress: screened });
  await given.draft(customer, ['SSN-TRACE'], { emailAddress: drafted });
  const ask = (emailAddress: string) =>
    stranger.call(site.requestNewLink, { body: { emailAddress } });
  await ask(screened.toUpperCase());
  await ask(drafted);
  expect((await (await visitorAt(portal, screened)).call(site.openVisit)).stage).toBe('Complete');
  expect(await lettersTo(portal, drafted)).toEqual([]);
  await ask(drafted);
  await ask(drafted);
  await refused(ask(drafted), { status: 429 });
  await refused(stranger.call(site.openVisit), { status: 410 });
});
