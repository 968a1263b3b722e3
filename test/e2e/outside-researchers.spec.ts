import { readFileSync } from 'node:fs';
import type { Page } from '@playwright/test';
import { TOTP } from 'otpauth';
import { listMailbox } from '../../src/contract/demo/demo.ts';
import { unique } from '../support/unique.ts';
import { sheetRows, workbook } from '../support/workbooks.ts';
import { checkScreen } from './support/check-screen.ts';
import { expect, test } from './support/fixtures.ts';

const PHONE = { width: 390, height: 844 };

async function latestTo(page: Page, to: string) {
  const { items } = await (await page.request.get(listMailbox.path)).json();
  return (items as MailboxMessage[]).find((message) => message.to === to)?.text ?? '';
}

const button = (page: Page, name: string | RegExp) => page.getByRole('button', { name }).last();

test('a researcher works their list on a phone, through a lost connection', async ({ visit }) => {
  test.slow();
  const page = await visit('/login');
  await page.setViewportSize(PHONE);
  await button(page, /buckeye@example.com/).click();
  await expect(page.getByRole('link', { name: /Read the code in its mailbox/ })).toBeVisible();
  await page.getByLabel('Code').fill((await latestTo(page, '+12025550161')).slice(0, 6));
  await button(page, 'Verify').click();
  await expect(page.getByRole('heading', { name: 'Montgomery, Ohio' })).toBeVisible();
  await checkScreen(page, 'research-list');

  await page.getByLabel('Select all in Franklin, Ohio').check();
  await page.getByRole('button', { name: 'No record', exact: true }).click();
  await checkScreen(page, 'research-no-record');
  await button(page, 'Confirm no record').click();
  await expect(page.getByText(/\d results were sent/)).toBeVisible();

  const franklin = page.locator('section', { hasText: 'Franklin, Ohio' });
  await expect(franklin.getByText('Has leads')).toBeVisible();
  await expect(franklin.getByRole('button', { name: /No record/ })).toHaveCount(0);
  await franklin.getByRole('link', { name: /Open/ }).first().click();
  await button(page, 'The court has it').click();
  await page.getByLabel('Filed').fill('03/04/2024');
  await page.getByLabel(/^Charge/).fill('Petty theft');
  await page.getByLabel('Level').selectOption('Misdemeanor');
  await page.getByRole('combobox', { name: 'Disposition' }).selectOption('Pending');
  await checkScreen(page, 'research-order');
  await page.context().setOffline(true);
  await button(page, 'Send result').click();
  await expect(page.getByRole('alert').last()).toBeVisible();
  await page.context().setOffline(false);
  await page.reload();
  await expect(page.getByLabel(/^Charge/)).toHaveValue('Petty theft');
  await button(page, 'Send result').click();
  await expect(page.getByText('The result was sent')).toBeVisible();
  expect(await page.evaluate(() => Object.keys(sessionStorage).join())).not.toContain('draft');

  await page
    .locator('section', { hasText: 'Hamilton, Ohio' })
    .getByRole('link', { name: /Open/ })
    .click();
  await expect(page.getByText(/A reviewer sent this back/)).toBeVisible();
  await expect(page.getByLabel('Case number')).toHaveValue(/^SAMPLE/);
  await checkScreen(page, 'research-sent-back');
  await button(page, 'Report a delay').click();
  await page.getByLabel('The court or office is closed').check();
  await page
    .getByLabel('New date')
    .fill(new Date(Date.now() + 20 * 86_400_000).toISOString().slice(0, 10));
  await checkScreen(page, 'research-delay');
  await button(page, 'Report delay').click();
  await expect(page.getByText('The delay was reported')).toBeVisible();
  await button(page, 'I cannot do this').click();
  await page.getByLabel('Why you cannot do it').fill('The file is in storage');
  await button(page, 'Hand back').click();
  await expect(page.getByRole('heading', { name: 'Your searches' })).toBeVisible();
  await expect(page.getByText('Hamilton, Ohio')).toHaveCount(0);

  for (const address of ['/profiles', '/operations/queue', '/admin/users', '/api-keys']) {
    await page.goto(address);
    await expect(page).toHaveURL('/research');
  }
  await page.goto('/research/account');
  await expect(page.getByText('+12025550161')).toBeVisible();
  await checkScreen(page, 'research-account');
});

test('the firm invites a person, who uploads a sheet and is then removed', async ({
  signIn,
  visit,
}) => {
  test.slow();
  const email = `${unique()}@example.com`;
  const firm = await signIn('owner', '/operations/vendors');
  await firm
    .getByRole('row', { name: /Front Range Records/ })
    .getByRole('button', { name: 'People' })
    .click();
  await button(firm, 'Invite a person').click();
  await firm.getByLabel('First name').fill('Sam');
  await firm.getByLabel('Last name').fill('Ortega');
  await firm.getByLabel('Email').fill(email);
  await button(firm, 'Send invitation').click();
  await expect(firm.getByText('Invited', { exact: true })).toBeVisible();
  await checkScreen(firm, 'research-people');

  await expect.poll(() => latestTo(firm, email)).toContain('activationToken');
  const page = await visit(/\/activate\S+/.exec(await latestTo(firm, email))![0]);
  for (const place of [0, 1])
    await page.locator('input[type=password]').nth(place).fill('Gravel-Orchard-Tempo-71');
  await page.locator('button[type=submit]').click();
  const secret = (await page.locator('code').innerText()).replaceAll(' ', '');
  await page.getByLabel('Code').last().fill(new TOTP({ secret }).generate());
  await button(page, 'Verify').click();
  await button(page, /saved/).click();

  const download = page.waitForEvent('download');
  await button(page, 'Download list').click();
  const [header, first, second] = sheetRows(readFileSync(await (await download).path(), 'base64'));
  const filled = (row: string[]) => row.with(header!.indexOf('Result'), 'No record');
  const choose = (rows: string[][]) =>
    page.locator('input[type=file]').setInputFiles({
      name: 'work-list.xlsx',
      mimeType: 'application/octet-stream',
      buffer: workbook({ 'Work list': [header!, ...rows] }),
    });
  await button(page, 'Upload results').click();
  await choose([filled(first!).with(1, second![1]!)]);
  await expect(page.getByText(/Row 2: Name .+ is not that of order/)).toBeVisible();
  await expect(button(page, 'Send results')).toBeDisabled();
  await checkScreen(page, 'research-upload-refused');
  await choose([filled(first!), filled(second!)]);
  await expect(page.getByText('2 answers are ready to send')).toBeVisible();
  await checkScreen(page, 'research-upload');
  await button(page, 'Send results').click();
  await expect(page.getByText('2 results were sent')).toBeVisible();

  await button(firm, 'Manage Sam Ortega').click();
  await firm.getByRole('menuitem', { name: 'Remove' }).click();
  await button(firm, 'Remove').click();
  await expect(firm.getByText('The person was removed')).toBeVisible();
  await page.reload();
  await expect(page).toHaveURL(/\/login/);
});
