// @module-tag slow
import { expect, onTestFinished, test } from 'vitest';
import { clientOf } from '../../../../../test/support/client.ts';
import { givenOf, PASSWORD } from '../../../../../test/support/given.ts';
import { mailedToken } from '../../../../../test/support/letters.ts';
import { OKTA_CODE, OKTA_TOKEN, oktaStandIn } from '../../../../../test/support/okta.ts';
import { CLIENT, startIssuer } from '../../../../../test/support/outside-issuer.ts';
import { startPortal } from '../../../../../test/support/portal.ts';
import { directoryFor } from '../../../../../test/support/scim.ts';
import {
  activateAccount,
  activateAtOkta,
  changePassword,
} from '../../../../contract/accounts/auth/account.ts';
import {
  activatePhone,
  enrollPhone,
  listFactors,
  removeFactor,
} from '../../../../contract/accounts/auth/factors.ts';
import { getSignInOptions } from '../../../../contract/accounts/auth/outside-sign-in.ts';
import { getMe } from '../../../../contract/accounts/auth/sign-in.ts';
import {
  changeUserLifecycle,
  createUser,
  getUserProfile,
  type LifecycleAction,
} from '../../../../contract/accounts/users/users.ts';

test("with Okta configured, an account's whole life goes to Okta's API", async () => {
  const okta = oktaStandIn();
  const issuer = await startIssuer(undefined, okta.listener);
  onTestFinished(issuer.close);
  const portal = await startPortal({
    environment: {
      OKTA_ISSUER: issuer.url,
      OKTA_CLIENT_ID: CLIENT.clientId,
      OKTA_CLIENT_SECRET: CLIENT.clientSecret,
      OKTA_API_TOKEN: OKTA_TOKEN,
      GOOGLE_CLIENT_ID: 'id',
      GOOGLE_CLIENT_SECRET: 'secret',
    },
  });
  onTestFinished(() => portal.close());
  const [given, stranger] = [givenOf(portal), clientOf(portal)];
  const customer = await given.customer();
  const admin = await given.admin(customer);
  const invite = (email: string) =>
    admin.call(createUser, {
      body: { firstName: 'Sam', lastName: 'Reed', email, customerIds: [customer.id] },
    });
  expect((await stranger.call(getSignInOptions)).providers.map(({ id }) => id)).toEqual([
    'okta',
    'google',
  ]);

  // An outage creates nobody, and a rate limit that has ended is waited out.
  okta.faults.push(500, 429);
  await expect(invite('sam@example.com')).rejects.toMatchObject({ status: 503 });
  const { id } = await invite('sam@example.com');
  const account = okta.accounts[0]!;
  expect(account).toMatchObject({ login: 'sam@example.com', status: 'STAGED' });

  const activationToken = await mailedToken(portal, 'sam@example.com');
  await expect(
    stranger.call(activateAccount, { body: { activationToken, password: PASSWORD } }),
  ).rejects.toMatchObject({ status: 409 });
  for (let visit = 0; visit < 2; visit += 1) {
    expect(await stranger.call(activateAtOkta, { body: { activationToken } })).toEqual({
      continueAt: 'https://okta.example/tokens/abc/verify',
    });
  }
  expect(account.app).toBe(CLIENT.clientId);
  Object.assign(account, { status: 'ACTIVE', password: 'old' });
  const sam = clientOf(
    portal,
    (await issuer.signIn(portal, account.id, { provider: 'okta' })).token,
  );
  expect(await sam.call(getMe)).toMatchObject({ id, status: 'Active' });

  await expect(
    sam.call(changePassword, { body: { oldPassword: 'wrong', newPassword: PASSWORD } }),
  ).rejects.toMatchObject({ status: 422, title: 'Old Password is not correct' });
  await sam.call(changePassword, { body: { oldPassword: 'old', newPassword: PASSWORD } });
  expect(account.password).toBe(PASSWORD);

  const { id: factorId } = await sam.call(enrollPhone, { body: '(202) 555-0101' });
  portal.clock.advance({ seconds: 31 });
  await sam.call(enrollPhone, { body: '+12025550101' });
  expect(okta.calls.at(-1)).toBe('POST /00u0/factors/mbl1/resend');
  await expect(
    sam.call(activatePhone, { body: { factorId, passCode: '000000' } }),
  ).rejects.toMatchObject({ status: 422 });
  await sam.call(activatePhone, { body: { factorId, passCode: OKTA_CODE } });
  expect((await sam.call(listFactors)).items).toEqual([
    { id: factorId, factorType: 'sms', status: 'ACTIVE', phoneNumber: '+12025550101' },
  ]);
  await sam.call(removeFactor, { params: { factorType: 'sms' } });
  expect([account.sms, portal.texts]).toEqual([undefined, []]);
  portal.clock.reset();

  const apply = (action: LifecycleAction) =>
    admin.call(changeUserLifecycle, { params: { id, action } }).then(() => account.status);
  expect([await apply('suspend'), await apply('unsuspend')]).toEqual(['SUSPENDED', 'ACTIVE']);
  expect(okta.calls).toContain('DELETE /00u0/sessions?oauthTokens=true');
  account.status = 'LOCKED_OUT';
  await portal.db.updateTable('users').set({ status: 'LockedOut' }).where('id', '=', id).execute();
  expect([await apply('unlock'), await apply('reset-password')]).toEqual(['ACTIVE', 'RECOVERY']);
  await expect(apply('suspend')).rejects.toThrow('suspended here only');
  await apply('unsuspend');
  account.status = 'LOCKED_OUT';
  expect([await apply('suspend'), await apply('unsuspend')]).toEqual(['SUSPENDED', 'ACTIVE']);
  okta.faults.push(500);
  await expect(apply('suspend')).rejects.toMatchObject({ status: 503 });
  expect(await admin.call(getUserProfile, { params: { id } })).toMatchObject({
    status: 'Suspended',
  });

  // A directory's changes reach Okta through jobs, so an outage there holds none of them up.
  const { hire, setActive } = await directoryFor(given, portal, customer);
  const hired = await hire('lee@example.com');
  await portal.runJobs();
  const lee = okta.accounts.find(({ login }) => login === 'lee@example.com')!;
  lee.status = 'ACTIVE';
  for (const active of [false, true]) {
    await setActive(hired, active);
    await portal.runJobs();
    expect(lee.status).toBe(active ? 'ACTIVE' : 'SUSPENDED');
  }

  // An account that Okta has already is not taken over by its address.
  okta.accounts.push({ id: '00uKim', login: 'kim@example.com', status: 'ACTIVE' });
  expect(await invite('kim@example.com')).toMatchObject({ outsideProviders: [] });
  expect(okta.accounts.at(-1)!.app).toBe(CLIENT.clientId);
  expect(await issuer.signIn(portal, '00uKim', { provider: 'okta' })).toMatchObject({
    code: 'NotLinked',
  });
});
