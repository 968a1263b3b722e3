import { TOTP } from 'otpauth';
import { onTestFinished } from 'vitest';
import { drawInt } from '../../../../../test/support/chance.ts';
import type { Client } from '../../../../../test/support/client.ts';
import { expect, test } from '../../../../../test/support/fixtures.ts';
import { PASSWORD } from '../../../../../test/support/given.ts';
import type { Portal } from '../../../../../test/support/portal.ts';
import { browserOf } from '../../../../../test/support/sign-in.ts';
import {
  activateAuthenticator,
  activatePhone,
  enrollAuthenticator,
  enrollPhone,
  getSecurity,
  listFactors,
  removeFactor,
  setSignInPolicy,
} from '../../../../contract/accounts/auth/factors.ts';
import { getMe } from '../../../../contract/accounts/auth/sign-in.ts';
import { resetUserFactors } from '../../../../contract/accounts/users/users.ts';

const newPhone = () => `+1${drawInt(201, 999)}55501${drawInt(10, 99)}`;
const lastCode = ({ texts }: Portal) => texts.at(-1)!.body.slice(0, 6);
const appCode = ({ clock }: Portal, secret: string) =>
  new TOTP({ secret }).generate({ timestamp: Date.parse(clock.now()) });

async function addPhone(portal: Portal, user: Client, phone = newPhone()) {
  const { id } = await user.call(enrollPhone, { body: phone });
  await user.call(activatePhone, { body: { factorId: id, passCode: lastCode(portal) } });
  return phone;
}

async function passFirstStep(portal: Portal, { email }: { email: string }) {
  const browser = browserOf(portal);
  const address = await browser.begin();
  const progress = (await browser.visit('POST', address, { email, password: PASSWORD })).json();
  return {
    progress,
    answer: async (passCode: string) =>
      (await browser.visit('POST', `${address}/code`, { passCode })).json(),
    resend: async () => (await browser.visit('POST', `${address}/text`)).statusCode,
  };
}

test('a phone is asked for at sign-in, and each code works once and for ten minutes', async ({
  given,
  portal,
}) => {
  const user = await given.user(await given.customer());
  expect(await user.call(getMe)).toMatchObject({ suggestsPhone: true });
  const phone = await addPhone(portal, user);
  expect((await user.call(listFactors)).items).toMatchObject([
    { factorType: 'sms', status: 'ACTIVE', phoneNumber: phone },
    { status: 'NOT_SETUP' },
  ]);
  expect(await user.call(getMe)).toMatchObject({ suggestsPhone: false });

  const first = await passFirstStep(portal, user);
  expect(first.progress).toEqual({
    step: 'Code',
    hasApp: false,
    phoneEnding: phone.slice(-4),
    isTextSent: true,
  });
  const used = lastCode(portal);
  expect(await first.answer(used)).toHaveProperty('continueAt');

  const second = await passFirstStep(portal, user);
  expect(await second.answer(used)).toMatchObject({ status: 422 });
  expect(await second.resend()).toBe(429);
  portal.clock.advance({ seconds: 31 });
  expect(await second.resend()).toBe(204);
  portal.clock.advance({ minutes: 11 });
  expect(await second.answer(lastCode(portal))).toMatchObject({ status: 422 });
});

test('the right password does not buy more guesses at the code', async ({ given, portal }) => {
  const user = await given.user(await given.customer());
  await addPhone(portal, user);
  const codes = [];
  for (let attempt = 0; attempt < 5; attempt += 1)
    codes.push((await (await passFirstStep(portal, user)).answer('not-a-code')).code);

  expect(codes).toEqual([
    'InvalidInput',
    'InvalidInput',
    'InvalidInput',
    'InvalidInput',
    'E0000119',
  ]);
  expect((await passFirstStep(portal, user)).progress.code).toBe('E0000119');
});

test('a code alone signs nobody in', async ({ portal }) => {
  const browser = browserOf(portal);
  const response = await browser.visit('POST', `${await browser.begin()}/code`, {
    passCode: '123456',
  });
  expect(response.json()).toMatchObject({ code: 'SignInExpired' });
});

test('setting up limits texts and guesses, and a code proves only the number that it went to', async ({
  given,
  portal,
}) => {
  const user = await given.user(await given.customer());
  await user.call(enrollPhone, { body: newPhone() });
  const passCode = lastCode(portal);
  const { id: factorId } = await user.call(enrollPhone, { body: newPhone() });
  const statuses = [];
  for (let attempt = 0; attempt < 6; attempt += 1)
    statuses.push((await user.send(activatePhone, { body: { factorId, passCode } })).statusCode);
  expect(statuses).toEqual([422, 422, 422, 422, 422, 429]);

  for (let sent = 2; sent < 10; sent += 1)
    await user.call(enrollPhone, { body: `+4420794600${10 + sent}` });
  await expect(user.call(enrollPhone, { body: newPhone() })).rejects.toMatchObject({ status: 429 });
});

test("an app's code and a recovery code each work once, and an administrator can remove them", async ({
  given,
  portal,
}) => {
  const customer = await given.customer();
  const user = await given.user(customer);
  const { id: factorId, secret } = await user.call(enrollAuthenticator);
  const passCode = appCode(portal, secret);
  const { recoveryCodes } = await user.call(activateAuthenticator, {
    body: { factorId, passCode },
  });
  const answer = async (code: string) =>
    (await (await passFirstStep(portal, user)).answer(code)).status ?? 200;

  expect(await answer(passCode)).toBe(422);
  portal.clock.advance({ seconds: 30 });
  expect(await answer(appCode(portal, secret).replace(/^.../, '$& '))).toBe(200);
  expect([await answer(recoveryCodes[0]!.toUpperCase()), await answer(recoveryCodes[0]!)]).toEqual([
    200, 422,
  ]);
  expect(await user.call(getSecurity)).toMatchObject({ recoveryCodesLeft: 9 });
  await expect(user.call(enrollAuthenticator)).rejects.toMatchObject({ status: 403 });
  await expect(user.call(removeFactor, { params: { factorType: 'totp' } })).rejects.toMatchObject({
    status: 403,
  });

  await (await given.admin(customer)).call(resetUserFactors, { params: { id: user.id } });
  expect((await passFirstStep(portal, user)).progress.step).toBe('Done');
});

test('where the firm requires it, staff set up an app before they get in, and cannot remove it', async ({
  given,
  portal,
}) => {
  const staff = await given.staff();
  const earlier = await given.signedIn(staff);
  await staff.call(setSignInPolicy, { body: { requireStaffSecondFactor: true } });
  onTestFinished(() => staff.call(setSignInPolicy, { body: { requireStaffSecondFactor: false } }));

  const { progress, answer } = await passFirstStep(portal, staff);
  expect(progress).toMatchObject({
    step: 'Enrol',
    qrCode: expect.stringMatching(/^data:image\/svg/),
  });
  expect(await answer('abcdef')).toMatchObject({ status: 422 });
  expect((await answer(appCode(portal, progress.secret))).recoveryCodes).toHaveLength(10);

  expect((await passFirstStep(portal, staff)).progress).toMatchObject({
    step: 'Code',
    hasApp: true,
  });
  await expect(
    earlier.call(removeFactor, { params: { factorType: 'totp' } }),
  ).rejects.toMatchObject({ status: 409 });
  expect(
    (await passFirstStep(portal, await given.user(await given.customer()))).progress.step,
  ).toBe('Done');
});
