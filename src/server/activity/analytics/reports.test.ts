import { read, utils } from '@e965/xlsx';
import { strFromU8, unzipSync } from 'fflate';
import { DomUtils, parseDocument } from 'htmlparser2';
import { reportWithRecord } from '../../../../test/support/fair-process.ts';
import { expect, test } from '../../../../test/support/fixtures.ts';
import { pdfText } from '../../../../test/support/pdf-text.ts';
import * as calls from '../../../contract/activity/analytics/reports.ts';
import { ExportFormat as Format } from '../../../contract/platform/choices.ts';

const NAME = '=1+1 <b>{Иван}\\ 李 Nguyễn';

const sheetOf = (bytes: Buffer) => Object.values(read(bytes, { cellFormula: true }).Sheets)[0]!;
const markupText = (markup: string, xmlMode: boolean) =>
  DomUtils.textContent(parseDocument(markup, { xmlMode }));

const READERS: Record<Format, (bytes: Buffer) => string | Promise<string>> = {
  Pdf: (bytes) => pdfText({ content: bytes.toString('base64') }),
  Excel: (bytes) => utils.sheet_to_csv(sheetOf(bytes)),
  ExcelRecord: (bytes) => utils.sheet_to_csv(sheetOf(bytes)),
  Word: (bytes) => markupText(strFromU8(unzipSync(bytes)['word/document.xml']!), true),
  Html: (bytes) => markupText(bytes.toString(), false),
  Rtf: (bytes) =>
    bytes
      .toString('latin1')
      .replaceAll(
        /\\u(-?\d+)\?|\\([\\{}])|\\[a-z]+-?\d* ?|[{}]/g,
        (_, unit?: string, literal = '') => (unit ? String.fromCharCode(Number(unit)) : literal),
      ),
};

test.for(Format.options)(
  '%s keeps a name whole, and as text',
  async (ExportFormat, { given, portal }) => {
    portal.clock.set('2026-03-05T03:00:00Z');
    const customer = await given.customer();
    await given.profile(customer, { applicant: { firstName: null, lastName: NAME } });

    const { content } = await (
      await given.admin(customer)
    ).call(calls.printReport, { params: { id: 1 }, query: { ExportFormat } });

    const text = await READERS[ExportFormat](Buffer.from(content, 'base64'));
    expect(text).toContain(NAME);
    expect(text).toContain('03/04/2026');
  },
);

test('the flat workbook starts with its header, and has typed dates and no formula', async ({
  given,
}) => {
  const customer = await given.customer();
  await given.profile(customer, { applicant: { firstName: null, lastName: NAME } });
  const query = { ExportFormat: 'ExcelRecord' } as const;
  const { content } = await (
    await given.admin(customer)
  ).call(calls.printReport, { params: { id: 1 }, query });
  const { A1, A2, F2 } = sheetOf(Buffer.from(content, 'base64'));
  expect([A1.v, A2.t, A2.f, F2.t]).toEqual(['Name', 's', undefined, 'n']);
});

test('a share is rounded once: 6 of 11 is 54.5%', async ({ given }) => {
  const customer = await given.customer();
  for (let place = 0; place < 11; place += 1) {
    const { orders } = await given.transmitted(customer, ['FEDERAL']);
    await given.result(orders[0]!, place < 6 ? 'Finding' : 'Clear');
  }
  const admin = await given.admin(customer);

  const { items } = await admin.call(calls.previewReport, { params: { id: 4 }, query: {} });

  expect(items.map(({ cells }) => cells)).toEqual([
    ['Federal criminal search', '11', '5', '6', '0', '54.5%'],
  ]);
});

test('each report tells of its own customer, and needs the permissions of what it shows', async ({
  given,
  portal,
}) => {
  const [customer, other] = [await given.customer(), await given.customer()];
  const [refused, hired] = [
    await reportWithRecord(given, customer),
    await reportWithRecord(given, customer),
  ];
  await reportWithRecord(given, other);
  await given.transmitted(customer);
  await refused.schedule();
  await hired.dispute();
  const label = await portal.db
    .selectFrom('customProfileStatuses')
    .select(['id', 'name'])
    .where('customerId', '=', customer.id)
    .executeTakeFirstOrThrow();
  await portal.db
    .updateTable('profiles')
    .set({ eligibilityId: label.id })
    .where('id', '=', hired.params.id)
    .execute();
  await portal.runJobs();
  const { admin } = refused;
  const rows = async (id: number, query = {}) =>
    (await admin.call(calls.previewReport, { params: { id }, query })).items.map(
      ({ cells }) => cells,
    );

  const all = [];
  for (const { id } of (await admin.call(calls.listReports)).items) all.push(await rows(id));
  expect(all.map(({ length }) => length)).toEqual([3, 1, 1, 1, 1, 0, 1, 1, 2, 1]);
  expect(all[3]).toEqual([['Federal criminal search', '2', '0', '2', '0', '100.0%']]);
  const profilesOf = async (id: number) =>
    (await admin.call(calls.previewReport, { params: { id }, query: {} })).items.map(
      ({ profileId }) => profileId,
    );
  expect([await profilesOf(7), await profilesOf(4)]).toEqual([[refused.params.id], [null]]);
  expect(all[4]![0]!.at(-1)).toBe('$33.00');
  expect(all[8]!.map((cells) => cells[3])).toEqual(
    expect.arrayContaining(['Adverse action', label.name]),
  );
  expect(await rows(1, { 'parameters[2]': 'InProgress' })).toMatchObject([
    expect.arrayContaining(['In progress']),
  ]);
  await expect(rows(1, { 'parameters[0]': '2026-02-30' })).rejects.toMatchObject({ status: 422 });

  const reader = await given.user(customer, { permissions: ['Reports.View', 'Profiles.View'] });
  expect((await reader.call(calls.listReports)).items.map(({ id }) => id)).toEqual([1, 6]);
  await expect(
    reader.call(calls.printReport, { params: { id: 5 }, query: {} }),
  ).rejects.toMatchObject({ status: 403 });
});

test("a mailed report is a link, which obeys the customer's domains, expires, and ends with its sender's access", async ({
  given,
  portal,
  stranger,
}) => {
  const customer = await given.customer();
  const { name } = await given.profile(customer);
  const admin = await given.admin(customer);
  await portal.db
    .updateTable('customerSettings')
    .set({ emailDomains: ['example.org'] })
    .where('customerId', '=', customer.id)
    .execute();
  const send = (to: string) =>
    admin.call(calls.emailReport, {
      params: { id: 1 },
      body: { exportFormat: 'Html', emailAddresses: [to] },
    });
  await expect(send('someone@example.net')).rejects.toMatchObject({ status: 422 });
  const to = `${customer.id}@example.org`;
  const { id } = await send(to);
  await portal.runJobs();
  await portal.runWorker('task-step', { taskId: id, step: 1 });
  await portal.runJobs();

  const [letter, ...more] = portal.mail.filter((one) => one.to === to);
  const open = () =>
    stranger.send(calls.downloadMailedReport, { body: { token: /#(\S+)/.exec(letter!.text)![1] } });
  expect([more, letter!.text.includes(name)]).toEqual([[], false]);
  expect(Buffer.from((await open()).json().content, 'base64').toString()).toContain(name);
  portal.clock.advance({ days: 8 });
  expect((await open()).statusCode).toBe(410);
  portal.clock.reset();
  await portal.db.deleteFrom('userCustomers').where('userId', '=', admin.id).execute();
  expect((await open()).statusCode).toBe(410);
});

test('a weekly schedule sends last week once, and stops when its owner may no longer', async ({
  given,
  portal,
}) => {
  portal.clock.set('2026-10-21T15:00:00Z');
  const customer = await given.customer();
  const admin = await given.admin(customer);
  const params = { customerId: customer.id };
  await admin.call(calls.saveSchedule, {
    params,
    body: { deliverToAddresses: [admin.email], jobIds: [12] },
  });
  async function sentBy(instant: string) {
    portal.clock.set(instant);
    await portal.runWorker('run-report-schedules');
    await portal.runJobs();
    return portal.mail.filter(({ to }) => to === admin.email).map(({ text }) => text);
  }

  expect(await sentBy('2026-10-26T09:00:00Z')).toEqual([]);
  await sentBy('2026-10-26T11:00:00Z');
  expect(await sentBy('2026-10-27T11:00:00Z')).toEqual([
    expect.stringContaining('10/19/2026 to 10/25/2026'),
  ]);
  await portal.db
    .updateTable('users')
    .set({ permissions: ['Profiles.View'] })
    .where('id', '=', admin.id)
    .execute();
  expect(await sentBy('2026-11-02T12:00:00Z')).toHaveLength(1);
  expect((await admin.call(calls.getSchedule, { params })).problem).toContain(
    'may no longer run it',
  );

  await portal.db
    .updateTable('users')
    .set({ permissions: ['Profiles.View', 'Reports.View'] })
    .where('id', '=', admin.id)
    .execute();
  expect(await sentBy('2026-11-09T12:00:00Z')).toHaveLength(2);
  expect((await admin.call(calls.getSchedule, { params })).problem).toBeNull();
});
