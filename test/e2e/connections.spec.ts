import { unique } from '../support/unique.ts';
import { checkScreen } from './support/check-screen.ts';
import { expect, test } from './support/fixtures.ts';

test('an administrator connects a hiring system, and follows what it does', async ({
  signIn,
  demo,
}) => {
  const page = await signIn('admin', '/admin/connections');
  const [name, dialog] = [`Tracker ${unique()}`, page.getByRole('dialog')];
  await expect(page.getByRole('link', { name: 'Sample applicant tracker' })).toBeVisible();
  await checkScreen(page, 'connections');
  await page.getByRole('button', { name: 'Add connection' }).click();
  await checkScreen(page, 'connection-kinds');
  await dialog.getByRole('button', { name: /^Checkr-compatible API/ }).click();
  await dialog.getByLabel(/^Name/).fill(name);
  await dialog.getByLabel('Basic', { exact: true }).fill('essential');
  await dialog.getByRole('button', { name: 'Add a webhook' }).click();
  await dialog.getByLabel('Webhook address 1').fill(`${demo.url}/demo-api/v1/nobody`);
  await dialog.getByRole('button', { name: 'Add connection' }).click();
  await expect(dialog.getByText('Accept the certification')).toBeVisible();
  // From the top, since axe counts a box that has scrolled under the dialog's header as too small.
  await dialog.getByLabel(/^Customer/).scrollIntoViewIfNeeded();
  await checkScreen(page, 'connection-form');
  await dialog.getByLabel(/^I certify/).check();
  await dialog.getByRole('button', { name: 'Add connection' }).click();
  const key = await dialog.getByText(/^[0-9a-f]{40}$/).innerText();
  await dialog.getByRole('button', { name: 'Close' }).click();

  const post = (path: string, form: Record<string, string>) =>
    fetch(`${demo.url}/checkr-api/v1/${path}`, {
      method: 'POST',
      headers: { authorization: `Basic ${btoa(`${key}:`)}` },
      body: new URLSearchParams(form),
    }).then((answer) => answer.json());
  const customId = `APP-${unique()}`;
  const person = {
    first_name: 'Wren',
    last_name: unique(),
    email: `${unique()}@example.com`,
    custom_id: customId,
  };
  await post('candidates', { ...person, dob: 'yesterday' });
  await post('invitations', {
    candidate_id: (await post('candidates', person)).id,
    package: 'essential',
  });
  await page.reload();
  await expect(page.getByRole('table', { name: 'Calls' })).toContainText('Invalid input: dob');
  await checkScreen(page, 'connection');
  await page.getByRole('tab', { name: 'Deliveries' }).click();
  await expect(page.getByRole('table', { name: 'Deliveries' })).toContainText('HTTP 404', {
    timeout: 15_000,
  });
  await page.getByRole('button', { name: 'Retry failed' }).click();
  await expect(page.getByText(/will be sent again/)).toBeVisible();
  await checkScreen(page, 'connection-deliveries');
  await page.getByRole('button', { name: 'Pause' }).click();
  await expect(page.getByText('Its key is refused')).toBeVisible();
  expect(await post('candidates', person)).toEqual({ error: expect.stringContaining('paused') });

  await page.goto('/profiles');
  await page.keyboard.press('/');
  await page.getByRole('combobox', { name: /Search/ }).fill(customId);
  await page.getByRole('option', { name: new RegExp(person.last_name) }).click();
  await expect(page.getByText(customId, { exact: true })).toBeVisible();
  await page.getByRole('button', { name: 'Add an outside reference' }).click();
  await dialog.getByLabel(/^System/).fill('Workday');
  await dialog.getByLabel(/^Its id there/).fill(`JR-${unique()}`);
  await dialog.getByRole('button', { name: /^Save/ }).click();
  await expect(page.getByRole('button', { name: /^Remove Workday/ })).toBeVisible();
  await checkScreen(page, 'references');
});
