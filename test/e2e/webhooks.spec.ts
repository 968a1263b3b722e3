import { unique } from '../support/unique.ts';
import { checkScreen } from './support/check-screen.ts';
import { expect, test } from './support/fixtures.ts';

test('an administrator adds a webhook, tests it and reads its log', async ({ signIn, demo }) => {
  const page = await signIn('admin', '/admin/webhooks');
  const [name, dialog] = [`Hiring ${unique()}`, page.getByRole('dialog')];
  await expect(page.getByRole('link', { name: 'Sample hiring system' })).toBeVisible();
  await page.getByRole('button', { name: 'Add webhook' }).click();
  await dialog.getByLabel(/^Name/).fill(name);
  await dialog.getByLabel(/^Address/).fill(`${demo.url}/demo-api/v1/nobody`);
  await checkScreen(page, 'webhook-form');
  await dialog.getByRole('button', { name: 'Add webhook' }).click();
  await expect(dialog.getByText(/^whsec_/)).toBeVisible();

  await page.goto('/admin/webhooks');
  await page.getByRole('link', { name }).click();
  await page.getByRole('button', { name: 'Send test event' }).click();
  await expect(page.getByRole('table', { name: 'Deliveries' })).toContainText('HTTP 404');
  await checkScreen(page, 'webhook');
});

test('the firm sees its queues', async ({ signIn }) => {
  const page = await signIn('owner', '/operations/jobs');
  await page.getByRole('tab', { name: 'Queues' }).click();
  await expect(page.getByText('Send webhooks')).toBeVisible();
  await checkScreen(page, 'jobs');
});
