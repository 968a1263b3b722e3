import { checkScreen } from './support/check-screen.ts';
import { expect, test } from './support/fixtures.ts';

test('the firm adds a service and a package, prices them, and retires them', async ({ signIn }) => {
  const page = await signIn('owner');
  const tag = Date.now().toString(36).toUpperCase();
  const [service, bundle] = [`Civil suits ${tag}`, `Executive ${tag}`];
  const button = (name: string) => page.getByRole('button', { name, exact: true });
  const box = (name: string) => page.getByRole('textbox', { name, exact: true });
  const toCatalog = () => page.getByRole('link', { name: 'Catalog' }).click();
  async function fillDetails(name: string, number: string, price: string) {
    await box('Name').fill(name);
    await box('Description').fill('Suits and judgments in the civil courts.');
    await box('Number').fill(number);
    await box('List price').fill(price);
  }
  async function retire() {
    await button('Retire').click();
    await page.getByRole('dialog').getByRole('button', { name: 'Retire' }).click();
    await expect(button('Restore')).toBeVisible();
  }

  await button('Operations').click();
  await page.getByRole('menuitem', { name: 'Catalog' }).click();
  await expect(page.getByRole('row', { name: 'PKG-BASIC' })).toContainText('$19.99');
  await checkScreen(page, 'catalogue');

  await page.getByRole('link', { name: 'New service' }).click();
  await fillDetails(service, 'county', '21,50');
  await page.getByRole('combobox', { name: 'Type', exact: true }).selectOption('By place');
  await button('Add a field').click();
  await box('Label of field 2').fill('Name of court');
  await button('Move field 2 up').click();
  await button('Create service').click();
  await expect(box('List price')).toHaveAccessibleDescription(/such as 12.50/);
  await box('List price').fill('21.50');
  await button('Create service').click();
  await expect(box('Number')).toHaveAccessibleDescription(/Another service or package has/);
  await checkScreen(page, 'catalogue-new-service');
  await box('Number').fill(`CIVIL-${tag}`);
  await button('Create service').click();
  await expect(page.getByRole('heading', { name: service })).toBeVisible();
  await expect(box('Label of field 1')).toHaveValue('Name of court');
  await button('Add a fee').click();
  await page.getByRole('dialog').getByLabel('State').selectOption('Ohio');
  await box('Amount').fill('6');
  await button('Save fee').click();
  await expect(page.getByText('$6.00')).toBeVisible();
  await button('Add a fee').click();
  await page.getByRole('dialog').getByLabel('State').selectOption('Ohio');
  await box('Amount').fill('2');
  await button('Save fee').click();
  await expect(page.getByText('Ohio already has a fee of $6.00')).toBeVisible();
  await page.getByRole('dialog').getByRole('button', { name: 'Cancel' }).click();

  await toCatalog();
  await page.getByRole('link', { name: 'New package' }).click();
  await fillDetails(bundle, `PKG-${tag}`, '40');
  await page.getByRole('checkbox', { name: service }).check();
  await box(`Orders of ${service} included`).fill('2');
  await expect(page.getByText('these cost $43.00')).toBeVisible();
  await button('Create package').click();

  await button('Add a customer price').click();
  await page.getByRole('combobox', { name: 'Customer' }).selectOption('Tallgrass Freight');
  await box('Price').fill('$35');
  await button('Save terms').click();
  await expect(page.getByText('$35.00')).toBeVisible();
  for (const price of ['41', '42']) {
    await box('List price').fill(price);
    await button('Save changes').click();
    await expect(box('List price')).toHaveValue(`${price}.00`);
  }
  await page.evaluate(() => scrollTo(0, 0));
  await checkScreen(page, 'catalogue-package');
  await retire();

  await toCatalog();
  await expect(page.getByRole('link', { name: bundle })).toHaveCount(0);
  await page.getByRole('link', { name: service }).click();
  await retire();
  await button('Restore').click();
  await retire();
});
