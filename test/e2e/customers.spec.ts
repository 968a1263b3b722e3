import { unique } from '../support/unique.ts';
import { checkScreen } from './support/check-screen.ts';
import { expect, test } from './support/fixtures.ts';
import { whenSaved } from './support/saved.ts';

test('the firm adds and approves a customer, whose lists reach the profile form', async ({
  signIn,
}) => {
  const page = await signIn('owner', '/admin/customers');
  const name = `Wrenfield ${unique()}`;
  const dialog = page.getByRole('dialog');
  const button = (label: string) => page.getByRole('button', { name: label, exact: true });
  async function add(list: string, entry: string) {
    await page.getByLabel(`New entry in ${list}`).fill(entry);
    await button(`Add to ${list}`).click();
    await expect(button(`Delete ${entry}`)).toBeVisible();
  }
  await button('New customer').click();
  await dialog.getByLabel('Short name').fill(name);
  await dialog.getByLabel('Legal name').fill(`${name}, LLC`);
  await dialog.getByLabel('Date format').selectOption('dd/MM/yyyy');
  await checkScreen(page, 'customer-new');
  await button('Create customer').click();
  await button('Approve').click();
  await dialog.getByLabel('I have verified').check();
  await dialog.getByLabel('I have given').check();
  await dialog.getByRole('button', { name: 'Approve' }).click();
  await expect(button('Change purpose')).toBeVisible();
  await checkScreen(page, 'customer');

  await page.getByRole('tab', { name: 'Rules' }).click();
  await page.getByRole('radiogroup', { name: 'Salary' }).getByText('Hidden').click();
  const saved = whenSaved(page);
  await button('Save changes').first().click();
  await saved;
  await checkScreen(page, 'customer-rules');
  await page.getByRole('tab', { name: 'Lists' }).click();
  await add('Folders', 'Leasing');
  await checkScreen(page, 'customer-lists');
  await page.getByRole('tab', { name: 'Accounting' }).click();
  await page.getByRole('switch', { name: 'Use several layers' }).click();
  await add('Layer 2', 'NORTH');
  await checkScreen(page, 'customer-codes');

  await page.goto('/profiles/create-new-profile');
  await page
    .getByRole('main')
    .getByLabel(/^Customer/)
    .selectOption({ label: name });
  await page.getByLabel('Accounting code: Layer 1').first().pressSequentially('Head office');
  await page.getByLabel('Accounting code: Layer 2').first().click();
  await page.getByRole('option', { name: 'NORTH', exact: true }).click();
  await expect(page.getByLabel('Salary')).toHaveCount(0);
  await page.getByLabel('Last name').fill('Layered');
  await page.getByLabel('Date of birth').fill('31/12/1990');
  await page.getByRole('button', { name: 'Create profile' }).click();
  await page.waitForURL(/\/profiles\/\d+/);
  await page.goto(/^.*\/profiles\/\d+/.exec(page.url())[0]);
  await expect(page.getByText('Head office | NORTH')).toBeVisible();
});

test('an admin is reminded, skips, and confirms the contacts of several customers', async ({
  signIn,
}) => {
  const page = await signIn('admin', '/info/about');
  const reminder = page.getByRole('dialog', { name: 'Annual contact update' });
  await page.evaluate(() => sessionStorage.setItem('annual-contact-update-skipped', 'false'));
  await page.reload();
  await expect(reminder).toContainText(/You have 2\d days left/);
  await checkScreen(page, 'annual-reminder');
  await reminder.getByRole('button', { name: 'Skip for now' }).click();
  await expect(reminder).toBeHidden();

  // The demo's clock cannot be moved, so the last day is put into the answer.
  await page.route(
    '**/customers/annual-contact-update',
    async (route) => {
      const json = { ...(await (await route.fetch()).json()), daysLeft: 0 };
      await route.fulfill({ json });
    },
    { times: 1 },
  );
  await page.reload();
  await expect(reminder).toContainText('The update is due');
  await page.keyboard.press('Escape');
  await expect(reminder.getByRole('button', { name: 'Skip for now' })).toBeDisabled();
  await reminder.getByRole('link', { name: 'Update contacts' }).click();
  await expect(page.getByText('2 customers still to confirm')).toBeVisible();

  await page.getByRole('link', { name: 'Review contacts' }).click();
  await page.getByRole('link', { name: 'Add contact' }).click();
  await page.getByLabel('First name').fill('Sam');
  await page.getByLabel('Last name').fill('Leaving');
  await page.getByRole('button', { name: 'Add contact' }).click();
  await page.getByRole('link', { name: 'Sam Leaving' }).click();
  await page.getByRole('button', { name: 'Delete' }).click();
  await page.getByRole('dialog').getByRole('button', { name: 'Delete' }).click();
  await expect(page.getByRole('link', { name: 'Dale Whitcombe' })).toBeVisible();
  await expect(page.getByRole('link', { name: 'Sam Leaving' })).toHaveCount(0);
  await page.getByRole('button', { name: 'Confirm contacts' }).click();
  await expect(page.getByRole('heading', { name: 'Juniper Market' })).toBeVisible();
  await page.getByRole('button', { name: 'Confirm contacts' }).click();
  await expect(page.getByText('Nothing is due')).toBeVisible();

  await page.goto('/admin/audit?kind=Customers');
  await expect(page.getByRole('row').nth(1)).toContainText('Contacts confirmed for the year');
});
