import { visitorAt } from '../../../../test/support/applicants.ts';
import { checkrOf } from '../../../../test/support/checkr.ts';
import { describe, expect, test } from '../../../../test/support/fixtures.ts';
import { unique } from '../../../../test/support/unique.ts';
import { getProfile } from '../../../contract/profiles/profiles/profile.ts';
import { transmitProfile } from '../../../contract/screening/workflow/actions.ts';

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
    const { api, candidate, admin, profileIdOf, hook } = await checkrOf(given, portal);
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
