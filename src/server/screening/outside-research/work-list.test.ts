import { expect, test } from '../../../../test/support/fixtures.ts';
import { researching } from '../../../../test/support/outside-research.ts';
import { sheetRows, workbook } from '../../../../test/support/workbooks.ts';
import * as calls from '../../../contract/screening/outside-research/research.ts';
import { sendResultBack } from '../../../contract/screening/work-queue/review.ts';
import { after } from '../../platform/clock.ts';

type Cells = Record<string, string>;

const CASE = {
  Result: 'Record found',
  Court: 'Franklin County Court',
  'Case Number': '0042',
  Filed: '03/04/2024',
  'Birth Date on Record': '4/2/88',
  Charge: 'Petty theft',
  Level: 'misdemeanor',
  Disposition: 'Guilty',
  'Disposition Date': '05/06/2024',
};

async function arrange(portal: Portal, given: Given, count: number) {
  const scene = await researching(portal, given);
  const orders = [];
  for (let place = 0; place < count; place += 1) orders.push(await scene.search());
  const [header, ...listed] = sheetRows((await scene.runner.call(calls.downloadWorkList)).content);
  /** A downloaded row, with some of its cells filled in. */
  const row = (place: number, cells: Cells = {}) =>
    header!.map((title, column) => cells[title] ?? listed[place]![column]!);
  const upload = (rows: string[][], isPreview = false, type: BookType = 'xlsx') =>
    scene.runner.call(calls.uploadWorkList, {
      body: { isPreview },
      file: new File([workbook({ Results: [header!, ...rows] }, type)], `results.${type}`),
    });
  return { ...scene, orders, row, upload };
}

test('the downloaded list comes back with every kind of answer, and a repeat enters nothing', async ({
  portal,
  given,
}) => {
  const { orders, row, upload, list } = await arrange(portal, given, 5);
  const found = { ...CASE, 'Name on Record': orders[1]!.profile.name };
  const later = after(orders[2]!.dueOn, { days: 7 }).slice(0, 10);
  const rows = [
    row(0, { Result: 'NO RECORD.' }),
    row(1, found),
    row(2, { Result: 'Court closed', 'New Date': later }),
    row(3, { Result: 'Can’t do', Note: 'Sealed index' }),
    row(4),
    row(1, { ...found, Charge: 'Trespass', Disposition: 'Dismissed' }),
    row(1, { ...found, 'Case Number': '0043', Juvenile: 'yes' }),
  ];

  const preview = await upload(rows, true);
  expect(preview).toMatchObject({
    isSaved: false,
    errors: [],
    blankRows: 1,
    answers: [
      { result: 'Clear' },
      { result: 'Finding', cases: 2 },
      { result: 'Delay' },
      { result: 'HandBack' },
    ],
  });
  expect(await upload(rows, true, 'csv')).toEqual(preview);
  expect(await list()).toHaveLength(5);

  expect(await upload(rows)).toEqual({ ...preview, isSaved: true });
  expect((await orders[0]!.work()).result).toMatchObject({ outcome: 'Clear' });
  expect(await orders[1]!.work()).toMatchObject({
    awaitsReview: true,
    entry: {
      records: [
        {
          caseNumber: '0042',
          filedOn: '2024-03-04',
          birthDateMatches: true,
          isJuvenile: false,
          charges: [
            { disposition: 'Convicted', level: 'Misdemeanor', disposedOn: '2024-05-06' },
            { disposition: 'Dismissed' },
          ],
        },
        { caseNumber: '0043', isJuvenile: true },
      ],
    },
  });
  expect(await list()).toMatchObject([{ id: orders[4]!.id }, { id: orders[2]!.id, dueOn: later }]);

  const again = await upload(rows);
  expect([again.answers, again.errors, again.skipped.length]).toEqual([[], [], 6]);
  expect((await upload([row(0, found)])).errors[0]!.message).toMatch(
    /already answered with “No record”/,
  );
});

test('each doubtful row is named, and then nothing is entered', async ({ portal, given }) => {
  const { orders, row, upload, list } = await arrange(portal, given, 2);
  const clear = { Result: 'No record' };
  const found = { ...CASE, 'Name on Record': 'Alex' };
  const doubts: [Cells[], RegExp][] = [
    [[{ Result: 'clear?' }], /“clear\?” is not understood/],
    [[{ Result: 'none' }], /not understood/],
    [[{ ...clear, Name: orders[0]!.name }], /^Name “.+” is not that of order/],
    [[{ Name: orders[0]!.name }], /^Name “.+” is not that of order/],
    [[{ ...clear, Name: '' }], /^Name “” is not/],
    [[{ ...clear, 'Date of Birth': '04/03/1988' }], /^Date of Birth/],
    [[{ ...clear, Place: 'Lake, Ohio' }], /^Place/],
    [[{ ...clear, Order: '' }], /order number is missing/],
    [[{ ...clear, Years: 'some' }], /^Years: /],
    [[{ ...clear, Charge: 'Theft' }], /Charge is filled in, but Result says/],
    [[{ ...found, Result: '' }], /but Result is empty/],
    [[clear, found], /Result differs/],
    [[{ Result: 'Hit' }], /Court is needed/],
    [[found, { ...found, Level: '' }], /^Level: A criminal charge needs its level/],
    [[found, { ...found, Filed: '03/05/2024' }], /Filed differs/],
    [[{ ...found, Disposition: 'Nolle' }], /“Nolle” is not understood/],
    [[{ ...found, Filed: 'spring' }], /“spring” is not a date/],
    [[{ Result: 'Delayed' }], /^New Date: /],
    [[{ Result: 'Cannot do' }], /^Note: /],
  ];

  for (const [cells, message] of doubts) {
    const outcome = await upload([row(0, clear), ...cells.map((one) => row(1, one))]);
    expect(outcome, String(message)).toMatchObject({
      isSaved: false,
      errors: [{ row: 2 + cells.length, message: expect.stringMatching(message) }],
    });
  }
  expect(await list()).toHaveLength(2);
});

test('an old sheet cannot answer again for a result that was sent back', async ({
  portal,
  given,
}) => {
  const { orders, row, upload, staff } = await arrange(portal, given, 1);
  const rows = [row(0, { ...CASE, 'Name on Record': orders[0]!.profile.name })];
  await upload(rows);
  await staff.call(sendResultBack, {
    params: { id: orders[0]!.orderId },
    body: { note: 'Pull the file' },
  });

  expect((await upload(rows)).errors).toEqual([
    { row: 2, message: expect.stringMatching(/sent this order back/) },
  ]);
});
