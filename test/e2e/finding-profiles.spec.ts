import { readFileSync } from 'node:fs';
import { DateTime } from 'luxon';
import { listAllCustomers } from '../../src/contract/accounts/customers/customers.ts';
import { getFirmSettings } from '../../src/contract/accounts/firm/firm-settings.ts';
import type { DateStyle } from '../../src/contract/platform/dates.ts';
import { listProfiles } from '../../src/contract/profiles/search/list.ts';
import { pdfText } from '../support/pdf-text.ts';
import { apiOf } from './support/api.ts';
import { checkScreen, SIZES } from './support/check-screen.ts';
import { expect, test } from './support/fixtures.ts';

test('an administrator filters, acts in bulk, searches by SSN and shares a report', async ({
  signIn,
  visit,
}) => {
  const page = await signIn('admin', '/profiles');
  const button = (name: string) => page.getByRole('button', { name, exact: true });
  const dialog = page.getByRole('dialog');
  const bar = page.getByRole('region', { name: 'Actions for the selection' });
  const addresses: string[] = [];
  page.on('request', (request) => addresses.push(request.url()));

  await button('Entered').first().click();
  await page.getByLabel('Period').selectOption('Last 6 months');
  await button('Apply').click();
  await page.getByRole('button', { name: 'Status' }).first().click();
  await page.getByRole('checkbox', { name: 'Completed' }).click();
  await page.keyboard.press('Escape');
  await expect(page).toHaveURL('/profiles?entered=Last6Months&status=Completed');
  await button('Views').click();
  await page.getByRole('menuitem', { name: 'Save this view' }).click();
  await dialog.getByLabel('Name').fill('Half a year');
  await button('Save').click();
  await expect(button('Half a year')).toBeVisible();
  const exporting = page.waitForEvent('download');
  await button('Export').click();
  expect((await exporting).suggestedFilename()).toBe('profiles.xlsx');

  const rows = page.locator('tbody tr');
  const [first, second] = [
    await rows.nth(5).getByRole('link').innerText(),
    await rows.nth(6).getByRole('link').innerText(),
  ];
  for (const place of [5, 6]) await rows.nth(place).getByRole('checkbox').check();
  await button('More filters').click();
  await checkScreen(page, 'list-selection');
  await bar.getByRole('button', { name: 'Copy' }).click();
  await dialog.getByRole('radio', { name: 'With all services and orders' }).check();
  await dialog.getByRole('button', { name: 'Copy' }).click();
  await expect(dialog.getByText('Copy: 2 of 2 done')).toBeVisible();
  await button('OK').click();

  await rows.nth(5).getByRole('link').click();
  await expect(page.getByRole('heading', { level: 1 })).toHaveText(first);
  await page.getByRole('link', { name: 'Next profile' }).click();
  await expect(page.getByRole('heading', { level: 1 })).toHaveText(second);
  await page.getByRole('tab', { name: 'Overview' }).click();
  await button('Show SSN').click();
  const ssn = /\d{3}-\d{2}-\d{4}/.exec(await page.getByText(/\d{3}-\d{2}-\d{4}/).innerText())![0];
  await button('Actions').click();
  await checkScreen(page, 'profile-menu');
  await page.getByRole('menuitem', { name: 'Email' }).click();
  await dialog.getByRole('radio', { name: 'An address that I type' }).check();
  await dialog.getByLabel('Email address').fill('hiring@example.com');
  await checkScreen(page, 'email-report');
  await button('Send').click();
  await expect(page.getByText('Successfully sent')).toBeVisible();

  await page.keyboard.press('/');
  await expect(page.getByRole('option', { name: first })).toBeVisible();
  await page.keyboard.type(ssn);
  // The copy makes two, and a sample person can also have an earlier screening.
  const all = page.getByRole('button', { name: /^All [23]$/ });
  const count = Number((await all.innerText()).match(/\d/)![0]);
  await checkScreen(page, 'search');
  await page.getByRole('option', { name: `See all ${count}` }).click();
  await expect(rows).toHaveCount(count);
  const stored = await page.evaluate(() =>
    JSON.stringify([localStorage, sessionStorage, history.state]),
  );
  expect([page.url(), stored, ...addresses].join()).not.toContain(ssn);

  await page.getByRole('checkbox', { name: 'Select all on this page' }).check();
  await page.keyboard.press('Enter');
  await expect(bar.locator(':focus')).toHaveCount(1);
  await bar.getByRole('button', { name: 'Transmit' }).click();
  await dialog.getByRole('checkbox', { name: /I certify/ }).check();
  await checkScreen(page, 'bulk-transmit');
  await dialog.getByRole('button', { name: 'Transmit' }).click();
  await expect(dialog.getByText(`1 of ${count} done, ${count - 1} refused`)).toBeVisible();
  await expect(dialog.getByText('Only a draft can be transmitted')).toHaveCount(count - 1);
  await checkScreen(page, 'bulk-outcome');
  await button('OK').click();

  await page.goto('/profiles?status=Draft');
  await rows.filter({ hasText: first }).getByRole('link').click();
  await button('Actions').click();
  await page.getByRole('menuitem', { name: 'Delete' }).click();
  await dialog.getByRole('button', { name: 'Delete' }).click();
  await expect(page).toHaveURL('/profiles');

  await button('More').click();
  await page.getByRole('menuitem', { name: 'Print reports' }).click();
  await page.getByLabel('Profile numbers').fill('1999999');
  await button('Download').click();
  await expect(page.getByText('No profile has the number 1999999')).toBeVisible();
  await checkScreen(page, 'print-report');

  const reader = await visit('/demo/mailbox');
  await reader
    .getByRole('link', { name: /shared-report#/ })
    .first()
    .click();
  const downloading = reader.waitForEvent('download');
  await reader.getByRole('button', { name: 'Download the report' }).click();
  const report = await pdfText(readFileSync(await (await downloading).path()));
  expect(report).toContain(second);
  expect(report).not.toContain(ssn);
  await checkScreen(reader, 'shared-report');
});

test('a view keeps five digits, and Enter finds a stored profile', async ({ signIn, demo }) => {
  const page = await signIn('admin', '/profiles');
  const button = (name: string) => page.getByRole('button', { name, exact: true });
  await page.getByRole('main').getByRole('textbox').first().fill('10001');
  await expect(page).toHaveURL(/lookup=/);
  await button('More filters').click();
  await button('Number').first().click();
  await page.getByRole('dialog').getByRole('textbox').fill('10005');
  await button('Apply').click();
  await expect(page).toHaveURL(/number=\D*10005/);
  await button('Views').click();
  await page.getByRole('menuitem', { name: 'Save this view' }).click();
  await page.getByRole('dialog').getByLabel('Name').fill('Digits');
  await button('Save').click();
  await expect(button('Digits')).toBeVisible();
  await page.goto('/profiles');
  await button('Views').click();
  const listing = page.waitForRequest((request) => request.url().includes('Number.Text=10005'));
  await page.getByRole('menuitem', { name: 'Digits' }).click();
  expect((await listing).headers()['x-keyword']).toBe('10001');

  const stored = await apiOf(demo, 'admin').call(listProfiles, {
    query: { 'Filter.Type': 'Stored' },
  });
  await page.keyboard.press('/');
  await page.keyboard.type(stored.items[0].profileNumber);
  await page.keyboard.press('Enter');
  await expect(page).toHaveURL(/type=Stored/);
  await expect(page.locator('tbody tr')).toContainText([stored.items[0].name]);
});

test("the list fits its card on a laptop, and its days are the filter's", async ({
  signIn,
  demo,
}) => {
  const page = await signIn('owner', '/profiles?size=100');
  await expect(page.locator('tbody tr').nth(99)).toBeVisible();
  const excess = () =>
    page
      .getByRole('table')
      .evaluate((table) => table.scrollWidth - table.parentElement!.clientWidth);
  for (const width of [1024, 1200, 1280, 1366, 1440]) {
    await page.setViewportSize({ width, height: 800 });
    await expect.poll(excess, `at ${width} px`).toBeLessThanOrEqual(0);
  }

  // The firm's midnight lies within one day for a customer in another zone.
  const { call } = apiOf(demo, 'owner');
  const { timeZone } = await call(getFirmSettings);
  const answer = await call(listProfiles, { query: { PageSize: 1 } });
  const { id } = (await call(listAllCustomers)).items.find(
    (one: DateStyle) => one.timeZone !== timeZone,
  );
  const midnight = DateTime.fromISO('2026-03-03', { zone: timeZone }).toUTC();
  const items = [-1, 0].map((minutes) => ({
    ...answer.items[0],
    id: 2 + minutes,
    customerId: id,
    enteredAt: midnight.plus({ minutes }).toISO(),
  }));
  await page.route('**/v1/profiles?*', (route) => route.fulfill({ json: { ...answer, items } }));
  await page.reload();
  await expect(page.locator('tbody tr')).toContainText(['03/02/2026', '03/03/2026']);
});

test('on a phone the actions for a selection take one row, and unfold', async ({ signIn }) => {
  const page = await signIn('admin', '/profiles?status=Invite&keyword=Saskia');
  await page.setViewportSize(SIZES.narrow);
  const bar = page.getByRole('region', { name: 'Actions for the selection' });
  const dialog = page.getByRole('dialog');
  await page.getByRole('checkbox', { name: 'Select Saskia Ashgrove' }).check();

  await expect(bar.getByRole('button')).toHaveText(['', 'Transmit', 'More']);
  expect((await bar.boundingBox())!.height).toBeLessThan(56);
  await bar.getByRole('button', { name: 'Transmit' }).click();
  await expect(dialog.getByText('Waiting for the applicant to give their details')).toBeVisible();
  await dialog.getByRole('button', { name: 'Cancel' }).click();

  await bar.getByRole('button', { name: 'More actions' }).click();
  await expect(bar.getByRole('button', { name: 'Resend invitation' })).toBeVisible();
  await expect(bar.getByRole('button', { name: 'Delete' })).toBeInViewport();
  await checkScreen(page, 'list-selection-unfolded');
  await expect(bar.getByRole('button', { name: 'More actions' })).toBeHidden();
});
