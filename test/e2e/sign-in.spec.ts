import type { Page } from '@playwright/test';
import { demoAccount } from '../support/command.ts';
import { checkScreen } from './support/check-screen.ts';
import { expect, fillSignIn, test } from './support/fixtures.ts';

const MINUTE = 60_000;

test('a wrong password stays on the form, and the right one returns to the address asked for', async ({
  visit,
  demo,
}) => {
  const { login, password } = demoAccount(demo.folder, 'user');
  const page = await visit('/profiles?status=Draft');
  await expect(page.getByRole('button', { name: /Recruiter/ })).toBeVisible();
  await checkScreen(page, 'sign-in');

  await fillSignIn(page, login, 'not-the-password');
  await expect(page.getByRole('alert')).toHaveText('The email or password is not right');
  await fillSignIn(page, login, password);

  await expect(page).toHaveURL('/profiles?status=Draft');
});

test('one click signs in, never to another site, and signing out reaches every tab', async ({
  visit,
}) => {
  const page = await visit('/login?returnTo=//elsewhere.example/profiles');
  await page.getByRole('button', { name: /Recruiter/ }).click();
  await expect(page).toHaveURL(/^http:\/\/localhost:\d+\/dashboard$/);
  const otherTab = await page.context().newPage();
  await otherTab.goto('/api-keys');
  await expect(otherTab.getByRole('heading', { name: 'API keys' })).toBeVisible();

  await page.getByRole('button', { name: /^Account/ }).click();
  await page.getByRole('menuitem', { name: 'Sign out' }).click();

  for (const tab of [page, otherTab])
    await expect(tab.getByText('You have signed out.')).toBeVisible();
  await page.goto('/profiles');
  await expect(page).toHaveURL(/\/login\?returnTo=/);
});

test('input in one tab keeps the others signed in, and 30 idle minutes end them all', async ({
  signIn,
}) => {
  const first = await signIn('user');
  const { clock } = first.context();
  await clock.install();
  const [idle, busy] = [await first.context().newPage(), await first.context().newPage()];
  await first.close();
  for (const tab of [idle, busy]) {
    await tab.goto('/profiles');
    await expect(tab.getByRole('table')).toBeVisible();
  }
  const lastInput = () => idle.evaluate(() => localStorage.getItem('last-input'));
  const before = await lastInput();

  await clock.fastForward(20 * MINUTE);
  const reported = busy.waitForResponse('/user-api/v1/users/me/activity');
  await busy.keyboard.press('Shift');
  await expect.poll(lastInput).not.toBe(before);
  // By then the first renewal is over, so the clock cannot jump past its time limit.
  await reported;
  // Both tabs will need new tokens at once, share one refresh token, and lose the first answer.
  await idle
    .context()
    .route('/oidc/token', (route) => route.fetch().then(() => route.abort()), { times: 1 });
  await clock.fastForward(20 * MINUTE);
  // They move without input.
  const move = (tab: Page) => tab.evaluate("__TSR_ROUTER__.navigate({ href: '/api-keys' })");
  await Promise.all([move(idle), move(busy)]);
  for (const tab of [idle, busy])
    await expect(tab.getByRole('row', { name: 'Demo key' })).toBeVisible();

  await clock.fastForward(8 * MINUTE);
  await expect(idle.getByText('You will be signed out within two minutes')).toBeVisible();
  await clock.fastForward(3 * MINUTE);
  for (const tab of [idle, busy])
    await expect(tab).toHaveURL('/login?reason=lapsed&returnTo=%2Fapi-keys');
});

test('five wrong passwords lead to the locked page', async ({ visit }) => {
  const page = await visit('/login');
  const email = `nobody-${Date.now()}@example.com`;
  for (let attempt = 0; attempt < 5; attempt += 1) {
    const answered = page.waitForResponse((response) => response.status() === 422);
    await fillSignIn(page, email, 'not-the-password');
    await answered;
  }
  await expect(page.getByRole('heading', { name: 'Account Locked' })).toBeVisible();
  await expect(page.getByRole('link', { name: 'Ask to be unlocked' })).toHaveAttribute(
    'href',
    /^mailto:support@/,
  );
  await checkScreen(page, 'locked');
});
