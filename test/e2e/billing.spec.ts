import { readFileSync } from 'node:fs';
import type { Page, Route } from '@playwright/test';
import { demoAccount } from '../support/command.ts';
import { pdfText } from '../support/pdf-text.ts';
import { checkScreen, SIZES } from './support/check-screen.ts';
import { expect, test } from './support/fixtures.ts';

function apiOf({ url, folder }: { url: string; folder: string }, account: string) {
  const { apiKey, customerIds } = demoAccount(folder, account);
  async function call(method: string, path: string, body?: object) {
    const response = await fetch(`${url}/gateway-api/v1/${path}`, {
      method,
      headers: { authorization: `Bearer ${apiKey}`, 'content-type': 'application/json' },
      body: JSON.stringify(body),
    });
    expect(response.ok, path).toBe(true);
    return response.status === 204 ? undefined : response.json();
  }
  async function draft(lastName: string, ssn: string): Promise<number> {
    const applicant = { firstName: 'Wren', lastName, birthDate: '1990-05-06' };
    const { id } = await call('POST', 'profiles', { customerId: customerIds[0], ssn, applicant });
    await call('POST', `orders/${id}/services`, { serviceNumbers: ['SSN-TRACE'] });
    return id;
  }
  return { call, draft, customerId: customerIds[0] };
}

async function enterCard(page: Page, zip: string) {
  const form = page.frameLocator('iframe');
  await form.getByRole('button', { name: 'Enter card details' }).click();
  await form.getByLabel('ZIP').fill(zip);
  return form.getByRole('button', { name: /^Pay \$/ });
}

test('a phone shows what each invoice comes to and what is owed', async ({ signIn }) => {
  const page = await signIn('admin', '/invoices?period=All');
  await page.setViewportSize(SIZES.narrow);
  for (const label of ['Total', 'Balance'])
    await expect(page.locator(`td[data-label=${label}]`).first()).toBeVisible();
  await expect(page.locator('td[data-label=Orders]').first()).toBeHidden();
});

test('from transmit to invoice to paid', async ({ demo, signIn }) => {
  const { call, draft } = apiOf(demo, 'outsider');
  const id = await draft('Ledgerwood', '801-44-1001');
  await call('PUT', `profile-actions/${id}/transmit`, { disclaimerAccepted: true });

  const clerk = await signIn('owner', '/operations/billing');
  const payer = await signIn('outsider', '/invoices?period=All');
  const newest = payer.getByRole('link', { name: /^100\d+$/ }).first();
  await newest.waitFor();
  const company = await payer.getByRole('row').nth(1).getByRole('cell').nth(1).innerText();
  await expect(clerk.getByRole('checkbox', { name: `Select ${company}` })).toBeChecked();
  await clerk.getByRole('checkbox', { name: 'Select all on this page' }).uncheck();
  await clerk.getByRole('checkbox', { name: `Select ${company}` }).check();
  await checkScreen(clerk, 'billing-run');
  await clerk.getByRole('button', { name: 'Issue 1 invoice' }).click();
  await clerk.getByRole('dialog').getByRole('button', { name: 'Issue 1 invoice' }).dblclick();
  await expect(clerk.getByText('Issued 1 invoice')).toBeVisible();
  await expect(clerk.getByRole('link', { name: /^Invoice 100\d+$/ })).toBeVisible();

  await payer.reload();
  await expect(newest).toBeVisible();
  await newest.click();
  await expect(payer.getByRole('link', { name: 'Wren Ledgerwood' })).toBeVisible();
  await checkScreen(payer, 'invoice');

  const slowScript = new Promise<Route>((resolve) => {
    void payer.route(/\/\/pay\.[^?]+\.js$/, resolve, { times: 1 });
  });
  await payer.getByRole('button', { name: 'Pay by card' }).click();
  await payer.getByRole('radio', { name: 'Credit' }).check();
  await expect(payer.frameLocator('iframe').getByRole('button')).toBeDisabled();
  await (await slowScript).continue();
  // The firm asks 2.5, but this company is in Colorado.
  await expect(payer.getByText('Card fee (2%)')).toBeVisible();
  await (await enterCard(payer, '46282')).click();
  await expect(payer.getByText('Payment could not be completed at this time.')).toBeVisible();
  const pay = await enterCard(payer, '43215');
  await checkScreen(payer, 'pay-by-card');
  const [, cardPage] = payer.frames();
  expect(await cardPage!.evaluate(() => origin)).toBe(demo.url.replace('://', '://pay.'));
  await pay.click();
  await expect(payer.getByText('Paid', { exact: true })).toBeVisible();

  const download = payer.waitForEvent('download');
  await payer.getByRole('button', { name: 'PDF' }).click();
  const paper = await pdfText(readFileSync(await (await download).path()));
  expect(paper).toMatch(/Nothing is left to pay.*card fee of.*Wren Ledgerwood/);

  await clerk.getByRole('tab', { name: 'Aging' }).click();
  await expect(clerk.getByRole('link', { name: company })).toBeVisible();
  await checkScreen(clerk, 'billing-ageing');
  await clerk.getByRole('link', { name: company }).click();
  await clerk
    .getByRole('link', { name: /^100\d+$/ })
    .last()
    .click();
  await clerk.getByRole('button', { name: 'Record' }).click();
  await clerk.getByLabel('Kind').selectOption('Credit');
  await expect(clerk.getByLabel('Amount')).toHaveValue('');
  await clerk.getByLabel('Kind').selectOption('Check');
  await clerk.getByLabel('Amount').fill('10');
  await clerk.getByLabel('Reference').fill('No. 5150');
  await clerk.getByRole('dialog').getByRole('button', { name: 'Record' }).click();
  await expect(clerk.getByText('No. 5150')).toBeVisible();
  await clerk.goto('/operations/billing?tab=cards');
  await expect(clerk.getByText("The card's bank declined it").first()).toBeVisible();
  await checkScreen(clerk, 'billing-cards');
});

test('a customer pays by card at transmit', async ({ demo, signIn }) => {
  const { draft, customerId } = apiOf(demo, 'outsider');
  const setTerms = (paysAtTransmit: boolean) =>
    apiOf(demo, 'owner').call('PUT', `customers/${customerId}/billing-terms`, {
      billingCycle: 'Monthly',
      paymentDays: 30,
      paysAtTransmit,
    });
  const page = await signIn('outsider', `/profiles/${await draft('Tollgate', '801-45-1001')}`);
  await setTerms(true);
  try {
    await page.getByRole('button', { name: 'Review and transmit' }).click();
    await page.getByRole('checkbox', { name: /I certify/ }).check();
    await page.getByRole('button', { name: 'Continue to payment' }).click();
    await page.getByRole('radio', { name: 'Debit or prepaid' }).check();
    await (await enterCard(page, '43215')).click();
    await expect(page.getByText('Successfully transmitted')).toBeVisible();
  } finally {
    await setTerms(false);
  }
});

/** Opens the oldest invoice that is in this state. */
async function openInvoice(page: Page, demo: { url: string; folder: string }, status: string) {
  const { items } = await apiOf(demo, 'admin').call(
    'GET',
    `invoices?Filter.Status=${status}&Ascending=true`,
  );
  await page.goto(`/invoices/${items[0].id}`);
  return items[0];
}

test('a check whose answer is lost shows, is questioned when repeated, and is reversed', async ({
  demo,
  signIn,
}) => {
  const page = await signIn('owner');
  await openInvoice(page, demo, 'Overdue');
  const dialog = page.getByRole('dialog');
  async function record(reference: string) {
    await page.getByRole('button', { name: 'Record payment or credit' }).click();
    await dialog.getByLabel('Amount').fill('0.21');
    await dialog.getByLabel('Reference').fill(reference);
    await dialog.getByRole('button', { name: 'Record' }).click();
  }
  await page.route(/\/transactions$/, (route) => route.fetch().then(() => route.abort()), {
    times: 1,
  });
  await record('No. 7001');
  await expect(page.getByText(/· No\. 7001/)).toBeVisible();
  await dialog.getByRole('button', { name: 'Cancel' }).click();

  await record('#7001');
  await expect(dialog.getByText(/"No. 7001" for \$0.21 .* is already on invoice/)).toBeVisible();
  await dialog.getByLabel('This is a separate one').check();
  await checkScreen(page, 'invoice-repeat');
  await dialog.getByRole('button', { name: 'Record' }).click();
  await page
    .getByRole('button', { name: /^Reverse the check of \$0.21/ })
    .nth(1)
    .click();
  await dialog.getByLabel('Reason').fill('Entered twice');
  await checkScreen(page, 'invoice-reverse');
  await dialog.getByRole('button', { name: 'Reverse' }).click();
  await expect(page.getByText('Reversed', { exact: true })).toBeVisible();
  await checkScreen(page, 'invoice-reversed');
});

test('typed payment instructions are not lost to another tab', async ({ signIn }) => {
  const page = await signIn('owner', '/operations/billing?tab=settings');
  await page.locator('textarea').fill('Pay by bank transfer.');
  await page.getByRole('tab', { name: 'Aging' }).click();
  await page.getByRole('button', { name: 'Keep editing' }).click();
  await expect(page.locator('textarea')).toHaveValue('Pay by bank transfer.');
});

test('an amount with a comma is never read as a smaller one', async ({ demo, signIn }) => {
  const page = await signIn('owner');
  const { balance } = await openInvoice(page, demo, 'Overdue');
  await page.getByRole('button', { name: 'Record payment or credit' }).click();
  const dialog = page.getByRole('dialog');
  const amount = dialog.getByLabel('Amount');
  await expect(amount).toHaveValue(balance.toFixed(2));
  for (const [typed, refusal] of [
    ['12,50', /such as 12.50/],
    ['9,000.50', /^At most .* can be paid/],
  ] as const) {
    await amount.clear();
    await amount.pressSequentially(typed);
    await dialog.getByRole('button', { name: 'Record' }).click();
    await expect(amount).toHaveAccessibleDescription(refusal);
    await expect(amount).toHaveValue(typed);
  }
});

test('an overcharge goes back to the card, and the invoice stays paid', async ({
  demo,
  signIn,
}) => {
  const { items } = await apiOf(demo, 'owner').call('GET', 'operations/billing/card-payments');
  const { invoiceId } = items.findLast(({ status }: { status: string }) => status === 'Approved');
  const page = await signIn('owner', `/invoices/${invoiceId}`);
  await page.getByRole('button', { name: 'Refund' }).click();
  await page.getByLabel('Amount', { exact: true }).fill('12.50');
  await page.getByLabel('Reason').fill('Charged twice for one search');
  await checkScreen(page, 'invoice-refund');
  const sent: string[] = [];
  page.on('request', (request) => request.method() === 'POST' && sent.push(request.url()));
  // Both clicks land before the button can show that it is busy.
  await page.getByRole('button', { name: 'Send refund' }).evaluate((button: HTMLElement) => {
    button.click();
    button.click();
  });
  await expect(page.getByText('The refund is on its way to the card')).toBeVisible();
  await expect(page.getByText('-$12.50')).toBeVisible();
  await expect(page.getByText('Paid', { exact: true })).toBeVisible();
  expect(sent.filter((url) => url.endsWith('/refunds'))).toHaveLength(1);
});

test('a customer who cancels still pays for the search that has finished', async ({
  demo,
  signIn,
}) => {
  const { call, draft } = apiOf(demo, 'outsider');
  const id = await draft('Halfway', '801-46-1001');
  await call('POST', `orders/${id}/services`, { serviceNumbers: ['FEDERAL'] });
  await call('PUT', `profile-actions/${id}/transmit`, { disclaimerAccepted: true });
  const page = await signIn('outsider', `/profiles/${id}`);
  await expect(page.getByText('1 of 2 completed')).toBeVisible();
  await page.getByRole('button', { name: 'Actions', exact: true }).click();
  await page.getByRole('menuitem', { name: 'Cancel profile' }).click();
  await page.getByRole('radio', { name: 'Keep unfinished searches off the invoice' }).check();
  await page.getByLabel('Authorized by').fill('The hiring manager');
  await checkScreen(page, 'cancel-profile');
  await page.getByRole('button', { name: 'Cancel profile' }).click();
  await expect(page.getByText('Successfully canceled')).toBeVisible();
  await expect(page.getByText('1 of 2 completed')).toBeVisible();
});

test.describe('on a phone', () => {
  test.use({ hasTouch: true });

  test('a card is entered by touch, and a held payment is voided', async ({ demo, signIn }) => {
    const payer = await signIn('admin');
    await payer.setViewportSize({ width: 390, height: 844 });
    await openInvoice(payer, demo, 'Overdue');
    await payer.getByRole('button', { name: 'Pay by card' }).tap();
    await payer.getByRole('radio', { name: 'Debit or prepaid' }).tap();
    const form = payer.frameLocator('iframe');
    await form.getByRole('button', { name: 'Enter card details' }).tap();
    await expect(payer.locator('iframe')).toHaveAttribute('height', '420');
    await form.getByLabel('ZIP').fill('46001');
    await form.getByRole('button', { name: /^Pay \$/ }).tap();
    await expect(payer.getByText('The card payment is held for review')).toBeVisible();

    const clerk = await signIn('owner', '/operations/billing?tab=cards');
    await expect(clerk.getByText('Held for review')).toBeVisible();
    await checkScreen(clerk, 'billing-held');
    await clerk.getByRole('button', { name: 'Resolve' }).click();
    await checkScreen(clerk, 'billing-resolve');
    await clerk.getByRole('button', { name: 'Void payment' }).click();
    await expect(clerk.getByText('Held for review')).toBeHidden();
    await payer.reload();
    await expect(payer.getByRole('button', { name: 'Pay by card' })).toBeVisible();
  });
});

test('a list of 10,000 invoices renders only the rows near the screen', async ({ signIn }) => {
  const page = await signIn('admin');
  await page.route(/\/v1\/invoices\?(?!.*Overdue)/, async (route) => {
    const list = await (await route.fetch()).json();
    const items = Array.from({ length: 10_000 }, (_, index) => ({
      ...list.items[0],
      id: index + 1,
      invoiceNumber: String(200_001 + index),
    }));
    await route.fulfill({ json: { ...list, items, totalCount: items.length } });
  });
  await page.getByRole('link', { name: 'Invoices' }).click();
  await expect(page.getByRole('link', { name: '200001' })).toBeVisible();
  await expect(async () => {
    await page.evaluate(() => scrollTo(0, document.documentElement.scrollHeight));
    await expect(page.getByRole('link', { name: '210000' })).toBeInViewport({ timeout: 500 });
  }).toPass();
  await expect(page.getByRole('row')).toHaveCount(101);
});
