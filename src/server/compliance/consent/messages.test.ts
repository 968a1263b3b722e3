import { invited, visitorAt } from '../../../../test/support/applicants.ts';
import { reportWithRecord } from '../../../../test/support/fair-process.ts';
import { expect, test } from '../../../../test/support/fixtures.ts';
import { lettersTo } from '../../../../test/support/letters.ts';
import { screening } from '../../../../test/support/screening.ts';
import type { Portal } from '../../../../test/support/portal.ts';
import { unique } from '../../../../test/support/unique.ts';
import { cancelAdverseAction } from '../../../contract/compliance/adverse-action/adverse-actions.ts';
import { decline, requestNewLink } from '../../../contract/compliance/applicant-site/visit.ts';
import { getResults, writeStatement } from '../../../contract/compliance/applicant-site/results.ts';
import { delayOrder } from '../../../contract/orders/orders/order-notes.ts';
import { spellDay } from '../../../contract/platform/dates.ts';
import { cancelProfile } from '../../../contract/screening/workflow/actions.ts';
import { firmToday } from '../../accounts/firm/today.ts';
import { addDays } from '../../platform/clock.ts';

const refused = (call: Promise<unknown>, problem: object) =>
  expect(call).rejects.toMatchObject(problem);

const subjectsTo = async (portal: Portal, address: string) =>
  (await lettersTo(portal, address)).map(({ subject }) => subject);

const CANCEL = { invoiceCustomer: true, authorizedBy: 'The hiring manager' };

test('a canceled check is told to the applicant once, in their language, if they knew of it', async ({
  given,
  portal,
}) => {
  const customer = await given.customer();
  const [spanish, declining, running] = [
    await invited(given, customer, { language: 'es' }),
    await invited(given, customer),
    await screening(given),
  ];
  const unaware = await given.profile(customer, { emailAddress: `${unique()}@example.com` });
  await (await visitorAt(portal, declining.emailAddress)).call(decline);
  for (const { admin, params } of [spanish, running, { admin: spanish.admin, params: unaware }])
    await admin.call(cancelProfile, { params, body: CANCEL });

  expect((await subjectsTo(portal, spanish.emailAddress)).slice(1)).toEqual([
    'Su verificación de antecedentes se canceló',
  ]);
  expect(await subjectsTo(portal, running.emailAddress)).toEqual([
    'Your background check was canceled',
  ]);
  expect((await subjectsTo(portal, declining.emailAddress)).slice(1)).toEqual([
    'Your background check has stopped',
  ]);
  expect(await subjectsTo(portal, unaware.emailAddress!)).toEqual([]);
});

test('a withdrawn notice is told, and asks for no response any more', async ({ given, portal }) => {
  const { admin, params, emailAddress, schedule, action } = await reportWithRecord(
    given,
    await given.customer(),
  );
  await schedule();
  const alex = await visitorAt(portal, emailAddress);
  await alex.passCode();
  expect((await alex.call(getResults)).canRespond).toBe(true);
  await admin.call(cancelAdverseAction, { params: { ...params, actionId: (await action()).id } });

  expect((await subjectsTo(portal, emailAddress)).at(-1)).toMatch(/is withdrawn/);
  expect(await alex.call(getResults)).toMatchObject({
    canRespond: false,
    letters: [{ topic: 'AdverseCanceled' }, {}],
  });
  await refused(alex.call(writeStatement, { body: { text: 'Wait' } }), { status: 409 });
});

test('no response is asked for once the final notice has gone', async ({ given, portal }) => {
  const { params, emailAddress, schedule } = await reportWithRecord(given, await given.customer());
  await schedule();
  const alex = await visitorAt(portal, emailAddress);
  portal.clock.advance({ days: 12 });
  await alex.passCode();
  expect((await alex.call(getResults)).canRespond).toBe(true);
  await portal.runWorker('advance-adverse-action', { profileId: params.id });

  expect(await alex.call(getResults)).toMatchObject({
    canRespond: false,
    letters: [{ topic: 'Adverse' }, { topic: 'PreAdverse' }],
  });
});

test('a lapsed invitation is answered with who can renew it, and no link', async ({
  given,
  portal,
  stranger,
}) => {
  const { emailAddress, params } = await invited(given, await given.customer());
  await portal.runJobs();
  await portal.db
    .updateTable('invitations')
    .set({ expiresAt: portal.clock.now() })
    .where('profileId', '=', params.id)
    .execute();
  for (const worker of [null, 'follow-invitations']) {
    if (worker) await portal.runWorker(worker);
    await stranger.call(requestNewLink, { body: { emailAddress } });
    const { text } = (await lettersTo(portal, emailAddress)).at(-1)!;
    expect(text).toContain('only they can renew it');
    expect(text).not.toContain('/apply');
  }
});

test('a long delay is told, at most weekly, and a short one is not', async ({ given, portal }) => {
  const [late, putOff, slightly] = [
    await screening(given),
    await screening(given),
    await screening(given),
  ];
  const today = await portal.system.transaction(firmToday);
  for (const [{ params }, days] of [
    [late, -3],
    [slightly, -2],
  ] as const)
    await portal.db
      .updateTable('profiles')
      .set({ expectedOn: addDays(today, days) })
      .where('id', '=', params.id)
      .execute();
  const expectedOn = addDays(today, 20);
  await putOff.researcher.call(delayOrder, {
    params: putOff.at(0),
    body: { delayReason: 'SourceSlow', expectedOn },
  });
  await portal.runWorker('tell-applicants-of-delays');
  await portal.runWorker('tell-applicants-of-delays');

  const told = async ({ emailAddress }: typeof late) =>
    (await lettersTo(portal, emailAddress)).map(({ text }) => text);
  expect(await told(late)).toEqual([expect.stringContaining('We have no new date yet')]);
  expect(await told(putOff)).toEqual([expect.stringContaining(spellDay(expectedOn, 'en'))]);
  expect(await told(slightly)).toEqual([]);
});

test('a mail that is sent again keeps its Message-ID, and the link of its first copy works', async ({
  portal,
  given,
}) => {
  const { emailAddress, params } = await invited(given, await given.customer());
  const first = await visitorAt(portal, emailAddress);
  const { id: messageId } = await portal.db
    .updateTable('applicantMessages')
    .set({ state: 'Queued' })
    .where('profileId', '=', params.id)
    .returning('id')
    .executeTakeFirstOrThrow();

  await portal.runWorker('send-applicant-message', { messageId });

  const ids = portal.mail.filter(({ to }) => to === emailAddress).map((one) => one.messageId);
  expect(ids).toEqual([expect.stringMatching(/^<[\da-f-]{36}@/), ids[0]]);
  await first.fillIn();
});
