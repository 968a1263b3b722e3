import { readFileSync, rmSync } from 'node:fs';
import type { Page } from '@playwright/test';
import { TOTP } from 'otpauth';
import { startServer } from '../support/command.ts';
import { pdfText } from '../support/pdf-text.ts';
import { listRoutes } from './support/addresses.ts';
import { checkScreen } from './support/check-screen.ts';
import { expect, fillSignIn, newDataFolder, test as base } from './support/fixtures.ts';
import { checkRoute, driverOf } from './support/tour.ts';
import { paste } from './support/paste.ts';

const PASSWORD = 'Quiet-Harbour-Lantern-42';

const test = base.extend<{ server: { url: string; folder: string; setupLink: string } }>({
  // oxlint-disable-next-line no-empty-pattern -- Playwright reads dependencies from this pattern
  async server({}, provide) {
    const folder = newDataFolder();
    const { url, printed, stop } = await startServer('serve', folder);
    const [setupLink] = await printed(/http\S+\/setup#\S+/);
    await provide({ url, folder, setupLink });
    await stop();
    rmSync(folder, { recursive: true });
  },
});

const button = (page: Page, name: string) => page.getByRole('button', { name, exact: true });

async function fillName(page: Page, firstName: string) {
  await page.getByLabel('First name').fill(firstName);
  await page.getByLabel('Last name').fill('Reed');
  await page.getByLabel('Email').fill(`${firstName.toLowerCase()}@example.com`);
}

async function openAdmin(page: Page, item: string) {
  await button(page, 'Admin').click();
  await page.getByRole('menuitem', { name: item }).click();
}

/** Gives the link, which the portal shows because it has no mail server. */
async function invite(page: Page, firstName: string, userType: string) {
  await openAdmin(page, 'Users');
  await page.getByRole('link', { name: 'Create user' }).click();
  await page.getByLabel('User type').selectOption(userType);
  await fillName(page, firstName);
  await button(page, 'Create and invite').click();
  return (await page.getByRole('dialog').locator('code').textContent())!;
}

async function activate(page: Page) {
  await page.getByLabel('New password').fill(PASSWORD);
  await page.getByLabel('Confirm password').fill(PASSWORD);
  await button(page, 'Activate').click();

  await expect(page.getByText('Run your first screening')).toBeVisible();
  await page.getByRole('link', { name: 'Profiles', exact: true }).click();
  await expect(page.getByText('No profiles yet')).toBeVisible();
}

/** Sets the firm up, and signs its owner in with a second factor. */
async function setUpFirm(owner: Page, onScreen = async (_name: string) => {}) {
  await owner.getByLabel('Name of the firm').fill('Harbor Checks');
  await fillName(owner, 'Ada');
  await owner.getByLabel('Password', { exact: true }).fill(PASSWORD);
  await button(owner, 'Set up').click();
  await expect(owner.getByText('Passwords must match')).toBeVisible();
  await onScreen('setup');
  await owner.getByLabel('Confirm password').fill(PASSWORD);
  await button(owner, 'Set up').click();
  await expect(owner.getByText('Store a copy of the master key, and tick the box')).toBeVisible();
  await owner.getByRole('checkbox', { name: /I have stored a copy/ }).check();
  await button(owner, 'Set up').click();

  await expect(owner.getByRole('heading', { name: 'Sign in' })).toBeVisible();
  await expect(owner.getByText('Demo accounts')).toBeHidden();
  await fillSignIn(owner, 'ada@example.com', PASSWORD);
  const secret = (await owner.locator('code').textContent())!.replaceAll(' ', '');
  await onScreen('enrol-app');
  await owner.getByLabel('Verification code').fill(new TOTP({ secret }).generate());
  await button(owner, 'Verify').click();
  await expect(owner.locator('code')).toHaveCount(10);
  await onScreen('recovery-codes');
  await button(owner, 'I have saved them').click();
  await expect(owner.getByText('Run your first screening')).toBeVisible();
  await expect(owner.getByText('Harbor Checks')).toBeVisible();
  await expect(owner.getByText('Connect a mail server')).toBeVisible();
}

test('every screen of an empty installation is sound', async ({ visit, server }) => {
  test.slow();
  const owner = await visit(server.setupLink);
  await setUpFirm(owner, (name) => checkScreen(owner, name));
  await checkScreen(owner, 'dashboard-empty');

  const go = driverOf(owner);
  for (const { pattern, isPublic } of listRoutes()) {
    if (isPublic || pattern.includes('$')) continue;
    // Nobody is a medical review officer until one is appointed, and staff are no outside researchers.
    const isClosed = pattern === '/operations/medical-review' || pattern.startsWith('/research');
    expect.soft((await go(pattern)).startsWith('/error'), pattern).toBe(isClosed);
    await checkRoute(owner, `empty ${pattern}`, 'narrow');
  }
});

test('from an empty installation without mail to a first report @quick', async ({
  visit,
  server,
}) => {
  test.slow();
  const owner = await visit(server.setupLink);
  await setUpFirm(owner);

  await openAdmin(owner, 'Customers');
  await button(owner, 'New customer').first().click();
  const dialog = owner.getByRole('dialog');
  await dialog.getByLabel('Short name').fill('Quarry Foods');
  await dialog.getByLabel('Legal name').fill('Quarry Foods, Inc.');
  await button(owner, 'Create customer').click();
  await button(owner, 'Approve').click();
  await dialog.getByRole('checkbox', { name: /I have verified/ }).check();
  await dialog.getByRole('checkbox', { name: /I have given/ }).check();
  await dialog.getByRole('button', { name: 'Approve' }).click();
  await expect(dialog).toBeHidden();

  const admin = await visit(await invite(owner, 'Bea', 'Customer administrator'));
  await activate(admin);
  const recruiter = await visit(await invite(admin, 'Cal', 'Recruiter'));
  await activate(recruiter);
  await expect(button(recruiter, 'Admin')).toBeHidden();

  await recruiter.getByRole('link', { name: 'New profile' }).first().click();
  await recruiter.getByLabel('First name').fill('Dana');
  await recruiter.getByLabel('Last name').fill('Voss');
  await recruiter.getByLabel('Date of birth').fill('4/2/1988');
  await recruiter.getByRole('textbox', { name: 'SSN', exact: true }).fill('801111001');
  await button(recruiter, 'Create profile').click();
  await recruiter.getByRole('checkbox', { name: 'SSN trace' }).check();
  await button(recruiter, 'Add to profile').click();
  await button(recruiter, 'Review and transmit').click();
  await recruiter.getByRole('checkbox', { name: /I certify/ }).check();
  await button(recruiter, 'Transmit').click();
  await expect(recruiter.getByText('Waiting for 1 search', { exact: true })).toBeVisible();

  await owner.goto(`${server.url}/operations/queue`);
  await expect(owner.getByRole('row', { name: /Voss.*Quarry Foods/ })).toBeVisible();
  await owner.getByRole('link', { name: 'Dana Voss' }).click();
  await button(owner, 'Take order').click();
  await paste(
    owner.getByLabel("Paste from the provider's page"),
    'Dana Voss  01/2015 - present',
    '12 Elm St, Houston, TX 77002  03/2020 - present',
  );
  await button(owner, 'Complete order').click();

  await expect(recruiter.getByText('The report is ready')).toBeVisible();
  await checkScreen(recruiter, 'first-report');
  const downloading = recruiter.waitForEvent('download');
  await button(recruiter, 'Download report').click();
  const report = await pdfText(readFileSync(await (await downloading).path()));
  expect(report).toMatch(/Dana Voss.*12 Elm St/);
  expect(report).not.toMatch(/SAMPLE|801-11-1001/);
});
