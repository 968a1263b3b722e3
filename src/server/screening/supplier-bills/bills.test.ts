import { buying } from '../../../../test/support/buying.ts';
import { expect, test } from '../../../../test/support/fixtures.ts';
import { workbook } from '../../../../test/support/workbooks.ts';
import {
  acceptBillLines,
  deleteSupplierBill,
  listBillLines,
  readBillColumns,
} from '../../../contract/screening/supplier-bills/bills.ts';
import { renderXlsx } from '../../platform/rendering/render.ts';
import { linesOfBill } from './read-bill.ts';

test('a bill shows what matches, what differs, what was billed before and what was never ordered', async ({
  portal,
  given,
}) => {
  const { staff, order, answer, say, upload, customer } = await buying(portal, given);
  const orders = [];
  for (let count = 0; count < 6; count += 1) {
    const profile = await order('FEDERAL');
    orders.push({ ...profile.orders[0]!, profileId: profile.id });
  }
  const [right, dear, , failed, withFee, twice] = orders.map(({ orderNumber }) => orderNumber);
  await portal.db
    .insertInto('orderFees')
    .values({
      customerId: customer.id,
      profileId: orders[4]!.profileId,
      orderId: orders[4]!.id,
      amountCents: 1500,
      label: 'Court fee',
      status: 'Approved',
      raisedAt: portal.clock.now(),
      answeredAt: portal.clock.now(),
    })
    .execute();
  for (const one of orders)
    await (one.orderNumber === failed ? say(one.id, 'order.failed') : answer(one));
  const ours = (await given.transmitted(customer, ['SEX-OFFENDER'])).orders[0]!.orderNumber;
  await upload(`Client Ref,Amount\n${twice},7`);

  const bill = await upload(
    [
      'Court Data Inc.,Invoice 88',
      'Date,Subject,Client Ref,Amount',
      `1/2/2026,"Doe, Alex",#${right},$7.00`,
      `1/2/2026,"Doe, Alex",${dear}.0,8.25`,
      `1/2/2026,"Doe, Alex",${failed},7`,
      ',,Subtotal,22.25',
      `1/3/2026,"Doe, Alex",${withFee},7`,
      `1/3/2026,Court fee,${withFee},15`,
      `1/3/2026,"Doe, Alex",${twice},7`,
      `1/3/2026,"Doe, Alex",${ours},3`,
      ',,Alex Doe,2.5',
      ',,801-11-1001,1',
      ',,Total,$57.75',
    ].join('\n'),
  );

  const params = { id: bill.id };
  const { items } = await staff.call(listBillLines, { params, query: {} });
  expect(
    items.map(({ reference, verdict, billed, expected }) => [reference, verdict, billed, expected]),
  ).toEqual([
    [dear, 'Differs', 8.25, 7],
    [failed, 'Differs', 7, 0],
    [twice, 'BilledBefore', 7, 7],
    [ours, 'NeverOrdered', 3, null],
    [null, 'NeverOrdered', 2.5, null],
    [null, 'NeverOrdered', 1, null],
    [right, 'Matches', 7, 7],
    [withFee, 'Matches', 22, 7],
  ]);
  expect(bill).toMatchObject({ total: 57.75, unbilled: { count: 1, amount: 7 } });

  const accept = (line: { id: number }) =>
    staff.call(acceptBillLines, { params, body: { lineIds: [line.id] } });
  await accept(items[0]!);
  expect((await accept(items[0]!)).sums).toMatchObject({
    Differs: { count: 1 },
    Matches: { count: 3, amount: 37.25 },
  });
  await expect(accept(items[3]!)).rejects.toMatchObject({ status: 409 });
});

test('columns are pointed out once, and a workbook then reads like a text file', async ({
  portal,
  given,
}) => {
  const { staff, vendor, order, answer, upload } = await buying(portal, given);
  const [search] = (await order('FEDERAL')).orders;
  await answer(search!);
  const text = `Beleg;Kundenzeichen;Betrag\n17;${search!.orderNumber};7,00`;
  const columns = await staff.call(readBillColumns, {
    body: { vendorId: vendor.id },
    file: new File([text], 'bill.csv'),
  });

  expect(columns).toMatchObject({
    referenceColumn: null,
    columns: [{ title: 'Beleg', sample: '17' }, {}, { title: 'Betrag' }],
  });
  await expect(upload(text)).rejects.toMatchObject({
    errors: { referenceColumn: [expect.any(String)] },
  });
  const first = await upload(text, {
    number: '1',
    referenceColumn: 'Kundenzeichen',
    amountColumn: 'Betrag',
  });
  expect(first.sums.Matches).toEqual({ count: 1, amount: 7 });
  await expect(upload(text, { number: '1' })).rejects.toMatchObject({
    errors: { number: [expect.any(String)] },
  });

  await staff.call(deleteSupplierBill, { params: { id: first.id } });
  const { bytes } = await renderXlsx(
    [
      {
        name: 'Bill',
        heading: ['December'],
        columns: [
          { title: 'Betrag', type: 'money' },
          { title: 'Kundenzeichen', type: 'number' },
        ],
        rows: [[7, Number(search!.orderNumber)]],
      },
    ],
    'bill',
  );
  expect((await upload(bytes)).sums.Matches).toEqual({ count: 1, amount: 7 });
  await expect(upload(`Kundenzeichen,Betrag\n${search!.orderNumber},seven`)).rejects.toMatchObject({
    errors: { file: ['Row 2: “seven” is not an amount'] },
  });
});

test.for([
  ['1001,7\n,7\n1002,7\nTotal,21', [2, 3, 4]],
  ['1001,7\n,7\n1002,7', [2, 3, 4]],
  ['1001,7\n,7\n1002,9\n,9\n,16', [2, 4]],
  ['1001,7\nSubtotal,7\n1002,9', [2, 4]],
  ['1001,7\n,7', [2]],
] as const)('in %j, the rows %j are lines and the others totals', async ([text, rows]) => {
  const lines = await linesOfBill(Buffer.from(`Ref,Amount\n${text}`), 'Ref', 'Amount');
  expect(lines.map(({ row }) => row)).toEqual(rows);
});

test('a bill that goes on in a second sheet is refused, and not read in part', async () => {
  const sheet = [
    ['Ref', 'Amount'],
    [1001, 7],
  ];
  await expect(
    linesOfBill(workbook({ 'Week 1': sheet, 'Week 2': sheet }), 'Ref', 'Amount'),
  ).rejects.toMatchObject({ errors: { file: [expect.stringContaining('“Week 2”')] } });
});

test("a supplier that gave no result cannot bill the order's court fee", async ({
  portal,
  given,
}) => {
  const { order, say, upload, customer } = await buying(portal, given);
  const profile = await order('FEDERAL');
  const { id: orderId, orderNumber } = profile.orders[0]!;
  await say(orderId, 'order.failed');
  const now = portal.clock.now();
  await portal.db
    .insertInto('orderFees')
    .values({
      customerId: customer.id,
      profileId: profile.id,
      orderId,
      amountCents: 1500,
      label: 'Court fee',
      status: 'Approved',
      raisedAt: now,
      answeredAt: now,
    })
    .execute();
  const { sums } = await upload(`Ref,Amount\n${orderNumber},15`);
  expect(sums.Differs).toEqual({ count: 1, amount: 15 });
});

test.for(['50,002,764', '50.002.764', '50 002 764,00'])('%s names an order', async (cell) => {
  const lines = await linesOfBill(Buffer.from(`Ref;Amount\n${cell};7`), 'Ref', 'Amount');
  expect(lines).toMatchObject([{ reference: '50002764' }]);
});
