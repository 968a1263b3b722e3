import { createHmac } from 'node:crypto';
import { visitorAt } from '../../../../test/support/applicants.ts';
import { checkrOf } from '../../../../test/support/checkr.ts';
import { expect, test } from '../../../../test/support/fixtures.ts';
import { getAdverseOverview } from '../../../contract/compliance/adverse-action/adverse-actions.ts';
import {
  disputeProfiles,
  listProfileDisputes,
  resolveDispute,
} from '../../../contract/compliance/disputes/disputes.ts';
import { CHECKR } from '../../../contract/integrations/checkr/definition.ts';
import { retryConnectionDeliveries } from '../../../contract/integrations/connections/connections.ts';
import { transmitProfile } from '../../../contract/screening/workflow/actions.ts';

test('each step is told once, in order, signed with the key', async ({ portal, given }) => {
  const { api, candidate, finish, hook, key, customer, profileIdOf } = await checkrOf(
    given,
    portal,
  );
  const [whole, bare] = [await hook(), await hook(false)];
  await expect(
    api('POST', '/webhooks', { webhook_url: `${whole.receiver.url}/third` }),
  ).rejects.toMatchObject({ status: 400 });
  await given.completed(customer);
  const { id: candidate_id, email, last_name } = await candidate();
  const invitation = await api('POST', '/invitations', { candidate_id, package: 'pkg-basic' });
  const visitor = await visitorAt(portal, email);
  await visitor.fillIn({ firstName: 'Dana', lastName: last_name });
  await visitor.sign(`Dana ${last_name}`);
  const report = await finish({
    id: (await api('GET', `/invitations/${invitation.id}`)).report_id,
  });
  const engaged = await api('POST', `/reports/${report.id}`, { adjudication: 'engaged' });
  await api('POST', `/reports/${report.id}`, { adjudication: 'engaged' });
  await portal.runWorker('read-events-for-connections', { profileId: profileIdOf(report) });

  const events = await whole.news();
  expect(events.map(({ type }) => type)).toEqual([
    'candidate.created',
    'invitation.created',
    'invitation.completed',
    'report.created',
    'report.completed',
    'report.engaged',
  ]);
  expect(events.at(-1)).toMatchObject({
    object: 'event',
    webhook_url: whole.receiver.url,
    data: { object: engaged },
  });
  expect((await bare.news()).at(-1).data).toEqual({
    object: { id: report.id, object: 'report', uri: report.uri },
  });
  for (const { headers, body } of whole.receiver.received) {
    expect(headers['x-checkr-signature']).toBe(
      createHmac('sha256', key)
        .update(JSON.stringify(JSON.parse(body)))
        .digest('hex'),
    );
    expect(headers['user-agent']).toMatch(/^Checkr-Webhook\//);
  }
});

test('a consent that waits for a person is suspended, and then resumed', async ({
  portal,
  given,
}) => {
  const permissions = [...CHECKR.permissions.needed, 'Profiles.SendApplicantRequests' as const];
  const { api, candidate, hook, admin, profileIdOf } = await checkrOf(given, portal, {
    permissions,
    holdsAuthorizations: false,
  });
  const { id: candidate_id, email, last_name } = await candidate();
  const invitation = await api('POST', '/invitations', { candidate_id, package: 'pkg-basic' });
  const visitor = await visitorAt(portal, email);
  const { news, types } = await hook();
  await visitor.fillIn({ firstName: 'Dana', lastName: last_name });
  await visitor.sign(`Dana ${last_name}`);

  expect((await news()).map(({ type, data }) => [type, data.object.status])).toEqual([
    ['invitation.completed', 'completed'],
    ['report.created', 'suspended'],
    ['report.suspended', 'suspended'],
  ]);
  await admin.call(transmitProfile, {
    params: { id: profileIdOf(invitation) },
    body: { disclaimerAccepted: true },
  });
  expect(await types()).toEqual(['report.resumed']);
});

test('an outage is retried for a day, told by mail, and made good by hand', async ({
  portal,
  given,
}) => {
  const { candidate, hook, settle, deliveries, admin, params } = await checkrOf(given, portal);
  const { receiver } = await hook();
  receiver.answerWith(500);
  const { last_name } = await candidate();
  await settle();
  for (let retry = 1; retry <= 7; retry += 1) {
    portal.clock.set((await deliveries())[0]!.nextAttemptAt!);
    portal.clock.advance({ seconds: 1 });
    await settle();
  }

  expect(await deliveries()).toMatchObject([{ type: 'candidate.created', state: 'Failed' }]);
  expect(JSON.stringify(await deliveries())).not.toContain(last_name);
  expect(portal.mail.filter(({ to }) => to === admin.email)).toMatchObject([
    { subject: expect.stringContaining('missing messages') },
  ]);
  receiver.answerWith(200);
  expect(await admin.call(retryConnectionDeliveries, { params, body: {} })).toEqual({ count: 1 });
  await settle();
  expect(await deliveries()).toMatchObject([{ state: 'Delivered' }]);
  expect([
    receiver.received.length,
    new Set(receiver.received.map(({ body }) => JSON.parse(body).id)).size,
  ]).toEqual([9, 1]);
});

test('messages wait out a pause, and one that is no longer true is skipped', async ({
  portal,
  given,
}) => {
  const { report, finish, hook, change, deliveries, admin, profileIdOf, api } = await checkrOf(
    given,
    portal,
  );
  const { receiver, news } = await hook();
  const open = await report();
  await news();
  const heard = receiver.received.length;
  await finish(open, true);
  await change({ isActive: false, settings: undefined });
  const id = profileIdOf(open);
  const itemKeys = (await admin.call(getAdverseOverview, { params: { id } })).items.map(
    ({ key }) => key,
  );
  await admin.call(disputeProfiles, { body: { profileIds: [id], itemKeys } });
  await portal.runJobs();
  expect(receiver.received).toHaveLength(heard);
  await change({ isActive: true, settings: undefined });

  expect(await news()).toMatchObject([
    { type: 'report.disputed', data: { object: { status: 'dispute' } } },
  ]);
  expect((await deliveries()).slice(0, 2)).toMatchObject([
    { state: 'Delivered' },
    { type: 'report.completed', state: 'Skipped' },
  ]);
  await expect(
    api('POST', `/reports/${open.id}`, { adjudication: 'engaged' }),
  ).rejects.toMatchObject({ status: 400 });
});

test('a record that a dispute removes is told as a new result, and appears nowhere again', async ({
  portal,
  given,
}) => {
  const { report, finish, hook, admin, profileIdOf, api } = await checkrOf(given, portal);
  const done = await finish(await report(), true);
  const path = `/reports/${done.id}`;
  const {
    data: [item],
  } = await api('GET', `${path}/adverse_items`);
  const action = await api('POST', `${path}/adverse_actions`, { adverse_item_ids: [item.id] });
  const params = { id: profileIdOf(done) };
  const itemKeys = (await admin.call(getAdverseOverview, { params })).items.map(({ key }) => key);
  await admin.call(disputeProfiles, { body: { profileIds: [params.id], itemKeys } });
  await portal.runJobs();
  const { news } = await hook();
  expect((await api('GET', `/adverse_actions/${action.id}`)).status).toBe('dispute');
  await (
    await given.staff()
  ).call(resolveDispute, {
    params: (await admin.call(listProfileDisputes, { params })).items[0]!,
    body: { changes: [{ action: 'Delete', key: itemKeys[0]! }], explanation: 'It is not theirs.' },
  });

  expect((await news()).map(({ type, data }) => [type, data.object.result])).toEqual([
    ['report.updated', 'clear'],
    ['report.completed', 'clear'],
  ]);
  const seen = [
    `${path}?include=county_criminal_searches`,
    `${path}/adverse_items`,
    `/adverse_actions/${action.id}`,
  ];
  expect(JSON.stringify(await Promise.all(seen.map((one) => api('GET', one))))).not.toContain(
    'Petty theft',
  );
});
