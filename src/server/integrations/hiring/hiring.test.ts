import { onTestFinished } from 'vitest';
import { lettersTo } from '../../../../test/support/letters.ts';
import { age, disposeOfDue } from '../../../../test/support/retention.ts';
import { storeReviewSample } from '../../catalog/legal-rules/queries.ts';
import { decline } from '../../../contract/compliance/applicant-site/visit.ts';
import { visitorAt } from '../../../../test/support/applicants.ts';
import { describe, expect, test } from '../../../../test/support/fixtures.ts';
import { hiringWith } from '../../../../test/support/hiring.ts';
import { insertSite } from '../../accounts/customers/index.ts';
import { getProfile } from '../../../contract/profiles/profiles/profile.ts';
import { listReferences } from '../../../contract/profiles/profiles/references.ts';
import { getAdverseOverview } from '../../../contract/compliance/adverse-action/adverse-actions.ts';
import {
  disputeProfiles,
  resolveDispute,
  listProfileDisputes,
} from '../../../contract/compliance/disputes/disputes.ts';
import { cancelProfile, deleteProfile } from '../../../contract/screening/workflow/actions.ts';
import {
  resendInvitation,
  getInvitation,
  sendApplicantRequests,
} from '../../../contract/compliance/consent/invitations.ts';
import { addPosition, deletePosition } from '../../../contract/profiles/positions/positions.ts';
import { asConnection, requireConnection } from '../connections/index.ts';
import { SERVED_CONNECTORS } from '../connectors.ts';

const CANCEL = { invoiceCustomer: false, authorizedBy: 'Dana' };

describe.each(['Greenhouse', 'Ashby'] as const)('%s', (kind) => {
  test('a stage goes from invitation to a report and its correction, and is told no result', async ({
    portal,
    given,
  }) => {
    const { system, customer, admin, profileOf, paramsOf, sign, finish, seen, started } =
      await hiringWith(given, portal, kind);
    const recruiter = await given.user(customer, { sees: 'Own' });
    const request = await system.requestFor('Standard', {
      sender: recruiter.email.toUpperCase(),
      candidate: { first_name: 'Dr. Robin (Rob)' },
    });
    const stage = await system.start(request);
    const params = await paramsOf(stage);
    expect(await recruiter.call(getProfile, { params })).toMatchObject({
      status: 'Invite',
      packages: ['Standard'],
      recruiterId: recruiter.id,
      applicant: { firstName: 'Robin', jobLocation: { state: 'TX', city: 'Houston' } },
    });
    expect((await admin.call(listReferences, { params })).items).toMatchObject([
      { source: `${kind} application`, value: request.applicationId },
    ]);
    await sign(stage);
    expect(await seen(stage)).toMatchObject({
      isOpen: true,
      status: expect.stringMatching(/^(In progress|Started)$/),
    });

    const clear = await started();
    await sign(clear);
    await finish(clear);
    await finish(stage, true);
    expect(await seen(stage)).toMatchObject({
      isOpen: false,
      status: expect.stringMatching(/^Report ready/),
      link: `http://localhost/profiles/${params.id}`,
    });
    expect([
      (await profileOf(stage)).result,
      (await profileOf(clear)).result,
      clear.status,
    ]).toEqual(['Finding', 'Clear', stage.status]);
    expect((await system.start(request)).id).toBe(stage.id);

    await seen(stage);
    const heard = system.received.length;
    const itemKeys = (await admin.call(getAdverseOverview, { params })).items.map(({ key }) => key);
    await admin.call(disputeProfiles, { body: { profileIds: [params.id], itemKeys } });
    await seen(stage);
    expect(system.received).toHaveLength(heard);
    await (
      await given.staff()
    ).call(resolveDispute, {
      params: (await admin.call(listProfileDisputes, { params })).items[0]!,
      body: {
        changes: [{ action: 'Delete', key: itemKeys[0]! }],
        explanation: 'It is not theirs.',
      },
    });
    expect(await seen(stage)).toMatchObject({
      isOpen: false,
      status: expect.stringMatching(/^Report updated/),
    });
    expect(system.received.join('')).not.toMatch(/theft|finding|consider|clear/i);
  });

  test('repeats at once start one screening, and one after a cancellation starts another', async ({
    portal,
    given,
  }) => {
    const { system, admin, profiles, paramsOf, seen } = await hiringWith(given, portal, kind);
    const request = await system.requestFor('Basic');
    const stages = await Promise.all([1, 2, 3].map(() => system.start(request)));
    const stage = await seen(stages[0]!);
    expect([new Set(stages).size, (await profiles()).length]).toEqual([1, 1]);
    expect(portal.mail.filter(({ to }) => to === request.candidate.email)).toHaveLength(1);

    await admin.call(cancelProfile, { params: await paramsOf(stage), body: CANCEL });
    expect(await seen(stage)).toMatchObject({
      isOpen: false,
      status: 'Not finished: the screening was canceled',
    });
    const params = await paramsOf(await system.start(request));
    expect(await profiles()).toMatchObject([
      { status: 'Cancelled' },
      { id: params.id, status: 'Invite' },
    ]);
    expect((await admin.call(listReferences, { params })).items).toHaveLength(1);
  });

  test('an invitation that is declined, deleted or left to lapse ends its stage', async ({
    portal,
    given,
  }) => {
    const { started, admin, paramsOf, profileOf, seen } = await hiringWith(given, portal, kind);
    const [declined, deleted, lapsed] = [await started(), await started(), await started()];
    await (
      await visitorAt(portal, (await profileOf(declined)).emailAddress!)
    ).call(decline, { body: {} });
    await admin.call(deleteProfile, { params: await paramsOf(deleted) });
    portal.clock.advance({ days: 8 });
    await portal.runWorker('follow-invitations');
    await seen(lapsed);

    expect([declined, deleted, lapsed]).toMatchObject(
      ['declined', 'deleted', 'expired'].map((why) => ({
        isOpen: false,
        status: expect.stringContaining(why),
      })),
    );
    await admin.call(resendInvitation, { params: await paramsOf(lapsed) });
    expect(await seen(lapsed)).toMatchObject({ isOpen: true, status: 'Waiting for the applicant' });
  });

  test('a bounce is told at once, and sending again with the right address mends it', async ({
    portal,
    given,
  }) => {
    const { system, admin, paramsOf, seen, profiles } = await hiringWith(given, portal, kind);
    const request = await system.requestFor('Basic');
    const stage = await seen(await system.start(request));
    const { items } = await admin.call(getInvitation, { params: await paramsOf(stage) });
    await portal.runWorker('record-bounced-message', { messageId: items[0]!.id });
    expect(await seen(stage)).toMatchObject({
      isOpen: true,
      status: expect.stringContaining('did not arrive'),
    });

    const email = `right.${request.candidate.email}`;
    await system.start({ ...request, candidate: { ...request.candidate, email } });
    expect((await seen(stage)).status).toBe('Waiting for the applicant');
    expect([await profiles(), portal.mail.filter(({ to }) => to === email).length]).toMatchObject([
      [{ emailAddress: email }],
      1,
    ]);
  });

  test("the demo's statuses go to the demo, without a key", async ({ portal, given }) => {
    const { started, params } = await hiringWith(given, portal, kind);
    const { id } = await started();
    const post = await portal.system.transaction(async (ctx) => {
      const request = await ctx.db
        .selectFrom('hiringRequests')
        .select(['id as requestId', 'turn'])
        .where('publicId', '=', id)
        .executeTakeFirstOrThrow();
      const settings = { ...ctx.settings, GREENHOUSE_URL: undefined, ASHBY_URL: undefined };
      // The request is only made here, and is not sent.
      return asConnection(
        { ...ctx, isDemo: true, settings },
        await requireConnection(ctx.db, params.id),
        (acting, connection) =>
          SERVED_CONNECTORS[kind].outbound!.requestOf(
            acting,
            connection as never,
            { type: 'In progress', ids: request } as never,
          ),
      );
    });
    expect([post!.url, post!.headers]).toEqual(['http://localhost/demo-api/v1/hiring-system', {}]);
  });

  test('after an outage the stage gets the latest status, and not the ones that it missed', async ({
    portal,
    given,
  }) => {
    const { system, started, sign, finish, seen, deliveries } = await hiringWith(
      given,
      portal,
      kind,
    );
    const stage = await started();
    system.failWith([503]);
    await sign(stage);
    await seen(stage);
    await finish(stage);
    expect((await seen(stage)).isOpen).toBe(true);
    system.failWith(null);
    portal.clock.advance({ minutes: 10 });

    expect((await seen(stage)).status).toMatch(/^Report ready/);
    expect(await deliveries()).toMatchObject([{ state: 'Delivered' }, { state: 'Skipped' }]);
  });
});

test('a position brings its package, place and salary, and a screening serves only its own job', async ({
  portal,
  given,
}) => {
  const { system, admin, customer, started, profiles } = await hiringWith(
    given,
    portal,
    'Greenhouse',
  );
  const position = {
    name: 'Nurse',
    packageNumber: 'PKG-BASIC',
    salary: 80_000,
    jobLocation: { state: 'CA', city: 'Fresno' },
  };
  const { id } = await admin.call(addPosition, { body: { ...position, customerId: customer.id } });
  expect((await system.choices()).map(({ name }) => name)).toEqual(
    expect.arrayContaining(['Basic (job in Houston, TX)', 'Nurse (Basic, job in Fresno, CA)']),
  );
  const { candidate } = await system.requestFor('Basic');
  for (const name of ['Basic', 'Nurse', 'Nurse']) await started(name, { candidate });

  expect(await profiles()).toMatchObject([
    { jobState: 'TX', jobPosition: null },
    {
      jobState: 'CA',
      jobCity: 'Fresno',
      jobPosition: 'Nurse',
      salaryCents: 8_000_000,
      packages: ['Basic'],
    },
  ]);
  const stale = await system.requestFor('Nurse');
  await admin.call(deletePosition, { params: { id } });
  await expect(system.start(stale)).rejects.toThrow('no longer on offer');
});

test('a sender becomes the recruiter only if they work for this customer, and brings their one site', async ({
  portal,
  given,
}) => {
  const { started, profileOf, customer, accountId } = await hiringWith(given, portal, 'Greenhouse');
  const site = await portal.system.transaction((ctx) => insertSite(ctx, customer.id, 'Dock'));
  const limited = await given.user(customer, { sees: 'Sites', siteIds: [site.id] });
  const sentBy = async ({ email }: { email: string }) =>
    profileOf(await started('Basic', { sender: email }));

  expect(await sentBy(limited)).toMatchObject({ recruiterId: limited.id, siteId: site.id });
  for (const other of [
    await given.user(await given.customer()),
    await given.user(customer, { status: 'Suspended' }),
    { email: 'not an address' },
  ])
    expect((await sentBy(other)).recruiterId).toBe(accountId);
});

test('a stage follows an invitation that a person already sent, and asks them to cancel it', async ({
  portal,
  given,
}) => {
  const { system, admin, customer, profiles } = await hiringWith(given, portal, 'Ashby');
  const request = await system.requestFor('Basic');
  const { email, first_name, last_name } = request.candidate;
  const profile = {
    customerId: customer.id,
    emailAddress: email,
    applicant: { firstName: first_name, lastName: last_name },
  };
  await admin.call(sendApplicantRequests, { body: { profile, serviceNumbers: ['PKG-BASIC'] } });
  const stage = await system.cancel(await system.start(request));
  await portal.runJobs();
  expect(await profiles()).toMatchObject([{ status: 'Invite', recruiterId: admin.id }]);
  expect(stage.status).toContain('goes on');
  expect((await lettersTo(portal, admin.email)).at(-1)?.subject).toContain('no longer wanted');
});

test('a report that is older than 30 days does not answer a new request', async ({
  portal,
  given,
}) => {
  const { system, sign, finish, seen, profiles } = await hiringWith(given, portal, 'Ashby');
  const request = await system.requestFor('Basic');
  const stage = await system.start(request);
  await sign(stage);
  await finish(stage);
  await seen(stage);
  portal.clock.advance({ days: 31 });
  await system.start(request);
  expect(await profiles()).toMatchObject([{ status: 'Completed' }, { status: 'Invite' }]);
});

test("the firm's review reads as any other work", async ({ portal, given }) => {
  const { system, started, sign, finish, seen, profileOf } = await hiringWith(
    given,
    portal,
    'Greenhouse',
  );
  await storeReviewSample(portal.db, 100);
  onTestFinished(() => storeReviewSample(portal.db, 0));
  const stage = await started();
  await sign(stage);
  const read = () => system.call('GET', `/test_status?partner_interview_id=${stage.id}`);
  await seen(stage);
  const running = await read();
  await finish(stage);
  await seen(stage);

  expect([(await profileOf(stage)).status, await read(), system.received.length]).toEqual([
    'InReview',
    running,
    1,
  ]);
});

test("disposal erases the hiring system's ids", async ({ portal, given }) => {
  const { system, started, sign, finish, seen, paramsOf } = await hiringWith(
    given,
    portal,
    'Greenhouse',
  );
  const stage = await started();
  await sign(stage);
  await finish(stage);
  await age(portal, await paramsOf(await seen(stage)));
  await disposeOfDue(portal);
  expect((await system.send('GET', `/test_status?partner_interview_id=${stage.id}`)).status).toBe(
    404,
  );
});
