import { unique } from '../support/unique.ts';
import { checkScreen } from './support/check-screen.ts';
import { expect, test } from './support/fixtures.ts';

test('the firm holds what is due, and a customer sees what is left of a disposed profile', async ({
  signIn,
}) => {
  const page = await signIn('owner', '/operations/retention');
  const [reason, dialog] = [`Subpoena ${unique()}`, page.getByRole('dialog')];
  const due = page.getByRole('row').filter({ hasText: 'Scheduled' }).first();
  await expect(due).toBeVisible();
  await checkScreen(page, 'retention');
  await page.getByLabel('Years').fill('5');
  await page.getByRole('button', { name: 'Save' }).click();
  await expect(dialog).toContainText('Keep records for only 5 years?');
  await dialog.getByRole('button', { name: 'Cancel' }).click();

  await due.getByRole('link').click();
  await page.getByRole('button', { name: 'Place hold' }).click();
  await dialog.getByLabel('Reason').fill(reason);
  await dialog.getByRole('button', { name: 'Place hold' }).click();
  await page.getByRole('button', { name: 'Lift hold' }).click();
  await expect(dialog).toContainText(reason);
  await dialog.getByLabel('Reason').fill('Answered');
  await dialog.getByRole('button', { name: 'Lift hold' }).click();
  await page
    .getByText(/^Lifted by .*Answered/)
    .first()
    .scrollIntoViewIfNeeded();
  await checkScreen(page, 'legal-hold');

  await page.goto('/operations/retention?tab=holds');
  await expect(page.getByText(/^Sample: counsel/)).toBeVisible();
  await checkScreen(page, 'retention-holds');
  await page.getByRole('tab', { name: 'Disposed of' }).click();
  const disposed = page.getByRole('row').filter({ hasText: 'Larkspur Health' }).first();
  const address = await disposed.getByRole('link', { name: /^Profile/ }).getAttribute('href');
  const customer = await signIn('admin', address!);
  await expect(customer.getByText(/^Personal data disposed of on/)).toBeVisible();
  await checkScreen(customer, 'disposed-profile');
});
