import { unzipSync } from 'fflate';
import { dumpOf } from '../../../../test/support/dump.ts';
import { expect, test } from '../../../../test/support/fixtures.ts';
import { type Given, unique } from '../../../../test/support/given.ts';
import { pdfText } from '../../../../test/support/pdf-text.ts';
import * as file from '../../../contract/accounts/customers/credentialing.ts';
import {
  approveCustomer,
  getCustomer,
  withdrawApproval,
} from '../../../contract/accounts/customers/customer-admin.ts';
import * as documents from '../../../contract/compliance/credentialing/documents.ts';

async function arrange(given: Given) {
  const customer = await given.customer({ approvedAt: null });
  const staff = await given.staff();
  const params = { id: customer.id };
  return {
    customer,
    staff,
    params,
    check: (note: string, more = {}) =>
      staff.call(file.recordCredentialCheck, {
        params,
        body: { topic: 'Registration', outcome: 'Verified', note, ...more },
      }),
    attach: (checkId: number, text: string, name = 'scan.txt') =>
      staff.call(documents.attachCredentialDocument, {
        params: { ...params, checkId },
        body: {},
        file: new File([text], name),
      }),
    approve: () =>
      staff.call(approveCustomer, {
        params,
        body: { permissiblePurpose: 'Employment', isVerified: true },
      }),
    entries: async () => (await staff.call(file.getCredentialingFile, { params })).items,
  };
}

test('an approval freezes the file, and what comes later only adds to it', async ({
  given,
  portal,
}) => {
  const { customer, staff, params, check, attach, approve, entries } = await arrange(given);
  const { id: checkId } = await check('In good standing', {
    checkedBy: 'Field Inspections LLC',
    checkedOn: '2020-02-03',
  });
  await attach(checkId, 'first scan');
  await approve();
  const frozen = await entries();

  await portal.db
    .updateTable('customers')
    .set({ name: 'Renamed Holdings' })
    .where('id', '=', customer.id)
    .execute();
  await attach(checkId, 'second scan');
  await check('Dissolved last month', { outcome: 'NotVerified' });
  await staff.call(file.recordCredentialReview, { params, body: { note: 'No longer a business' } });
  await staff.call(withdrawApproval, { params });
  expect((await entries()).slice(0, 3)).toEqual(frozen);

  async function download(through?: number) {
    const zip = await staff.call(documents.printCredentialingFile, {
      params,
      query: { through, withDocuments: true },
    });
    const files = Object.entries(unzipSync(Buffer.from(zip.content, 'base64')));
    return {
      text: await pdfText(Buffer.from(files[0]![1])),
      attached: files.slice(1).map(([name, bytes]) => `${name}: ${Buffer.from(bytes).toString()}`),
    };
  }
  const [then, now] = [await download(frozen[2]!.id), await download()];
  expect(then.attached).toEqual(['2-scan.txt: first scan']);
  for (const words of [
    customer.name,
    'In good standing',
    '02/03/2020 by Field Inspections LLC',
    staff.lastName,
  ])
    expect(then.text).toContain(words);
  expect(then.text).not.toMatch(/Renamed|Dissolved|withdrawn/);
  expect(now.attached).toEqual(['2-scan.txt: first scan', '4-scan.txt: second scan']);
  expect(now.text).toMatch(
    /Approval withdrawn.*In good standing.*Dissolved.*No longer a business/s,
  );
  await expect(download(checkId)).rejects.toMatchObject({ status: 404 });

  await expect(
    portal.system.transaction(({ db }) => db.deleteFrom('credentialingEntries').execute()),
  ).rejects.toThrow(/permission denied/);
  await expect(
    portal.system.transaction(({ db }) =>
      db.updateTable('credentialingEntries').set({ recordedBy: 'X' }).execute(),
    ),
  ).rejects.toThrow(/permission denied/);
});

test('an approval with no file works and says so, but one over a failed check is refused', async ({
  given,
}) => {
  const { staff, params, check, approve } = await arrange(given);
  expect(await approve()).toMatchObject({
    approvedAt: expect.any(String),
    hasCredentialingFile: false,
  });
  expect(
    await pdfText(await staff.call(documents.printCredentialingFile, { params, query: {} })),
  ).toContain('Approved with no checks on file');

  await check('Not listed', { outcome: 'NotVerified' });
  await expect(approve()).rejects.toMatchObject({ status: 409, code: 'NotVerified' });
  await check('Listed under its former name');
  expect(await approve()).toMatchObject({ hasCredentialingFile: true });
});

test('the file is sealed, and only the firm learns anything of it', async ({ given, portal }) => {
  const { customer, staff, params, check, attach } = await arrange(given);
  const secret = `EIN ${unique()}`;
  const { id: documentId } = await attach((await check(secret)).id, secret, `${secret}.txt`);
  const { storageKey } = await portal.db
    .selectFrom('credentialingEntries')
    .selectAll()
    .where('id', '=', documentId)
    .executeTakeFirstOrThrow();

  expect(JSON.stringify(await dumpOf(portal))).not.toContain(secret);
  expect((await portal.system.adapters.storage.get(storageKey!))!.includes(secret)).toBe(false);
  const opened = await staff.call(documents.downloadCredentialDocument, {
    params: { ...params, documentId },
  });
  expect(atob(opened.content)).toBe(secret);

  expect(await (await given.admin(customer)).call(getCustomer, { params })).toMatchObject({
    hasCredentialingFile: null,
  });
  const asCustomer = portal.callerFor({
    ...portal.system,
    scope: { audience: 'Customer', customerIds: [customer.id] },
  });
  const seen = await asCustomer.transaction(async ({ db }) => [
    ...(await db.selectFrom('credentialingEntries').select('id').execute()),
    ...(await db
      .selectFrom('auditEvents')
      .select('id')
      .where('action', 'like', '%credential%')
      .execute()),
  ]);
  expect(seen).toEqual([]);
});

test('bad entries and documents are refused with the cause', async ({ given }) => {
  const { check, attach } = await arrange(given);
  const other = await arrange(given);
  const { id } = await check('Seen');

  await expect(check('Seen', { checkedOn: '2999-01-01' })).rejects.toThrow(/in the future/);
  await expect(attach(id, 'not a PDF', 'scan.pdf')).rejects.toThrow(/its content is plain text/);
  await expect(attach(id, 'x'.repeat(6 * 1024 * 1024 + 1))).rejects.toMatchObject({ status: 413 });
  await expect(other.attach(id, "another customer's")).rejects.toMatchObject({ status: 404 });
  for (let count = 0; count < 10; count += 1) await attach(id, 'page');
  await expect(attach(id, 'page')).rejects.toThrow(/at most 10/);
});
