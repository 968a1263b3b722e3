import { checkScreen } from './support/check-screen.ts';
import { expect, test } from './support/fixtures.ts';

test('the firm starts the file of a customer that has none, and downloads another', async ({
  signIn,
}) => {
  const page = await signIn('owner', '/admin/customers');
  const dialog = page.getByRole('dialog');
  const button = (name: string) => page.getByRole('button', { name, exact: true });
  await expect(page.getByRole('row', { name: /Juniper Market/ })).toContainText('No file yet');
  await checkScreen(page, 'customers-without-file');
  await page.getByRole('link', { name: 'Juniper Market' }).click();
  await page.getByRole('link', { name: 'Start the credentialing file' }).click();
  await expect(page.getByText(/has no credentialing file yet/)).toBeVisible();
  await checkScreen(page, 'credentialing-none');

  await button('Record: Signed agreement').click();
  await dialog.getByLabel('Result').selectOption('Verified');
  await dialog.getByLabel('Source and findings').fill('Signed by the general manager.');
  await dialog.locator('input[type=file]').setInputFiles([
    { name: 'agreement.txt', mimeType: 'text/plain', buffer: Buffer.from('Agreed') },
    { name: 'scan.pdf', mimeType: 'application/pdf', buffer: Buffer.from('Not a PDF') },
  ]);
  await checkScreen(page, 'credentialing-check');
  await dialog.getByRole('button', { name: 'Record', exact: true }).click();
  await expect(page.getByText(/^scan.pdf was not attached.*plain text/)).toBeVisible();
  await expect(button('agreement.txt').first()).toBeVisible();
  await expect(page.getByText('No file yet')).toBeHidden();

  await button('Record a review').click();
  await dialog.getByLabel(/^What you reviewed/).fill('The agreement is now on file.');
  await dialog.getByRole('button', { name: 'Record', exact: true }).click();
  await expect(button('The file as it then stood')).toBeVisible();
  await page.getByRole('tab', { name: 'Details' }).click();
  await button('Change purpose').click();
  await expect(dialog.getByText(/has no check of: Business registration/)).toBeVisible();
  await checkScreen(page, 'credentialing-approve');

  await page.goto('/admin/customers');
  await page.getByRole('link', { name: 'Larkspur Health' }).click();
  await page.getByRole('tab', { name: 'Credentialing' }).click();
  await expect(page.getByText(/yearly review/)).toBeVisible();
  await checkScreen(page, 'credentialing');
  const [saved] = await Promise.all([
    page.waitForEvent('download'),
    button('Download the PDF').click(),
  ]);
  expect(saved.suggestedFilename()).toMatch(/^credentialing-\w+\.pdf$/);
  if (process.env.SCREENSHOTS) await saved.saveAs(`${process.env.SCREENSHOTS}/credentialing.pdf`);
});
