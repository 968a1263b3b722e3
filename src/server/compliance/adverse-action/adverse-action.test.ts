import fc from 'fast-check';
import { DateTime } from 'luxon';
import { onTestFinished, vi } from 'vitest';
import { clientOf } from '../../../../test/support/client.ts';
import {
  ASSESSED,
  heardBy,
  REASSESSED,
  reportWithRecord,
} from '../../../../test/support/fair-process.ts';
import { expect, test } from '../../../../test/support/fixtures.ts';
import { pdfText } from '../../../../test/support/pdf-text.ts';
import type { Portal } from '../../../../test/support/portal.ts';
import { getAdverseDeadline } from '../../../contract/catalog/legal-rules/waiting-rules.ts';
import {
  cancelAdverseAction,
  previewAdverseAction,
} from '../../../contract/compliance/adverse-action/adverse-actions.ts';
import {
  createAssessment,
  updateAssessment,
} from '../../../contract/compliance/assessments/assessments.ts';
import { resolveDispute } from '../../../contract/compliance/disputes/disputes.ts';
import { reportMailEvent } from '../../../contract/platform/mail-events.ts';
import * as letters from '../../../contract/profiles/letters/letters.ts';
import { getProfile } from '../../../contract/profiles/profiles/profile.ts';
import { sign } from '../../platform/crypto/signatures.ts';
import { addStatement } from '../../screening/report/index.ts';

const FRIDAY = '2026-10-23T15:00:00Z';
const ADDRESS = {
  type: 'Current',
  addressLine1: '18 Mill Road',
  city: 'Houston',
  state: 'TX',
  zipCode: '77002',
};
const CALIFORNIA = {
  applicant: { jobLocation: { state: 'CA', county: 'Sacramento', city: 'Sacramento' } },
};

/** Moves the clock, and lets the job look at one profile. */
async function at(portal: Portal, instant: string, { id }: { id: number }) {
  portal.clock.set(instant);
  await portal.runWorker('advance-adverse-action', { profileId: id });
  await portal.runJobs();
}

const noticesTo = (portal: Portal, address: string) =>
  portal.mail.filter(
    ({ to, messageId, subject }) =>
      to === address && messageId && !subject.includes('public record'),
  );

test('the notices go on their days, carry the report, and say nothing of it by email', async ({
  given,
  portal,
}) => {
  portal.clock.set(FRIDAY);
  const { schedule, action, admin, params, emailAddress } = await reportWithRecord(
    given,
    await given.customer(),
  );
  await expect(
    schedule({ adverseDate: '2026-11-04', preAdverseDate: '2026-10-26' }),
  ).rejects.toMatchObject({
    errors: { adverseDate: ['The final notice cannot go before 11/05/2026'] },
  });
  await schedule({ preAdverseDate: '2026-10-26' });
  await expect(schedule()).rejects.toMatchObject({ status: 409 });

  await at(portal, '2026-10-25T15:00:00Z', params);
  expect(noticesTo(portal, emailAddress)).toEqual([]);
  await at(portal, '2026-10-26T15:00:00Z', params);
  await at(portal, '2026-11-04T23:00:00Z', params);
  expect(await action()).toMatchObject({
    status: 'Waiting',
    finalNoticeOn: '2026-11-05',
    holds: [],
  });
  portal.clock.set('2026-11-05T15:00:00Z');
  await portal.runWorker('find-due-notices');
  await portal.runJobs();

  const { status, letters: sent } = await action();
  const [first, final, ...more] = noticesTo(portal, emailAddress);
  expect([status, more]).toEqual(['Completed', []]);
  expect(first!.text).toContain('until at least November 4, 2026');
  expect(final!.text).toMatch(/did not make this decision.*within 60 days/s);
  expect(JSON.stringify([first, final])).not.toContain('theft');
  expect(sent).toMatchObject([{ state: 'Accepted' }, { state: 'Accepted' }]);
  const paper = await pdfText(
    await admin.call(letters.printLetter, { params: { id: sent[1]!.id } }),
  );
  expect(paper).toMatch(/The items in question.*Petty theft.*Background screening report/s);
  expect((await admin.call(getProfile, { params })).flags.adverse).toBe(true);
});

test('no schedule sends early, in any time zone', { tags: 'slow' }, async ({ given, portal }) => {
  const zones = ['America/New_York', 'America/Los_Angeles', 'Pacific/Honolulu'];
  const plans = fc.record({
    timeZone: fc.constantFrom(...zones, 'Pacific/Kiritimati', 'Asia/Kolkata', 'Europe/London'),
    job: fc.constantFrom(
      { state: 'TX' },
      { state: 'IL' },
      { state: 'CA', county: 'Kern' },
      { state: 'PA', city: 'Philadelphia' },
    ),
    minutes: fc.integer({ min: 0, max: 365 * 24 * 60 }),
    waits: fc.array(fc.integer({ min: 30, max: 300 }), { minLength: 3, maxLength: 3 }),
  });
  const property = fc.asyncProperty(plans, async ({ timeZone, job, minutes, waits }) => {
    portal.clock.set(DateTime.utc(2027, 1, 1).plus({ minutes }).toISO()!);
    const customer = await given.customer();
    await portal.db
      .updateTable('customerSettings')
      .set({ timeZone })
      .where('customerId', '=', customer.id)
      .execute();
    const scene = await reportWithRecord(given, customer, { applicant: { jobLocation: job } });
    await scene.assess();
    const { finalNoticeOn } = await scene.schedule();
    await portal.runJobs();

    // From the moment that the day begins anywhere, try every few hours until it goes.
    let time = DateTime.fromISO(finalNoticeOn!, { zone: 'Pacific/Kiritimati' }).minus({ hours: 1 });
    for (
      let tries = 0;
      tries < 60 && noticesTo(portal, scene.emailAddress).length < 2;
      tries += 1
    ) {
      await at(portal, time.toUTC().toISO()!, scene.params);
      time = time.plus({ minutes: waits[tries % 3]! + 60 });
    }

    const [final, notice] = (await scene.action()).letters;
    expect(final!.topic).toBe('Adverse');
    for (const zone of [timeZone, ...zones]) {
      const day = ({ sentAt }: { sentAt: string | null }) =>
        DateTime.fromISO(sentAt!, { zone }).toISODate()!;
      const lawful = await scene.admin.call(getAdverseDeadline, {
        query: { ...job, sentOn: day(notice!) },
      });
      expect(day(final!) >= lawful.earliestFinalNotice, zone).toBe(true);
    }
  });
  await fc.assert(property, { seed: 20_261_023, numRuns: 12, endOnFailure: true });
});

test('California wants an assessment first, and a dispute holds the final notice and lengthens the wait', async ({
  given,
  portal,
}) => {
  portal.clock.set(FRIDAY);
  const scene = await reportWithRecord(given, await given.customer(), CALIFORNIA);
  const { schedule, action, params, admin } = scene;
  await expect(schedule()).rejects.toMatchObject({ code: 'AssessmentNeeded' });
  await scene.assess();
  const { finalNoticeOn, letters: sent } = await schedule();
  await portal.runJobs();
  expect(finalNoticeOn).toBe('2026-11-04');
  expect(
    await pdfText(await admin.call(letters.printLetter, { params: { id: sent[0]!.id } })),
  ).toContain(ASSESSED.reasons);

  portal.clock.set('2026-10-27T15:00:00Z');
  const dispute = await scene.dispute();
  await at(portal, '2026-11-05T15:00:00Z', params);
  expect(await action()).toMatchObject({ holds: ['OpenDispute'], finalNoticeOn: '2026-11-11' });
  await (
    await given.staff()
  ).call(resolveDispute, {
    params: dispute,
    body: { changes: [], explanation: 'The clerk confirmed it.' },
  });
  await at(portal, '2026-11-10T15:00:00Z', params);
  expect(await action()).toMatchObject({ status: 'Waiting', holds: [] });
  await at(portal, '2026-11-11T15:00:00Z', params);

  expect((await action()).status).toBe('Completed');
  expect(noticesTo(portal, scene.emailAddress).at(-1)!.text).toContain('Civil Rights Department');
});

test('a corrected report holds the final notice for good, until the action is canceled', async ({
  given,
  portal,
}) => {
  portal.clock.set(FRIDAY);
  const scene = await reportWithRecord(given, await given.customer());
  await scene.schedule();
  await at(portal, FRIDAY, scene.params);
  const changes = [{ action: 'Delete' as const, key: scene.itemKeys[0]! }];
  await (
    await given.staff()
  ).call(resolveDispute, {
    params: await scene.dispute(),
    body: { changes, explanation: 'Not theirs.' },
  });

  await at(portal, '2026-10-23T16:00:00Z', scene.params);
  await at(portal, '2027-01-15T15:00:00Z', scene.params);
  expect(await scene.action()).toMatchObject({ status: 'Waiting', holds: ['ReportChanged'] });
  await scene.admin.call(cancelAdverseAction, { params: scene.params });
  expect((await scene.admin.call(getProfile, { params: scene.params })).flags).toMatchObject({
    adverse: false,
    flagged: false,
  });
});

test.for([
  [true, 'Completed'],
  [false, 'Cancelled'],
] as const)(
  'a response holds the final notice until it is weighed; if the decision stands is %s, it ends %s',
  async ([decisionStands, status], { given, portal }) => {
    portal.clock.set(FRIDAY);
    const { schedule, action, admin, params, profile } = await reportWithRecord(
      given,
      await given.customer(),
    );
    await schedule();
    await portal.runJobs();
    await portal.system.transaction((ctx) => addStatement(ctx, profile, 'I was nineteen.'));
    await at(portal, '2026-11-09T15:00:00Z', params);
    expect((await action()).holds).toEqual(['ResponseUnweighed']);

    await admin.call(createAssessment, {
      params,
      body: { kind: 'Reassessment', fieldValues: { ...REASSESSED, decisionStands } },
    });
    await portal.runJobs();
    expect((await action()).status).toBe(status);
  },
);

test.for(['Refused', 'Bounced'] as const)(
  'a notice that is %s stops the clock until it is posted',
  async (state, { given, portal }) => {
    portal.clock.set(FRIDAY);
    const scene = await reportWithRecord(given, await given.customer(), {
      applicant: { addresses: [ADDRESS] },
    });
    await portal.runJobs();
    if (state === 'Refused')
      vi.spyOn(portal.system.adapters.mailer!, 'send').mockResolvedValueOnce('Refused');
    await scene.schedule();
    await portal.runJobs();
    for (const { messageId } of noticesTo(portal, scene.emailAddress)) {
      for (const type of ['email.bounced', 'email.bounced', 'email.delivered'] as const) {
        const body = { type, timestamp: FRIDAY, data: { messageId: messageId! } };
        const headers = sign(
          [portal.variables.MAIL_WEBHOOK_SECRET],
          'id',
          JSON.stringify(body),
          portal.clock.now(),
        );
        const forged = await clientOf(portal).send(reportMailEvent, {
          headers: { ...headers, 'webhook-id': 'x' },
          body,
        });
        expect(forged.statusCode).toBe(401);
        await clientOf(portal).call(reportMailEvent, { headers, body });
      }
    }
    await at(portal, '2026-11-09T15:00:00Z', scene.params);
    const held = await scene.action();
    expect(held).toMatchObject({
      holds: ['NoticeNotSent'],
      letters: [{ state: 'ToPost' }, { state }],
    });

    const clerk = await given.staff();
    const post = async () => {
      const waiting = (await clerk.call(letters.listLettersToPost)).items.filter(
        ({ profileId }) => profileId === scene.params.id,
      );
      expect(waiting).toMatchObject([{ recipient: expect.stringContaining('18 Mill Road') }]);
      const query = { 'Filter.CustomerIds': [(await given.customer()).id] };
      expect((await clerk.call(letters.listLettersToPost, { query })).items).toEqual([]);
      await clerk.call(letters.markLetterPosted, { params: { id: waiting[0]!.id } });
      await portal.runJobs();
    };
    await post();
    expect(await scene.action()).toMatchObject({ holds: [], finalNoticeOn: '2026-11-24' });
    await at(portal, '2026-11-24T15:00:00Z', scene.params);
    await post();
    expect((await scene.action()).status).toBe('Completed');
    expect(await heardBy(scene.admin)).toEqual(['FinalNoticeSent', 'NoticeFailed']);
  },
);

test('the holds are read again for each attempt, and jobs that race send one final notice', async ({
  given,
  portal,
}) => {
  portal.clock.set(FRIDAY);
  const scene = await reportWithRecord(given, await given.customer());
  await scene.schedule();
  await portal.runJobs();
  vi.spyOn(portal.system.adapters.mailer!, 'send').mockRejectedValueOnce(
    new Error('The mail server is down'),
  );
  await expect(at(portal, '2026-11-02T15:00:00Z', scene.params)).rejects.toThrow('down');
  const dispute = await scene.dispute();
  await at(portal, '2026-11-02T16:00:00Z', scene.params);
  expect((await scene.action()).letters[0]).toMatchObject({ topic: 'Adverse', state: 'Stopped' });

  await (
    await given.staff()
  ).call(resolveDispute, { params: dispute, body: { changes: [], explanation: 'Right.' } });
  await Promise.all(
    [1, 2, 3, 4].map(() =>
      portal.runWorker('advance-adverse-action', { profileId: scene.params.id }),
    ),
  );
  await portal.runJobs();
  expect(
    noticesTo(portal, scene.emailAddress).filter(({ subject }) => subject.includes('decision')),
  ).toHaveLength(1);
});

test('sending the first notice again starts the wait again', async ({ given, portal }) => {
  portal.clock.set(FRIDAY);
  const { schedule, action, admin, params, emailAddress } = await reportWithRecord(
    given,
    await given.customer(),
  );
  const letterId = (await schedule()).letters[0]!.id;
  await portal.runJobs();
  portal.clock.set('2026-10-30T15:00:00Z');
  await admin.call(letters.resendToApplicant, { params, body: { letterId } });
  await portal.runJobs();

  expect((await action()).finalNoticeOn).toBe('2026-11-09');
  expect(noticesTo(portal, emailAddress)[1]!.text).toContain('November 8, 2026');
});

test("the firm's wording is used, keeps what the law needs, and leaves a name as text", async ({
  given,
}) => {
  const staff = await given.staff();
  const { admin, params, itemKeys } = await reportWithRecord(given, await given.customer(), {
    applicant: { lastName: '{{firm}}' },
  });
  const save = (id: string, body: string) =>
    staff.call(letters.saveLetterTemplate, { params: { id }, body: { subject: 'Hello', body } });
  await expect(save('PreAdverse', '{{customer}} {{firmContact}}')).rejects.toMatchObject({
    title: 'This notice must hold {{lastDay}}',
  });
  await expect(save('FEDERAL', '{{constructor}}')).rejects.toMatchObject({ status: 422 });
  await save('FEDERAL', 'For {{ applicant }}\n\nSecond');
  onTestFinished(() => staff.call(letters.resetLetterTemplate, { params: { id: 'FEDERAL' } }));

  const { enclosures } = await admin.call(previewAdverseAction, { params, body: { itemKeys } });
  expect(enclosures).toEqual([{ subject: 'Hello', paragraphs: ['For Alex {{firm}}', 'Second'] }]);
});

test('a draft assessment takes any right answers, and a completed one needs all and is fixed', async ({
  given,
}) => {
  const { admin, params, overview } = await reportWithRecord(
    given,
    await given.customer(),
    CALIFORNIA,
  );
  const wrong = {
    offeredOn: '2026-02-30',
    conduct: 5,
    yearsSince: -1,
    duties: ['Juggling'],
    supervision: 'Never',
    isDirectlyRelated: 'yes',
    other: 1,
  };
  const refusal = await admin.send(createAssessment, {
    params,
    body: { kind: 'Assessment', fieldValues: wrong, isComplete: false },
  });
  expect(Object.keys(refusal.json().errors)).toHaveLength(7);

  const { id } = await admin.call(createAssessment, {
    params,
    body: { kind: 'Assessment', fieldValues: {}, isComplete: false },
  });
  const complete = (fieldValues: Partial<typeof ASSESSED>) =>
    admin.call(updateAssessment, {
      params: { ...params, assessmentId: id },
      body: { fieldValues },
    });
  expect((await overview()).assessmentNeededBy).toEqual(['California']);
  await expect(complete({ ...ASSESSED, reasons: '' })).rejects.toMatchObject({
    errors: { 'fieldValues.reasons': ['Field is required'] },
  });
  await expect(
    complete({ ...ASSESSED, duties: [...ASSESSED.duties, 'None of these'] }),
  ).rejects.toMatchObject({ errors: { 'fieldValues.duties': [expect.stringMatching(/None/)] } });
  await complete(ASSESSED);
  await expect(complete(ASSESSED)).rejects.toMatchObject({ status: 409 });
  expect((await overview()).assessmentNeededBy).toEqual([]);
});
