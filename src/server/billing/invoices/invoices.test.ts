import { account } from '../../../../test/support/billing.ts';
import { expect, test } from '../../../../test/support/fixtures.ts';
import { newService, ordering } from '../../../../test/support/ordering.ts';
import { pdfText } from '../../../../test/support/pdf-text.ts';
import { addContact } from '../../../contract/accounts/customers/contacts.ts';
import {
  getAging,
  previewInvoiceRun,
  runInvoices,
} from '../../../contract/billing/invoices/billing.ts';
import {
  getInvoice,
  listInvoices,
  printInvoice,
} from '../../../contract/billing/invoices/invoices.ts';
import { answerFee, raiseFee } from '../../../contract/catalog/services/fees.ts';
import { addServices } from '../../../contract/orders/orders/orders.ts';
import {
  cancelProfile,
  reopenProfile,
  transmitProfile,
} from '../../../contract/screening/workflow/actions.ts';
import { addCharge } from './charges.ts';

const HARRIS = { state: 'TX', county: 'Harris' };
const suppress = (id: number, invoiceCustomer = false) => ({
  params: { id },
  body: { invoiceCustomer, authorizedBy: 'The manager' },
});

test('an invoice holds frozen prices and approved fees, as its preview said', async ({
  given,
  portal,
}) => {
  const { customer, admin, clerk, run, read, today } = await account(given, portal);
  const email = `payables@${customer.id}.example.com`;
  await admin.call(addContact, {
    params: { id: customer.id },
    body: { firstName: 'Pat', lastName: 'Lee', email, receivesInvoices: true },
  });
  const service = await newService(given);
  const { order, transmit, profile } = await ordering(given, customer, service.serviceNumber);
  const { id } = await order(HARRIS);
  await transmit(20);
  for (const [amount, approved] of [
    [7.25, true],
    [99, false],
  ] as const) {
    const fee = await clerk.call(raiseFee, { params: { id }, body: { label: 'Copies', amount } });
    await admin.call(answerFee, { params: { id: fee.id }, body: { approved } });
  }
  await portal.db
    .updateTable('services')
    .set({ priceCents: 9900 })
    .where('id', '=', service.id)
    .execute();
  await portal.runJobs();
  await portal.runWorker('charge-orders', { profileId: profile.id });

  const { items } = await clerk.call(previewInvoiceRun, { query: { through: today() } });
  const figures = { numberOfProfiles: 1, numberOfOrders: 1, total: 27.25 };
  expect(items.find((one) => one.id === customer.id)).toMatchObject({
    ...figures,
    recipients: [email],
  });
  const invoice = await read((await run())[0]!.id);
  expect(invoice).toMatchObject({ ...figures, balance: 27.25, status: 'Open' });
  expect(invoice.lines).toMatchObject([
    { description: `${service.name} (Harris, TX)`, amount: 20, orderId: id },
    { description: 'Copies (Harris, TX)', amount: 7.25, orderId: id },
  ]);
  const paper = await pdfText(await admin.call(printInvoice, { params: { id: invoice.id } }));
  expect(paper).toContain('$27.25 due on');
  expect(paper).toContain(profile.name);

  await given.transmitted(customer);
  expect(await run()).toEqual([]);
  const letters = portal.mail.filter(({ to }) => to === email);
  expect(letters).toHaveLength(1);
  expect(letters[0]!.text).toContain('$27.25');
  expect(letters[0]!.text).not.toContain(profile.name);
});

test('a package is charged once, and the orders that it covers cost nothing', async ({
  given,
  portal,
}) => {
  const { lines, total } = await (await account(given, portal)).invoice(['PKG-STANDARD']);
  expect(lines[0]).toMatchObject({
    kind: 'Package',
    description: 'Standard package',
    amount: total,
  });
  expect(new Set(lines.slice(1).map(({ amount }) => amount))).toEqual(new Set([0]));
});

test('canceling keeps, drops or credits the charges', async ({ given, portal }) => {
  const { customer, admin, invoice, record, run, read } = await account(given, portal);
  const paid = await invoice();
  await record(paid.id, 'Check', paid.total);
  const [kept, dropped] = [await given.transmitted(customer), await given.transmitted(customer)];
  await portal.runJobs();
  await admin.call(cancelProfile, suppress(kept.id, true));
  await admin.call(cancelProfile, suppress(dropped.id));
  await admin.call(cancelProfile, suppress(paid.profile.id));
  portal.clock.advance({ days: 2 });

  expect((await read((await run())[0]!.id)).lines).toMatchObject([{ profileId: kept.id }]);
  await portal.runWorker('charge-cancellation', { profileId: paid.profile.id });
  expect(await read(paid.id)).toMatchObject({
    total: paid.total,
    balance: -paid.total,
    status: 'InCredit',
    lines: [{ isCredited: true }],
    transactionList: [{ kind: 'Check' }, { kind: 'Credit', amount: paid.total }],
  });
  expect(await record(paid.id, 'Refund', paid.total)).toMatchObject({ balance: 0, status: 'Paid' });
});

test.for([
  ['admin', ['SSN-TRACE', 'NATIONAL'], 1],
  ['admin', ['PKG-STANDARD'], 2],
  ['clerk', ['SSN-TRACE', 'NATIONAL'], 0],
] as const)(
  'only the firm waives finished work: the %s cancels %j',
  async ([who, services, kept], { given, portal }) => {
    const theirs = await account(given, portal);
    const { id, orders } = await given.transmitted(theirs.customer, [...services]);
    await given.result(orders[0]!);
    expect(await theirs[who].call(cancelProfile, suppress(id))).toMatchObject({
      completedOrdersCount: 1,
      ordersCount: orders.length,
    });
    const [invoice] = await theirs.run();
    const lines = invoice ? (await theirs.read(invoice.id)).lines : [];
    expect(lines.map(({ orderId }) => orderId)).toEqual([null, orders[0]!.id].slice(2 - kept));
  },
);

test('reopening a finished profile and canceling it credits nothing', async ({ given, portal }) => {
  const { admin, invoice, read, run } = await account(given, portal);
  const { id, total, profile } = await invoice();
  await given.result(profile.orders[0]!);
  await portal.runJobs();
  const params = { id: profile.id };
  await admin.call(reopenProfile, { params });
  await admin.call(addServices, {
    params: { profileId: profile.id },
    body: { serviceNumbers: ['NATIONAL'] },
  });
  await admin.call(transmitProfile, { params, body: { disclaimerAccepted: true } });
  await admin.call(cancelProfile, suppress(profile.id));
  portal.clock.advance({ days: 2 });
  expect(await run()).toEqual([]);
  expect(await read(id)).toMatchObject({ balance: total, transactionList: [] });
});

test('a run issues the totals that were confirmed, or nothing', async ({ given, portal }) => {
  const { clerk, today, customer } = await account(given, portal);
  const [other, newcomer] = [await given.customer(), await given.customer()];
  for (const one of [customer, other]) await given.transmitted(one);
  await portal.runJobs();
  const through = today();
  const preview = async () =>
    (await clerk.call(previewInvoiceRun, { query: { through } })).items
      .filter(({ id }) => id === customer.id || id === other.id)
      .map(({ id, total }) => ({ id, total }));
  const seen = await preview();
  await given.transmitted(newcomer);
  await portal.runJobs();
  // The job that charges this one has not run yet.
  await given.transmitted(seen[1]!.id === other.id ? other : customer);
  await expect(
    clerk.call(runInvoices, { body: { through, expectedTotals: seen } }),
  ).rejects.toMatchObject({ code: 'PriceChanged' });

  const expectedTotals = await preview();
  expect(expectedTotals.map(({ total }) => total)).toEqual([seen[0]!.total, seen[1]!.total * 2]);
  const { items } = await clerk.call(runInvoices, { body: { through, expectedTotals } });
  expect(items.map(({ customerId: id, total }) => ({ id, total }))).toEqual(expectedTotals);
});

test('nothing is paid, credited or refunded beyond what can be', async ({ given, portal }) => {
  const { invoice, record } = await account(given, portal);
  const { id, total } = await invoice();
  expect(await record(id, 'Transfer', 1)).toMatchObject({ status: 'PartPaid', transactions: 1 });
  for (const [kind, amount] of [
    ['Check', total],
    ['Credit', total + 1],
    ['Refund', 1.01],
    ['Check', 0.005],
  ] as const)
    await expect(record(id, kind, amount, 'Other')).rejects.toHaveProperty('errors.amount');
  await expect(record(id, 'Credit', 1, null)).rejects.toHaveProperty('errors.note');
});

test('the database refuses a change to an issued invoice', async ({ given, portal }) => {
  const { id } = await (await account(given, portal)).invoice();
  const { transaction } = portal.system;
  await expect(
    transaction(({ db }) =>
      db.updateTable('invoices').set({ totalCents: 1 }).where('id', '=', id).execute(),
    ),
  ).rejects.toThrow('permission denied');
  await expect(
    transaction(({ db }) =>
      db.updateTable('charges').set({ invoiceId: null }).where('invoiceId', '=', id).execute(),
    ),
  ).rejects.toThrow('cannot be changed');
});

test('no line shows an alias, and only some readers see its order', async ({ given, portal }) => {
  const { customer, run, read } = await account(given, portal);
  const { serviceNumber } = await newService(given);
  const applicant = { aliases: [{ lastName: 'Zabriskie' }] };
  const { order, transmit } = await ordering(given, customer, serviceNumber, { applicant });
  await order(HARRIS, 'Zabriskie');
  await transmit();
  const { id } = (await run())[0]!;
  expect(JSON.stringify(await read(id))).not.toContain('Zabriskie');

  const reader = await given.user(customer, { permissions: ['Invoices.View'] });
  expect((await reader.call(getInvoice, { params: { id } })).lines).toMatchObject([
    {
      description: 'Other searches',
      amount: 20,
      orderId: null,
      serviceId: null,
      profileName: null,
    },
  ]);
  expect(await pdfText(await reader.call(printInvoice, { params: { id } }))).not.toContain(
    'Harris',
  );
});

test('a charge from no order is added once for its key', async ({ given, portal }) => {
  const { customer, run } = await account(given, portal);
  const charge = {
    customerId: customer.id,
    key: 'watch 1',
    description: 'Watch',
    amountCents: 250,
  };
  const add = () => portal.system.transaction((ctx) => addCharge(ctx, charge));
  expect([await add(), await add()]).toEqual([true, false]);
  expect(await run()).toMatchObject([{ total: 2.5 }]);
});

test("a profile's name is repeated on each page that its lines reach", async ({
  given,
  portal,
}) => {
  const { customer, admin, run } = await account(given, portal);
  const { id: profileId, name } = await given.transmitted(customer);
  await portal.runJobs();
  await portal.system.transaction(async (ctx) => {
    const charge = { customerId: customer.id, profileId, description: 'Watch', amountCents: 250 };
    for (let month = 0; month < 60; month++)
      await addCharge(ctx, { ...charge, key: `${profileId} ${month}` });
  });
  const { id } = (await run())[0]!;

  const paper = await pdfText(await admin.call(printInvoice, { params: { id } }));

  const pages = paper.split(/Page \d of \d/).filter((page) => page.includes('Watch'));
  expect(pages.map((page) => page.split(name).length - 1)).toEqual([1, 1, 1]);
});

test.for([
  ['Monthly', '2019-02-01T07:59:00Z', '2019-02-01T08:01:00Z', ['2019-01-31']],
  ['Weekly', '2019-01-21T07:59:00Z', '2019-01-21T08:01:00Z', ['2019-01-20']],
  ['ByHand', '2019-01-21T07:59:00Z', '2019-03-01T08:01:00Z', []],
] as const)(
  "the schedule for %s follows the customer's midnight",
  async ([billingCycle, early, late, ends], { given, portal }) => {
    portal.clock.set('2019-01-16T12:00:00Z');
    const customer = await given.customer({ timeZone: 'America/Los_Angeles' });
    await (await account(given, portal, customer)).setTerms({ billingCycle });
    await given.transmitted(customer);
    await portal.runJobs();
    async function runAt(instant: string) {
      portal.clock.set(instant);
      await portal.runWorker('run-invoices');
      const issued = portal.db.selectFrom('invoices').where('customerId', '=', customer.id);
      return (await issued.select('periodEnd').execute()).map(({ periodEnd }) => periodEnd);
    }
    expect([await runAt(early), await runAt(late), await runAt(late)]).toEqual([[], ends, ends]);
  },
);

test('a balance ages from the day after it is due', async ({ given, portal }) => {
  portal.clock.set('2019-06-01T15:00:00Z');
  const { customer, admin, clerk, invoice } = await account(given, portal);
  await (await account(given, portal)).invoice();
  const { total } = await invoice();
  const query = { 'Filter.CustomerIds': [customer.id] };
  for (const [days, band] of [
    [30, 'current'],
    [1, 'upTo30'],
    [30, 'upTo60'],
    [30, 'upTo90'],
    [30, 'over90'],
  ] as const) {
    portal.clock.advance({ days });
    const { items, totals } = await clerk.call(getAging, { query });
    expect(items).toMatchObject([{ id: customer.id, [band]: total, balance: total }]);
    expect(totals.balance).toBe(total);
    const listed = await admin.call(listInvoices, { query: {} });
    expect(listed.items[0]!.status).toBe(band === 'current' ? 'Open' : 'Overdue');
  }
});

test('two runs at once issue each invoice once, without a gap', async ({ given, portal }) => {
  const accounts = [
    await account(given, portal),
    await account(given, portal),
    await account(given, portal),
  ];
  for (const { customer } of accounts) await given.transmitted(customer);
  await portal.runJobs();
  const issued = (await Promise.all([...accounts, ...accounts].map(({ run }) => run()))).flat();
  expect(issued.map(({ customerId }) => customerId).toSorted((a, b) => a - b)).toEqual(
    accounts.map(({ customer }) => customer.id),
  );
  const numbers = issued.map(({ invoiceNumber }) => Number(invoiceNumber));
  expect(Math.max(...numbers) - Math.min(...numbers)).toBe(2);
});
