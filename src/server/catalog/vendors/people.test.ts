import { clientOf } from '../../../../test/support/client.ts';
import { expect, test } from '../../../../test/support/fixtures.ts';
import { PASSWORD } from '../../../../test/support/given.ts';
import {
  invitedPerson,
  mailTo,
  researching,
  signInWithCode,
} from '../../../../test/support/outside-research.ts';
import { browserOf } from '../../../../test/support/sign-in.ts';
import { unique } from '../../../../test/support/unique.ts';
import { changePassword, inspectLink } from '../../../contract/accounts/auth/account.ts';
import { removeFactor } from '../../../contract/accounts/auth/factors.ts';
import { getMe } from '../../../contract/accounts/auth/sign-in.ts';
import * as calls from '../../../contract/catalog/vendors/people.ts';
import { updateVendor } from '../../../contract/catalog/vendors/vendors.ts';
import { listAssignedOrders } from '../../../contract/screening/outside-research/research.ts';
import { issueApiKey } from '../../accounts/auth/api-keys.ts';
import { linkIdentity } from '../../accounts/auth/outside/identities.ts';
import { findUser } from '../../accounts/user-directory/queries.ts';

test('a second factor is set up at the first sign-in, asked for at each, and cannot be dropped', async ({
  portal,
  given,
}) => {
  const { runner } = await researching(portal, given);
  const { key } = await portal.system.transaction((ctx) =>
    issueApiKey(ctx, runner.id, { name: 'Key', expiresInDays: 1 }),
  );

  expect(runner.step).toBe('Enrol');
  expect((await signInWithCode(portal, runner.email, runner.secret)).step).toBe('Code');
  await expect(runner.call(removeFactor, { params: { factorType: 'totp' } })).rejects.toMatchObject(
    { status: 409 },
  );
  expect((await clientOf(portal, key).send(listAssignedOrders)).statusCode).toBe(401);
  await expect(
    portal.system.transaction(async (ctx) =>
      linkIdentity(
        ctx,
        (await findUser(ctx.db, runner.id))!,
        { issuer: 'https://id.example', subject: 'a' },
        { name: 'Okta', accountUrl: null },
      ),
    ),
  ).rejects.toThrow('signs in with a password and a code');
  const newPassword = 'Gravel-Orchard-Tempo-71';
  await runner.call(changePassword, { body: { oldPassword: PASSWORD, newPassword } });
  await expect(signInWithCode(portal, runner.email, runner.secret)).rejects.toThrow('not right');
});

test('pausing the supplier or removing the person ends access before any job has run', async ({
  portal,
  given,
}) => {
  const { runner, staff, vendor, search } = await researching(portal, given);
  const colleague = await invitedPerson(portal, staff, vendor.id);
  await search();
  const params = { id: vendor.id };
  const statuses = async () => [
    (await runner.send(listAssignedOrders)).statusCode,
    (await colleague.send(getMe)).statusCode,
  ];

  await staff.call(calls.changeSupplierPerson, {
    params: { ...params, personId: runner.id, action: 'remove' },
  });
  expect(await statuses()).toEqual([401, 200]);
  await expect(signInWithCode(portal, runner.email, runner.secret)).rejects.toThrow('not right');
  expect((await staff.call(calls.listSupplierPeople, { params })).items).toMatchObject([
    { id: colleague.id },
  ]);
  expect((await invitedPerson(portal, staff, vendor.id, runner.email)).step).toBe('Enrol');

  await staff.call(updateVendor, { params, body: { name: vendor.name, isActive: false } });
  expect(await statuses()).toEqual([401, 401]);
  await expect(signInWithCode(portal, colleague.email, colleague.secret)).rejects.toThrow(
    'not active',
  );
});

test('staff resend an invitation, unlock a person and reset their second factor', async ({
  portal,
  given,
  stranger,
}) => {
  const { runner, staff, vendor } = await researching(portal, given);
  const params = { id: vendor.id };
  const act = (personId: number, action: calls.PersonAction, id = vendor.id) =>
    staff.call(calls.changeSupplierPerson, { params: { id, personId, action } });
  const body = { firstName: 'Inés', lastName: 'Trujillo', email: `${unique()}@example.com` };

  const invited = await staff.call(calls.inviteSupplierPerson, { params, body });
  await act(invited.id, 'resend');
  await portal.runJobs();
  const links = [];
  for (const { text } of mailTo(portal, body.email)) {
    const token = /activationToken=(\S+)/.exec(text)![1];
    links.push(
      (await stranger.send(inspectLink, { body: { purpose: 'Activate', token } })).statusCode,
    );
  }
  expect(links.toSorted((one, other) => one - other)).toEqual([200, 422]);
  await expect(
    staff.call(calls.inviteSupplierPerson, { params, body: { ...body, email: staff.email } }),
  ).rejects.toThrow('already exists');

  for (let tries = 0; tries < 5; tries += 1) await browserOf(portal).submit(runner.email, 'wrong');
  await expect(signInWithCode(portal, runner.email, runner.secret)).rejects.toThrow('locked');
  await act(runner.id, 'unlock');
  await act(runner.id, 'reset-factor');
  expect((await runner.send(getMe)).statusCode).toBe(401);
  expect((await signInWithCode(portal, runner.email)).step).toBe('Enrol');
  await expect(act(runner.id, 'resend')).rejects.toMatchObject({ status: 409 });
  await expect(act(staff.id, 'remove')).rejects.toMatchObject({ status: 404 });
});
