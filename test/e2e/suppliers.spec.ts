import { readFileSync } from 'node:fs';
import { listInvoices } from '../../src/contract/billing/invoices/invoices.ts';
import { listSupplyRoutes, setRoute } from '../../src/contract/catalog/routing/routes.ts';
import { formatMoney, toCents } from '../../src/contract/platform/fields.ts';
import {
  listBillLines,
  listSupplierBills,
} from '../../src/contract/screening/supplier-bills/bills.ts';
import { addDays, after } from '../../src/server/platform/clock.ts';
import { unique } from '../support/unique.ts';
import { apiOf } from './support/api.ts';
import { checkScreen } from './support/check-screen.ts';
import { expect, test } from './support/fixtures.ts';

test("saving a route never undoes a colleague's change to it", async ({ signIn, demo }) => {
  const { call } = apiOf(demo, 'owner');
  const { items } = await call(listSupplyRoutes, { query: { 'Filter.Keyword': 'Pennsylvania' } });
  const { serviceId, steps } = items[0]!;
  const place = { serviceId, state: 'VT', county: 'Essex' };
  const setCost = (cost: number) =>
    call(setRoute, {
      body: { ...place, steps: [{ vendorId: steps[0]!.vendorId, cost, days: 3 }] },
    });
  await setCost(8);
  const page = await signIn('owner', '/operations/vendors?tab=routes');
  const row = page.getByRole('row', { name: 'Essex, Vermont' });
  await row.getByRole('button').click();
  await setCost(11);
  await page.getByLabel('Days of supplier 1').fill('4');
  await page.getByRole('button', { name: 'Save route' }).click();

  await expect(page.getByRole('dialog')).toContainText('Nothing was saved, because someone else');
  const costs = page.getByLabel(/^Cost of supplier/);
  await expect(costs.first()).toHaveValue('11.00');
  await page.getByLabel('Days of supplier 1').fill('4');
  await page.getByRole('button', { name: 'Remove supplier 2' }).click();
  await page.getByRole('button', { name: 'Save route' }).click();
  await expect(row).toContainText('$11.00 · 4 days');
  await call(setRoute, { body: { ...place, steps: [] } });
});

test('a firm adds a data service, routes a county, and exports and imports its routes', async ({
  signIn,
}) => {
  const page = await signIn('owner');
  const [service, runner] = [`PACER ${unique()}`, `Runner ${unique()}`];
  await page.goto('/operations/vendors');
  await expect(page.getByText('Buckeye Court Research')).toBeVisible();
  await checkScreen(page, 'suppliers');
  const dialog = page.getByRole('dialog');
  for (const [name, type] of [
    [service, 'PACER Case Locator'],
    [runner, 'Outside researcher'],
  ] as const) {
    await page.getByRole('button', { name: 'Add supplier' }).click();
    await dialog.getByLabel('Name', { exact: true }).fill(name);
    await dialog.getByLabel('How it takes orders').selectOption(type);
    if (name === service) {
      await dialog.getByLabel('User name').fill('meridian');
      await dialog.getByRole('button', { name: 'Add supplier' }).click();
      await expect(dialog.getByText('Field is required')).toBeVisible();
      await checkScreen(page, 'supplier-pacer');
      await dialog.getByLabel('Password').fill('not a real one');
    }
    await dialog.getByRole('button', { name: 'Add supplier' }).click();
    await expect(page.getByRole('row', { name })).toContainText(type);
    await page.keyboard.press('Escape');
  }

  const pacer = page.getByRole('row', { name: service });
  for (const [typed, shown] of [
    ['4', '4 calls at once'],
    ['', '1 call at a time'],
  ] as const) {
    await pacer.getByRole('button', { name: 'Edit' }).click();
    await dialog.getByLabel('Calls at once').fill(typed);
    await dialog.getByRole('button', { name: 'Save changes' }).click();
    await expect(pacer).toContainText(shown);
  }

  await page.getByRole('tab', { name: 'Routes' }).click();
  await expect(page.getByRole('row', { name: 'Franklin, Ohio' })).toContainText(
    'Buckeye Court Research · $5.50 · 3 days',
  );
  await checkScreen(page, 'routes');
  await page.getByRole('button', { name: 'Add route' }).click();
  await dialog.getByLabel('Service').selectOption('County criminal search');
  await dialog.getByLabel('State').selectOption('Wyoming');
  await dialog.getByLabel('County').fill('teton');
  await expect(dialog.getByRole('option', { name: service })).toHaveCount(0);
  await dialog.getByLabel('Supplier 1', { exact: true }).selectOption('Sandbox');
  await dialog.getByRole('button', { name: 'Add a supplier' }).click();
  await dialog.getByLabel('Supplier 2', { exact: true }).selectOption(runner);
  await dialog.getByLabel('Cost of supplier 2').fill('$6.50');
  await dialog.getByLabel('Days of supplier 2').fill('2');
  await dialog.getByRole('button', { name: 'Move supplier 2 up' }).click();
  await checkScreen(page, 'route');
  await dialog.getByRole('button', { name: 'Save route' }).click();
  const teton = page.getByRole('row', { name: 'Teton, Wyoming' });
  await expect(teton).toContainText(`1. ${runner} · $6.50 · 2 days`);

  const download = page.waitForEvent('download');
  await page.getByRole('button', { name: 'Export' }).click();
  const exported = readFileSync(await (await download).path());
  await page.getByRole('button', { name: 'Import' }).click();
  const choose = (name: string, content: string | Buffer) =>
    dialog
      .locator('input[type=file]')
      .setInputFiles({ name, mimeType: 'application/octet-stream', buffer: Buffer.from(content) });
  await choose('routes.xlsx', exported);
  await expect(dialog.getByText(/^0 to add, 0 to change, 0 to remove/)).toBeVisible();
  await choose('wrong.csv', 'Service,State,County,Supplier,Cost\nCOUNTY,WY,Tetan,Sandbox,4');
  await expect(dialog.getByText('Row 2: Wyoming has no county “Tetan”')).toBeVisible();
  await checkScreen(page, 'routes-import');
  await choose('right.csv', 'Service,State,County,Supplier,Cost\nCOUNTY,WY,Teton,,');
  await expect(dialog.getByText(/1 to remove/)).toBeVisible();
  await dialog.getByRole('button', { name: 'Save routes' }).click();
  await expect(teton).toHaveCount(0);

  await page.getByRole('tab', { name: 'Scorecards' }).click();
  await expect(page.getByRole('row', { name: 'Boulder, Colorado' })).toHaveCount(0);
  await expect(page.getByRole('row', { name: 'Front Range Records' })).toContainText('%');
  await expect(page.getByRole('row', { name: 'County criminal search' })).toContainText('%');
  await checkScreen(page, 'scorecards');
});

test("last month's margin agrees with the invoices and the wholesaler's bill, and another bill is compared", async ({
  signIn,
  demo,
}) => {
  const { call } = apiOf(demo, 'owner');
  const page = await signIn('owner');
  const bill = (await call(listSupplierBills)).items.find(
    ({ vendorName }) => vendorName === 'Sandbox',
  );
  const start = `${bill.number.slice(-7)}-01`;
  const next = after(start, { months: 1 }).slice(0, 10);
  await page.goto(`/operations/margins?start=${start}&end=${addDays(next, -1)}`);
  await expect(page.getByRole('row', { name: 'County criminal search' })).toBeVisible();
  await checkScreen(page, 'margins');

  // The demo issues each month's invoices on the first day of the next.
  const { items } = await call(listInvoices, { query: { PageSize: 500 } });
  const invoices = items.filter(({ invoiceDate }) => invoiceDate === next);
  const invoiced = invoices.reduce((sum, { total }) => sum + toCents(total), 0);
  expect(invoices.length).toBeGreaterThan(3);
  await expect(
    page.getByText(`The revenue is ${formatMoney(invoiced / 100)} on invoices and $0.00 not yet`),
  ).toBeVisible();
  await page.getByLabel('Group by').selectOption('Supplier');
  await expect(page.getByRole('row', { name: 'Sandbox' }).getByRole('cell').nth(3)).toHaveText(
    formatMoney(bill.total),
  );
  expect(bill.sums.Matches.amount).toBe(bill.total);

  await page.getByRole('tab', { name: 'Supplier bills' }).click();
  await expect(page.getByRole('row', { name: 'Buckeye' }).last()).toContainText(
    'lines in question',
  );
  await checkScreen(page, 'supplier-bills');
  const [{ reference }] = (await call(listBillLines, { params: bill })).items;
  await page.getByRole('button', { name: 'Upload a bill' }).click();
  const dialog = page.getByRole('dialog');
  await dialog.getByLabel('Supplier', { exact: true }).selectOption('Sandbox');
  await dialog.getByLabel("The bill's number").fill(unique());
  const buffer = Buffer.from(
    `Date,Your file,Amount\n1/5/2026,${reference},0.85\n1/5/2026,41200311,9.75\n,Total,10.60`,
  );
  await dialog
    .locator('input[type=file]')
    .setInputFiles({ name: 'bill.csv', mimeType: 'text/csv', buffer });
  await dialog.getByLabel("Column with the order's number").selectOption('Your file');
  await checkScreen(page, 'bill-upload');
  await dialog.getByRole('button', { name: 'Compare' }).click();
  await expect(page.getByRole('row', { name: reference })).toContainText('Billed before');
  await expect(page.getByRole('row', { name: '41200311' })).toContainText('Never ordered');
  await checkScreen(page, 'bill');
  await page.getByRole('button', { name: 'Delete' }).click();
  await dialog.getByRole('button', { name: 'Delete' }).click();

  await page.getByRole('row', { name: 'Buckeye' }).last().getByRole('link').click();
  const differing = page.getByRole('row', { name: 'Differs' });
  await differing.getByRole('checkbox').check();
  await page.getByRole('button', { name: 'Accept as the cost' }).click();
  await expect(differing).toHaveCount(0);
});
