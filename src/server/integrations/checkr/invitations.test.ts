import { visitorAt } from '../../../../test/support/applicants.ts';
import { checkrOf } from '../../../../test/support/checkr.ts';
import { describe, expect, test } from '../../../../test/support/fixtures.ts';
import { unique } from '../../../../test/support/unique.ts';
import { CHECKR } from '../../../contract/integrations/checkr/definition.ts';
import { offeredPermissions } from '../../../contract/integrations/connections/definition.ts';
import { getProfile } from '../../../contract/profiles/profiles/profile.ts';
import { deleteProfile, transmitProfile } from '../../../contract/screening/workflow/actions.ts';

const refusal = (status: number, words: string | RegExp) => ({
  status,
  error: expect.stringMatching(words),
});

describe('an invitation', () => {
  test('whose applicant has a record under a former name is clear in no part that found it', async ({
    portal,
    given,
  }) => {
    const { api, candidate, ordersOf, finish } = await checkrOf(given, portal);
    const { id: candidate_id, email, last_name } = await candidate();
    const invitation = await api('POST', '/invitations', {
      candidate_id,
      package: 'pkg-basic',
      work_locations: [{ state: 'TX' }],
    });
    const visitor = await visitorAt(portal, email);
    await visitor.fillIn(
      { firstName: 'Dana', lastName: last_name, birthDate: '1988-04-02' },
      { aliases: [{ type: 'Name', firstName: 'Dana', lastName: 'Former' }] },
    );
    await visitor.sign(`Dana ${last_name}`);
    const open = { id: (await api('GET', `/invitations/${invitation.id}`)).report_id };
    const onAlias = (await ordersOf(open)).find(
      ({ serviceNumber, otherName }) => serviceNumber === 'NATIONAL' && otherName,
    );
    await given.result(onAlias!, 'Finding', 'Petty theft');
    const { result, national_criminal_search_id: id } = await finish(open);

    expect([result, (await api('GET', `/national_criminal_searches/${id}`)).result]).toEqual([
      'consider',
      'consider',
    ]);
  });

  test('to a bare address gets the name from the applicant, and becomes a report', async ({
    portal,
    given,
  }) => {
    const { api, admin, profileIdOf } = await checkrOf(given, portal, {
      holdsAuthorizations: false,
    });
    const email = `${unique()}@example.com`;
    const { id: candidate_id } = await api('POST', '/candidates', { email });
    const invite = () => api('POST', '/invitations', { candidate_id, package: 'pkg-basic' });
    const invitation = await invite();
    const params = { id: profileIdOf(invitation) };

    expect(invitation).toMatchObject({
      status: 'pending',
      report_id: null,
      invitation_url: 'http://localhost/apply',
    });
    expect(await invite()).toEqual(invitation);
    await expect(
      admin.call(transmitProfile, { params, body: { disclaimerAccepted: true } }),
    ).rejects.toMatchObject({ title: expect.stringContaining('last name is an email address') });
    const visitor = await visitorAt(portal, email);
    await visitor.fillIn({
      firstName: 'Dana',
      lastName: 'Reyes',
      ssn: '801-11-4321',
      birthDate: '1988-04-02',
    });
    await visitor.sign('Dana Reyes');

    const { data } = await api('GET', `/invitations?status=completed&candidate_id=${candidate_id}`);
    expect(data).toMatchObject([{ id: invitation.id, completed_at: expect.any(String) }]);
    expect(await api('GET', `/reports/${data[0].report_id}?include=candidate`)).toMatchObject({
      status: 'pending',
      candidate: { last_name: 'Reyes', ssn: 'XXX-XX-4321', dob: '1988-04-02' },
    });
    await expect(api('DELETE', `/invitations/${invitation.id}`)).rejects.toMatchObject(
      refusal(400, 'completed'),
    );
  });

  test('that is deleted cancels its profile and leaves the list', async ({ portal, given }) => {
    // An administrator with the default permissions cannot give the one to cancel.
    const { api, candidate, admin, profileIdOf, hook } = await checkrOf(given, portal, {
      permissions: offeredPermissions(CHECKR).filter((one) => one !== 'Profiles.Cancel'),
    });
    const { types } = await hook();
    const invitation = await api('POST', '/invitations', {
      candidate_id: (await candidate()).id,
      package: 'pkg-basic',
    });

    expect(await api('DELETE', `/invitations/${invitation.id}`)).toMatchObject({
      status: 'expired',
      deleted_at: expect.any(String),
    });
    expect((await admin.call(getProfile, { params: { id: profileIdOf(invitation) } })).status).toBe(
      'Cancelled',
    );
    expect((await api('GET', '/invitations')).count).toBe(0);
    expect(await types()).toEqual([
      'candidate.created',
      'invitation.created',
      'invitation.deleted',
    ]);
  });
});

test('a repeat starts nothing twice, but a job in another place gets its own screening', async ({
  portal,
  given,
}) => {
  const { api, candidate, finish } = await checkrOf(given, portal);
  for (const path of ['/invitations', '/reports']) {
    const { id: candidate_id } = await candidate();
    const order = async (...work_locations: object[]) =>
      (await api('POST', path, { candidate_id, package: 'pkg-basic', work_locations })).id;
    const texan = await order({ state: 'TX', city: 'Austin' });
    const californian = await order({ state: 'CA' });

    expect(californian).not.toBe(texan);
    expect([
      await order({ state: 'TX', city: 'austin' }),
      await order(),
      await order({ state: 'CA' }),
    ]).toEqual([texan, texan, californian]);
    if (path === '/invitations') continue;
    await finish({ id: texan });
    portal.clock.advance({ hours: 25 });
    expect(await order({ state: 'TX', city: 'Austin' })).not.toBe(texan);
    portal.clock.advance({ minutes: 1 });
    await api('POST', `/candidates/${candidate_id}`, { driver_license_number: 'F211165' });
    expect(await order({ state: 'CA' })).not.toBe(californian);
  }
});

test('an invitation whose profile is deleted in the portal is told as deleted', async ({
  portal,
  given,
}) => {
  const { api, candidate, admin, profileIdOf, hook } = await checkrOf(given, portal);
  const { news } = await hook();
  const { id, candidate_id } = await api('POST', '/invitations', {
    candidate_id: (await candidate()).id,
    package: 'pkg-basic',
  });
  await news();
  await admin.call(deleteProfile, { params: { id: profileIdOf({ id }) } });

  expect(await news()).toMatchObject([
    { type: 'invitation.deleted', data: { object: { id, candidate_id, status: 'expired' } } },
  ]);
});

test('a report that lacks a search of its package is not clear', async ({ portal, given }) => {
  const { api, finish } = await checkrOf(given, portal);
  const email = `${unique()}@example.com`;
  const { id: candidate_id } = await api('POST', '/candidates', { email });
  const { id } = await api('POST', '/invitations', { candidate_id, package: 'pkg-basic' });
  const visitor = await visitorAt(portal, email);
  await visitor.fillIn({ ssn: undefined, hasNoSsn: true });
  await visitor.sign();

  expect(await finish({ id: (await api('GET', `/invitations/${id}`)).report_id })).toMatchObject({
    status: 'complete',
    includes_canceled: true,
    result: 'consider',
  });
});

test('a search by name is not clear while the trace can still bring another name', async ({
  portal,
  given,
}) => {
  const { api, report, ordersOf } = await checkrOf(given, portal);
  const open = await report('pkg-basic');
  const national = () =>
    api('GET', `/national_criminal_searches/${open.national_criminal_search_id}`);
  const orders = await ordersOf(open);
  await given.result(orders.find(({ serviceNumber }) => serviceNumber === 'NATIONAL')!);
  expect(await national()).toMatchObject({ status: 'pending', result: null });
  await given.result(orders.find(({ serviceNumber }) => serviceNumber === 'SSN-TRACE')!);
  expect(await national()).toMatchObject({ status: 'complete', result: 'clear' });
});

test('a query that a call does not take, and a second place in a form, are refused by name', async ({
  portal,
  given,
}) => {
  const { api, report } = await checkrOf(given, portal);
  const { candidate_id, ssn_trace_id } = await report('pkg-basic');
  const order = `candidate_id=${candidate_id}&package=pkg-basic`;

  await expect(api('GET', `/ssn_traces/${ssn_trace_id}?include=candidate`)).rejects.toMatchObject(
    refusal(400, 'include'),
  );
  await expect(api('POST', '/reports?work_locations[][state]=CA', order)).rejects.toMatchObject(
    refusal(400, 'work_locations'),
  );
  await expect(
    api('POST', '/reports', `${order}&work_locations[][state]=CA&work_locations[][state]=TX`),
  ).rejects.toMatchObject(refusal(400, 'work_locations: Give one'));
});

test("the log of calls keeps no name that a caller wrote as a field's", async ({
  portal,
  given,
}) => {
  const { send, calls } = await checkrOf(given, portal);
  await send('POST', '/candidates', { email: 'a@example.com', metadata: { jane_doe: {} } });
  await send('POST', '/candidates', 'email=a@example.com&geo_ids[]=1&Marisol=Quintero');
  expect((await calls()).map(({ fields }) => fields)).toEqual([['geo_ids', 'body'], ['metadata']]);
});

test('a retry that comes after the report has finished invites nobody again', async ({
  portal,
  given,
}) => {
  const { api, candidate, finish } = await checkrOf(given, portal);
  const { id: candidate_id, email, last_name } = await candidate();
  const invite = () => api('POST', '/invitations', { candidate_id, package: 'pkg-basic' });
  const { id } = await invite();
  const visitor = await visitorAt(portal, email);
  await visitor.fillIn({ firstName: 'Dana', lastName: last_name });
  await visitor.sign(`Dana ${last_name}`);
  const report = await finish({ id: (await api('GET', `/invitations/${id}`)).report_id });

  expect(report.status).toBe('complete');
  expect(await invite()).toMatchObject({ id, report_id: report.id });
  portal.clock.advance({ hours: 25 });
  expect((await invite()).id).not.toBe(id);
});

test('a report is ordered once when a retry comes after it has finished, and anew a day later', async ({
  portal,
  given,
}) => {
  const { api, candidate, finish } = await checkrOf(given, portal);
  const asked = { candidate_id: (await candidate()).id, package: 'pkg-basic' };
  const order = (headers = {}) => api('POST', '/reports', asked, headers);
  const first = await finish(await order({ 'idempotency-key': 'one' }));

  expect(await order()).toMatchObject({ id: first.id, status: 'complete' });
  expect(await order({ 'idempotency-key': 'one' })).toMatchObject({ id: first.id });
  portal.clock.advance({ hours: 25 });
  const second = await finish(await order());
  await api('POST', `/candidates/${asked.candidate_id}`, { phone: '2025550123' });
  expect(new Set([first.id, second.id, (await order()).id]).size).toBe(3);
});
