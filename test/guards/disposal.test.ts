import { downloadRun, startRun } from '../../src/contract/activity/analytics/reports.ts';
import { answerFee, raiseFee } from '../../src/contract/catalog/services/fees.ts';
import { requestFile } from '../../src/contract/compliance/applicant-site/results.ts';
import { decideFileRequest } from '../../src/contract/compliance/file-requests/file-requests.ts';
import {
  getKeeping,
  liftHold,
  placeHold,
} from '../../src/contract/compliance/retention/retention.ts';
import { uploadDocument } from '../../src/contract/orders/documents/documents.ts';
import {
  attachHistoricalFile,
  importHistory,
} from '../../src/contract/orders/legacy-reports/legacy-reports.ts';
import { addWorkNote } from '../../src/contract/orders/orders/order-notes.ts';
import { listOrderedServices } from '../../src/contract/orders/orders/orders.ts';
import { addComment } from '../../src/contract/profiles/comments/comments.ts';
import { emailProfiles } from '../../src/contract/screening/report-delivery/email.ts';
import { transmitProfile } from '../../src/contract/screening/workflow/actions.ts';
import { drawInt } from '../support/chance.ts';
import { HOME, invited, visitorAt } from '../support/applicants.ts';
import { account } from '../support/billing.ts';
import { dumpOf } from '../support/dump.ts';
import { expect, test } from '../support/fixtures.ts';
import { newSsn, unique } from '../support/given.ts';
import { BROKEN_INVARIANTS } from '../support/invariants.ts';
import { age, disposeOfDue } from '../support/retention.ts';

test('after disposal no table, file or answer tells of the person, and the sums stand', async ({
  portal,
  given,
}) => {
  const { customer, admin, clerk: staff, run, read, today } = await account(given, portal);
  const { pool } = portal.database;
  const [firstName, lastName, alias, street] = [unique(), unique(), unique(), unique()];
  const [name, ssn] = [`${firstName} ${lastName}`, newSsn()];
  const phoneNumber = `919${drawInt(2_000_000, 10_000_000)}`;
  const emailAddress = `${unique()}@example.com`;
  const { params } = await invited(given, customer, {
    profile: { customerId: customer.id, emailAddress, phoneNumber, applicant: { lastName } },
    serviceNumbers: ['FEDERAL'],
  });
  const profileId = params.id;
  const visitor = await visitorAt(portal, emailAddress);
  await visitor.fillIn(
    { firstName, lastName, ssn, birthDate: '1988-04-02' },
    {
      aliases: [{ type: 'Name', lastName: alias }],
      addresses: [{ ...HOME, addressLine1: street }],
    },
  );
  await visitor.sign(name);
  await portal.runJobs();
  await admin.call(transmitProfile, { params, body: { disclaimerAccepted: true } });
  const { items } = await admin.call(listOrderedServices, { params: { profileId } });
  const order = { id: items[0]!.orders[0]!.id };
  const fee = await staff.call(raiseFee, { params: order, body: { label: name, amount: 12 } });
  await admin.call(answerFee, { params: { id: fee.id }, body: { approved: true } });
  await staff.call(addWorkNote, { params: order, body: { kind: 'Attempt', text: name } });
  await given.result(order, 'Finding', 'Petty theft');
  await given.result(items[0]!.orders[1]!);
  await admin.call(addComment, { body: { profileId, note: name } });
  const file = new File([name], `${lastName}.txt`);
  await admin.call(uploadDocument, { params, body: { description: name }, file });
  await admin.call(emailProfiles, {
    body: { profileIds: [profileId], recipientKind: 'Applicant' },
  });
  await portal.runJobs();
  await visitor.passCode();
  await visitor.call(requestFile);
  const idsIn = async (table: string, column = 'id') =>
    (
      await pool.query(`select ${column} from ${table} where customer_id = $1`, [customer.id])
    ).rows.map((row) => row[column]);
  await staff.call(decideFileRequest, {
    params: { id: (await idsIn('file_requests'))[0] },
    body: { isVerified: true, note: name },
  });
  const kept = { kind: 'Profile', subjectId: profileId, reason: name } as const;
  await staff.call(liftHold, { params: await staff.call(placeHold, { body: kept }), body: kept });
  const { rows } = await staff.call(importHistory, {
    body: { customerId: customer.id },
    file: new File(
      [`Last Name,SSN,Completed,File\n${lastName},${ssn},2001-02-03,${file.name}`],
      'a.csv',
    ),
  });
  await staff.call(attachHistoricalFile, { params: { id: rows[0]!.recordId! }, file });
  await pool.query("update historical_records set imported_at = '2020-01-01' where id = $1", [
    rows[0]!.recordId,
  ]);
  const invoice = await read((await run())[0]!.id);
  const reportFrom = (from: string) =>
    admin.call(startRun, {
      params: { id: 1 },
      body: { exportFormat: 'Html', parameters: [from, today()] },
    });
  await age(portal, params);
  const [longReport, recentReport] = [await reportFrom('2001-01-01'), await reportFrom(today())];
  await portal.runJobs();

  const hash = portal.system.keys.lookupHash('ssn', ssn.replaceAll('-', '')).toString('hex');
  const planted = [firstName, lastName, alias, street, emailAddress, phoneNumber, hash];
  const plantedIn = (text: string) =>
    planted.filter((one) => text.toLowerCase().includes(one.toLowerCase()));
  expect(plantedIn(Object.values(await dumpOf(portal)).join())).toEqual(planted);
  const files = [
    ...(await idsIn('documents', 'storage_key')),
    ...(await idsIn('historical_records', 'storage_key')),
  ];
  const stored = async () =>
    (await Promise.all(files.map((key) => portal.system.adapters.storage.get(key)))).filter(
      Boolean,
    );
  expect((await stored()).length).toBeGreaterThanOrEqual(3);

  expect(
    await staff.call(getKeeping, { query: { kind: 'Profile', subjectId: profileId } }),
  ).toMatchObject({ obstacle: null });

  await disposeOfDue(portal);

  const tables = Object.entries(await dumpOf(portal));
  expect(tables.filter(([, text]) => plantedIn(text).length > 0).map(([table]) => table)).toEqual(
    [],
  );
  expect(await stored()).toEqual([]);
  const sealed = await pool.query(`
    select table_name, column_name from information_schema.columns
    where table_schema = 'public' and (column_name like 'sealed%' or column_name = 'wrapped_key')
      and table_name in (select table_name from information_schema.columns where column_name = 'customer_id')`);
  for (const { table_name: table, column_name: column } of sealed.rows) {
    const left = (await idsIn(table, column)).filter((bytes) => bytes?.length > 0);
    expect(left, `${table}.${column}`).toEqual([]);
  }
  const addresses = await pool.query(
    'select distinct actor_id is null as is_applicant from audit_events where profile_id = $1 and ip_address is not null',
    [profileId],
  );
  expect(addresses.rows).toEqual([{ is_applicant: false }]);
  await expect(admin.call(downloadRun, { params: longReport })).rejects.toThrow('disposed of');
  await admin.call(downloadRun, { params: recentReport });

  const amounts = ({ lines, ...whole }: typeof invoice) => [
    whole,
    lines.map(({ amount }) => amount),
  ];
  expect(amounts(await read(invoice.id))).toEqual(amounts(invoice));
  for (const [rule, query] of Object.entries(BROKEN_INVARIANTS)) {
    if (/rollup|invoice's|disposed/.test(rule))
      expect((await pool.query(query)).rows, rule).toEqual([]);
  }

  // Whatever an endpoint takes an id for, one of these is the disposed profile's.
  const ids = new Set([profileId, order.id, items[0]!.id, invoice.id]);
  for (const endpoint of portal.endpoints.filter(({ method }) => method === 'GET')) {
    const names = Object.keys(endpoint.params?.shape ?? {});
    if (
      !/profile|order|invoice|queue|dispute|letter|notification|retention|audit/.test(endpoint.path)
    )
      continue;
    for (const id of names.length > 0 ? ids : [profileId]) {
      const { statusCode, body } = await staff.send(endpoint, {
        params: Object.fromEntries(names.map((key) => [key, key === 'profileId' ? profileId : id])),
        query: { profileId, 'Filter.CustomerIds': [customer.id] },
      });
      expect([statusCode < 500, plantedIn(body)], endpoint.path).toEqual([true, []]);
    }
  }
});
