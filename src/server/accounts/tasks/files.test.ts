import { unzipSync } from 'fflate';
import { onTestFinished } from 'vitest';
import { account } from '../../../../test/support/billing.ts';
import type { Client } from '../../../../test/support/client.ts';
import { expect, test } from '../../../../test/support/fixtures.ts';
import { givenBatch } from '../../../../test/support/given-batch.ts';
import { type Given, unique } from '../../../../test/support/given.ts';
import { casesOf } from '../../../../test/support/long-reports.ts';
import { pdfText } from '../../../../test/support/pdf-text.ts';
import type { Portal } from '../../../../test/support/portal.ts';
import { age, disposeOfDue } from '../../../../test/support/retention.ts';
import {
  auditOf,
  breakWrites,
  itemsOf,
  takeSteps,
  taskOf,
} from '../../../../test/support/tasks.ts';
import { sheetRows } from '../../../../test/support/workbooks.ts';
import {
  deleteTask,
  downloadTaskFile,
  getTask,
  stopTask,
} from '../../../contract/accounts/tasks/tasks.ts';
import { impersonateUser } from '../../../contract/accounts/users/users.ts';
import { getRun, startRun } from '../../../contract/activity/analytics/reports.ts';
import { exportAuditEvents, startAuditExport } from '../../../contract/activity/audit/audit.ts';
import { exportInvoices, startInvoiceExport } from '../../../contract/billing/invoices/invoices.ts';
import { exportProfiles, startProfileExport } from '../../../contract/profiles/search/list.ts';
import {
  printBatch,
  startBatchPrint,
} from '../../../contract/screening/report-delivery/sharing.ts';
import { enterResult, takeOrder } from '../../../contract/screening/work-queue/work-queue.ts';
import { deleteProfile } from '../../../contract/screening/workflow/actions.ts';
import { resumeMoved } from './worker.ts';

const fileOf = ({ call }: Client, { id }: { id: number }) =>
  call(downloadTaskFile, { params: { id } });

const unzip = ({ content }: { content: string }) => unzipSync(Buffer.from(content, 'base64'));

const partsOf = ({ db }: Portal, { id }: { id: number }) =>
  db.selectFrom('taskParts').selectAll().where('taskId', '=', id).execute();

const gone = (words: string) => ({ status: 410, title: expect.stringContaining(words) });

async function batch(given: Given, portal: Portal, count: number) {
  const customer = await given.customer();
  const profiles = [];
  for (let made = 0; made < count; made += 1) profiles.push(await given.profile(customer));
  const batchId = await givenBatch(portal, profiles, unique());
  return { customer, profiles, batchId, user: await given.user(customer) };
}

async function exported(given: Given, portal: Portal) {
  const customer = await given.customer();
  const [profile, user] = [await given.profile(customer), await given.user(customer)];
  const task = await user.call(startProfileExport, { query: {} });
  await portal.runJobs();
  return { customer, profile, user, task };
}

test('a batch print gives the files and audit rows of the call that waits, even if a step is repeated', async ({
  given,
  portal,
}) => {
  const { customer, profiles, batchId, user } = await batch(given, portal, 11);
  const task = await user.call(startBatchPrint, { body: { batchId } });
  const mend = await breakWrites(portal, 'task_parts', `new.task_id = ${task.id}`);
  onTestFinished(mend);
  await expect(takeSteps(portal, task, 1)).rejects.toThrow('The disk is full');
  await mend();
  await takeSteps(portal, task, 1, 1);
  expect(await taskOf(user, task)).toMatchObject({ state: 'Running', done: 10, file: null });
  await expect(fileOf(user, task)).rejects.toMatchObject({ status: 409 });
  await portal.runJobs();

  const other = await given.user(customer);
  const waited = await other.call(printBatch, { params: { batchId }, query: {} });
  const made = await fileOf(user, task);
  expect([made.fileName, Object.keys(unzip(made))]).toEqual([
    waited.fileName,
    Object.keys(unzip(waited)),
  ]);
  expect(await pdfText(Buffer.from(unzip(made)['reports-02.pdf']!))).toContain(
    profiles[10]!.profileNumber,
  );
  expect(await auditOf(portal, user)).toEqual(await auditOf(portal, other));
  expect(await auditOf(portal, user)).toHaveLength(11);
});

test(
  'very long reports end their file, and the batch goes on in the next',
  { tags: 'slow' },
  async ({ given, portal }) => {
    const [customer, staff] = [await given.customer(), await given.staff()];
    const profiles: { id: number; name: string }[] = [];
    for (const charges of [30, 30, 1, 1]) {
      const profile = await given.transmitted(customer, ['FEDERAL']);
      const params = { id: profile.orders[0]!.id };
      await staff.call(takeOrder, { params });
      const records = casesOf(profile.name, 0, charges > 1 ? 50 : 1, charges);
      await staff.call(enterResult, { params, body: { outcome: 'Finding', records } });
      profiles.push(profile);
    }
    const reference = unique();
    const [batchId, user] = [
      await givenBatch(portal, profiles, reference),
      await given.user(customer),
    ];

    const task = await user.call(startBatchPrint, { body: { batchId } });
    await portal.runJobs();
    expect(await taskOf(user, task)).toMatchObject({ state: 'Done', done: 4, label: reference });
    expect(await auditOf(portal, user)).toHaveLength(4);
    const waited = await user.call(printBatch, { params: { batchId }, query: {} });
    for (const zip of [await fileOf(user, task), waited]) {
      const texts = await Promise.all(
        Object.values(unzip(zip)).map((one) => pdfText(Buffer.from(one))),
      );
      expect(texts.map((text) => profiles.map(({ name }) => text.includes(name)))).toEqual([
        [true, true, false, false],
        [false, false, true, true],
      ]);
    }
  },
);

test('a print leaves out a profile that is gone, and names it', async ({ given, portal }) => {
  const { profiles, batchId, user } = await batch(given, portal, 2);
  const task = await user.call(startBatchPrint, { body: { batchId } });
  await user.call(deleteProfile, { params: profiles[1]! });
  await portal.runJobs();

  expect(await itemsOf(user, task)).toMatchObject([
    { id: profiles[1]!.id, outcome: 'Refused', reasons: ['Profile not found'] },
    { id: profiles[0]!.id, outcome: 'Done' },
  ]);
  expect(Object.keys(unzip(await fileOf(user, task)))).toEqual(['reports-01.pdf']);
  await expect(user.call(startBatchPrint, { body: {} })).rejects.toMatchObject({ status: 422 });
});

test('a print is withheld once one of its reports has been corrected', async ({
  given,
  portal,
}) => {
  const customer = await given.customer();
  const [profile, user] = [await given.completed(customer), await given.user(customer)];
  const outsideReference = unique();
  await givenBatch(portal, [profile], outsideReference);
  const task = await user.call(startBatchPrint, { body: { outsideReference } });
  await portal.runJobs();
  expect((await fileOf(user, task)).fileName).toBe(`batch-${outsideReference}.zip`);

  await portal.db
    .updateTable('orderResults')
    .set({ revision: 1 })
    .where('profileId', '=', profile.id)
    .execute();
  await expect(fileOf(user, task)).rejects.toMatchObject(gone('has changed since it was printed'));
});

test('a stopped print keeps nothing', async ({ given, portal }) => {
  const { batchId, user } = await batch(given, portal, 1);
  const task = await user.call(startBatchPrint, { body: { batchId } });
  await takeSteps(portal, task, 1);
  await user.call(stopTask, { params: task });
  await portal.runJobs();

  expect([await partsOf(portal, task), await itemsOf(user, task)]).toEqual([[], []]);
  await expect(fileOf(user, task)).rejects.toMatchObject(gone('never finished'));
});

test("each export holds what the call that waits does, and nothing of another customer's", async ({
  given,
  portal,
}) => {
  const { customer, admin, run } = await account(given, portal);
  await given.completed(customer);
  await portal.runJobs();
  await run();
  const outsider = await given.admin(await given.customer());
  const query = { 'Filter.CustomerIds': [customer.id], 'Filter.Action': 'profile.created' };

  for (const [start, wait] of [
    [startProfileExport, exportProfiles],
    [startInvoiceExport, exportInvoices],
    [startAuditExport, exportAuditEvents],
  ] as const) {
    const audited = async () => (await auditOf(portal, admin)).length;
    const before = await audited();
    const [task, theirs] = [
      await admin.call(start, { query }),
      await outsider.call(start, { query }),
    ];
    await portal.runJobs();
    const [made, between] = [await fileOf(admin, task), await audited()];
    const waited = await admin.call(wait, { query });

    expect([made.fileName, sheetRows(made.content)]).toEqual([
      waited.fileName,
      sheetRows(waited.content),
    ]);
    const rows = await auditOf(portal, admin);
    expect(rows.slice(before, between)).toEqual(rows.slice(between));
    expect(await taskOf(admin, task)).toMatchObject({ state: 'Done', total: 1, done: 1 });
    expect(await taskOf(outsider, theirs)).toMatchObject({ state: 'Done', total: 0 });
    expect(JSON.stringify(sheetRows(made.content))).toContain(customer.shortName);
    expect(JSON.stringify(sheetRows((await fileOf(outsider, theirs)).content))).not.toContain(
      customer.shortName,
    );
  }
});

test('a file is stored sealed, and goes after a day, its task after a week', async ({
  given,
  portal,
}) => {
  const { customer, profile, user, task } = await exported(given, portal);
  const unfinished = await user.call(startProfileExport, { query: {} });
  await takeSteps(portal, unfinished, 1);
  for (const { sealedFile } of [
    ...(await partsOf(portal, task)),
    ...(await partsOf(portal, unfinished)),
  ])
    expect(sealedFile.toString('latin1')).not.toMatch(new RegExp(`${profile.name}|fileName`));
  await expect(fileOf(await given.admin(customer), task)).rejects.toMatchObject({ status: 404 });

  portal.clock.advance({ hours: 25 });
  await expect(fileOf(user, task)).rejects.toMatchObject(gone('has expired'));
  await portal.runWorker('forget-tasks');
  expect([await partsOf(portal, task), (await taskOf(user, task)).file]).toEqual([[], null]);
  portal.clock.advance({ days: 6 });
  await portal.runWorker('forget-tasks');
  expect((await user.send(getTask, { params: task })).statusCode).toBe(404);
  expect(await partsOf(portal, unfinished)).toEqual([]);
});

test('a file is withheld from an asker who now sees less, but not from one who sees more', async ({
  given,
  portal,
}) => {
  const { user, task } = await exported(given, portal);
  const set = (values: object) =>
    portal.db
      .updateTable('users')
      .set({ permissions: user.permissions, ...values })
      .where('id', '=', user.id)
      .execute();

  await set({ permissions: user.permissions.filter((one) => one !== 'Profiles.Edit') });
  await expect(fileOf(user, task)).rejects.toMatchObject(gone('narrowed'));
  await set({ sees: 'Own' });
  await expect(fileOf(user, task)).rejects.toMatchObject(gone('narrowed'));
  await set({ sees: 'All', permissions: [...user.permissions, 'Invoices.View'] });
  expect((await fileOf(user, task)).fileName).toBe('profiles.xlsx');

  const halfway = await user.call(startProfileExport, { query: {} });
  await takeSteps(portal, halfway, 1);
  await set({});
  await portal.runJobs();
  expect(await taskOf(user, halfway)).toMatchObject({ state: 'Failed', file: null });
  expect(await partsOf(portal, halfway)).toEqual([]);
});

test('a file is withheld once a profile in it is deleted', async ({ given, portal }) => {
  const { profile, user, task } = await exported(given, portal);
  await user.call(deleteProfile, { params: profile });
  await expect(fileOf(user, task)).rejects.toMatchObject(gone('a profile that is gone'));
});

test('disposal erases the files that tell of the profile, and no others', async ({
  given,
  portal,
}) => {
  const untouched = await exported(given, portal);
  const customer = await given.customer();
  const [profile, admin] = [await given.completed(customer), await given.admin(customer)];
  const batchId = await givenBatch(portal, [profile], unique());
  const tasks = [
    await admin.call(startProfileExport, { query: {} }),
    await admin.call(startAuditExport, { query: {} }),
    await admin.call(startBatchPrint, { body: { batchId } }),
  ];
  await portal.runJobs();
  await age(portal, profile);
  await disposeOfDue(portal);

  for (const task of tasks) {
    expect(await partsOf(portal, task)).toEqual([]);
    await expect(fileOf(admin, task)).rejects.toMatchObject(gone('disposed of'));
  }
  await fileOf(untouched.user, untouched.task);
  const later = await admin.call(startAuditExport, { query: {} });
  await portal.runJobs();
  expect((await fileOf(admin, later)).fileName).toBe('Audit trail.xlsx');
});

test('a file past its size fails the task, and files past theirs stop the next', async ({
  given,
  portal,
}) => {
  const { user, task, customer } = await exported(given, portal);
  const weigh = ({ id }: { id: number }, megabytes: number) =>
    portal.db
      .updateTable('tasks')
      .set({ fileBytes: megabytes * 2 ** 20 })
      .where('id', '=', id)
      .execute();
  await weigh(task, 250);
  await expect(user.call(startProfileExport, { query: {} })).rejects.toMatchObject({
    code: 'TooManyFiles',
  });
  await user.call(deleteTask, { params: task });

  const batchId = await givenBatch(portal, [await given.profile(customer)], unique());
  const print = await user.call(startBatchPrint, { body: { batchId } });
  await weigh(print, 50);
  await portal.runJobs();
  expect(await taskOf(user, print)).toMatchObject({
    state: 'Failed',
    problem: expect.stringContaining('larger than 50 MB'),
  });
  expect((await auditOf(portal, user)).map(({ action }) => action)).not.toContain(
    'profile.printed',
  );
});

test("an impersonator's export is audited as theirs, and hidden from the user", async ({
  given,
  portal,
}) => {
  const { customer, user, task: own } = await exported(given, portal);
  const admin = await given.admin(customer);
  const acting = await given.signedIn(admin);
  await acting.call(impersonateUser, { params: { id: user.id } });
  const task = await acting.call(startProfileExport, { query: {} });
  await portal.runJobs();

  await fileOf(acting, task);
  await expect(fileOf(user, task)).rejects.toMatchObject({ status: 404 });
  await expect(fileOf(acting, own)).rejects.toMatchObject({ status: 404 });
  const rows = await portal.db
    .selectFrom('auditEvents')
    .select('impersonatorId')
    .where((row) => row.and({ actorId: user.id, action: 'profiles.exported' }))
    .orderBy('id')
    .execute();
  expect(rows).toEqual([{ impersonatorId: null }, { impersonatorId: admin.id }]);
});

test("a report's run is a task, which can be fetched or stopped as one", async ({
  given,
  portal,
}) => {
  const admin = await given.admin(await given.customer());
  const start = () => admin.call(startRun, { params: { id: 1 }, body: { exportFormat: 'Html' } });
  const [run, stopped] = [await start(), await start()];
  await admin.call(stopTask, { params: stopped });
  await portal.runJobs();

  expect((await fileOf(admin, run)).fileName).toMatch(/\.html$/);
  expect(await admin.call(getRun, { params: run })).toEqual({
    id: run.id,
    state: 'Ready',
    rowCount: 0,
    problem: null,
  });
  expect(await admin.call(getRun, { params: stopped })).toMatchObject({ state: 'Failed' });
});

test('a run that waited through the upgrade gets one job at the next start', async ({
  given,
  portal,
}) => {
  const admin = await given.admin(await given.customer());
  const run = await admin.call(startRun, { params: { id: 1 }, body: { exportFormat: 'Html' } });
  await portal.discardJobs();
  await portal.db.updateTable('tasks').set({ step: 0 }).where('id', '=', run.id).execute();

  for (let starts = 0; starts < 2; starts += 1) await resumeMoved(portal.system);
  const jobs = await portal.discardJobs();
  expect(jobs).toMatchObject([{ name: 'task-step', data: { taskId: run.id } }]);
  await portal.runWorker(jobs[0].name, jobs[0].data);
  expect(await admin.call(getRun, { params: run })).toMatchObject({ state: 'Ready' });
});
