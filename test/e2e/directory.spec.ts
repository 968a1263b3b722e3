import { unique } from '../support/unique.ts';
import { checkScreen } from './support/check-screen.ts';
import { expect, test } from './support/fixtures.ts';

test('an administrator connects a directory, maps a group, and sees a leaver shut out', async ({
  signIn,
  demo,
}) => {
  const page = await signIn('admin', '/admin/connections');
  const dialog = page.getByRole('dialog');
  await page.getByRole('link', { name: 'Sample directory' }).click();
  await expect(page.getByRole('row', { name: /Finance/ })).toContainText('Not mapped');
  await checkScreen(page, 'directory-groups');
  await page.context().grantPermissions(['clipboard-read', 'clipboard-write']);
  await page.getByRole('button', { name: /^Copy http/ }).click();
  await expect(page.getByRole('button', { name: 'Copied' })).toBeVisible();
  expect(await page.evaluate(() => navigator.clipboard.readText())).toMatch(/\/scim-api\/v2$/);
  await page.getByRole('tab', { name: 'Users' }).click();
  await expect(page.getByRole('row', { name: /Corinne Maplethorpe/ })).toContainText('Left');
  await checkScreen(page, 'directory-users');

  await page.goto('/admin/connections');
  await page.getByRole('button', { name: 'Add connection' }).click();
  await dialog.getByRole('button', { name: /^User directory/ }).click();
  await dialog.getByLabel(/^Customer/).selectOption({ label: 'Larkspur Health' });
  await dialog.getByLabel(/^Name/).fill(`Okta ${unique()}`);
  await checkScreen(page, 'directory-form');
  await dialog.getByRole('button', { name: 'Add connection' }).click();
  const key = await dialog.getByText(/^[0-9a-f]{40}$/).innerText();
  await dialog.getByRole('button', { name: 'Close' }).click();
  await expect(page.getByText('No groups yet')).toBeVisible();

  const send = (method: string, path: string, body: object) =>
    fetch(`${demo.url}/scim-api/v2${path}`, {
      method,
      headers: { authorization: `Bearer ${key}`, 'content-type': 'application/scim+json' },
      body: JSON.stringify(body),
    }).then((answer) => answer.json());
  const { id } = await send('POST', '/Users', {
    userName: `${unique()}@example.com`,
    name: { givenName: 'Linnea', familyName: 'Strand' },
  });
  await send('POST', '/Groups', { displayName: 'Recruiting', members: [{ value: id }] });
  await page.reload();
  await page.getByRole('button', { name: 'Map Recruiting' }).click();
  const invoices = dialog.getByLabel('View and pay invoices');
  await invoices.check();
  await dialog.getByLabel('Profiles at some sites').check();
  await expect(invoices).not.toBeChecked();
  await expect(invoices).toBeDisabled();
  await dialog.getByRole('button', { name: /^Save/ }).click();
  await expect(dialog.getByText('Choose one or more sites')).toBeVisible();
  await dialog.getByRole('combobox', { name: /^Sites/ }).click();
  await page.getByRole('option', { name: 'Columbus' }).click();
  await dialog.getByRole('heading').click();
  await checkScreen(page, 'directory-mapping');
  await dialog.getByRole('button', { name: /^Save/ }).click();
  await expect(page.getByRole('row', { name: /Recruiting/ })).toContainText('1 site');

  await page.getByRole('tab', { name: 'Users' }).click();
  await page.getByRole('link', { name: 'Linnea Strand' }).click();
  await expect(page.getByText('Their groups in your directory decide')).toBeVisible();
  await expect(page.getByText('Profiles at some sites')).toBeVisible();
  await send('PATCH', `/Users/${id}`, {
    Operations: [{ op: 'Replace', path: 'active', value: 'False' }],
  });
  await page.reload();
  await expect(page.getByText('They cannot sign in')).toBeVisible();
});

test("the firm's staff take over a directory", async ({ signIn }) => {
  const page = await signIn('owner', '/admin/connections');
  await page.getByRole('link', { name: 'Sample directory' }).click();
  await page.getByRole('button', { name: 'Take over' }).click();
  await checkScreen(page, 'directory-take-over');
  await page.getByRole('dialog').getByRole('button', { name: 'Take over' }).click();
  await expect(page.getByText('no more than Morgan Ashby has')).toBeVisible();
});
