// @module-tag slow
import { cpSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { Webhook } from 'standardwebhooks';
import { afterAll, beforeAll, expect, onTestFinished, test, vi } from 'vitest';
import { clientOf } from '../../../test/support/client.ts';
import { digestOf } from '../../../test/support/digest.ts';
import { givenOf } from '../../../test/support/given.ts';
import { emptyInstallation, isOnPostgres } from '../../../test/support/new-installation.ts';
import { type Portal, startPortal } from '../../../test/support/portal.ts';
import { startReceiver } from '../../../test/support/receiver.ts';
import { takeSteps } from '../../../test/support/tasks.ts';
import { sheetRows } from '../../../test/support/workbooks.ts';
import { recordCredentialCheck } from '../../contract/accounts/customers/credentialing.ts';
import { downloadTaskFile } from '../../contract/accounts/tasks/tasks.ts';
import {
  attachCredentialDocument,
  downloadCredentialDocument,
} from '../../contract/compliance/credentialing/documents.ts';
import { CHECKR } from '../../contract/integrations/checkr/definition.ts';
import { createConnection } from '../../contract/integrations/connections/connections.ts';
import { createWebhook, testWebhook } from '../../contract/integrations/webhooks/webhooks.ts';
import {
  deleteDocument,
  downloadDocument,
  uploadDocument,
} from '../../contract/orders/documents/documents.ts';
import { getIdentifiers } from '../../contract/profiles/profiles/profile.ts';
import { startProfileExport } from '../../contract/profiles/search/list.ts';
import { configuredStorage } from '../adapters/storage/configured.ts';
import { withDatabase } from '../cli/stores.ts';
import { Cipher, newKey } from '../platform/crypto/cipher.ts';
import { openKeyring } from '../platform/crypto/keyring.ts';
import { rewrapKeys } from '../platform/crypto/rotate.ts';
import { backupFolder } from '../platform/locations.ts';
import { readSettings } from '../platform/settings.ts';
import { backUp } from './back-up.ts';
import { checkBackup, restore } from './restore.ts';

const key = newKey();
const MASTER_KEY = key.toString('base64');
let portal: Portal;

beforeAll(async () => {
  portal = await startPortal({ environment: { MASTER_KEY, BACKUPS_KEPT: '2' } });
  // On PostgreSQL it writes once a second, which could fall between a digest and the backup.
  portal.calls.close();
});
afterAll(() => portal.close());

async function backUpTo(name: string) {
  const { settings, adapters, keys } = portal.system;
  const path = join(settings.DATA_DIR, name);
  const stores = { settings, database: portal.database, ...adapters, master: keys.master };
  return { path, ...(await backUp(stores, path, portal.clock.now())) };
}

async function withDocument(text: string) {
  const given = givenOf(portal);
  const customer = await given.customer({ shortName: `Odd "(a,b)" \\ {名} ${text}` });
  const profile = await given.completed(customer, ['SSN-TRACE'], { ssn: '801-11-1001' });
  const admin = await given.signedIn(await given.admin(customer));
  const upload = { params: profile, body: { description: text }, file: new File([text], 'a.txt') };
  const receiver = await startReceiver();
  const { id, secret } = await admin.call(createWebhook, {
    body: { customerId: customer.id, name: text, url: receiver.url, events: ['fee.raised'] },
  });
  const connection = await admin.call(createConnection, {
    body: {
      customerId: customer.id,
      kind: 'Checkr',
      name: text,
      permissions: [...CHECKR.permissions.needed],
      settings: { webhooks: [{ url: receiver.url, includesObject: false }] },
    },
  });
  async function signedBy(signer: Portal) {
    const sealed = await signer.http.inject({
      url: `${CHECKR.basePath}/webhooks`,
      headers: { authorization: `Basic ${btoa(`${connection.key}:`)}` },
    });
    expect(sealed.json().data).toMatchObject([{ webhook_url: receiver.url }]);
    await clientOf(signer, admin.token).call(testWebhook, { params: { id } });
    const { body, headers } = receiver.received.at(-1)!;
    return new Webhook(secret).verify(body, headers as Record<string, string>);
  }
  const staff = await given.staff();
  const check = await staff.call(recordCredentialCheck, {
    params: customer,
    body: { topic: 'Agreement', outcome: 'Verified', note: text },
  });
  const attached = await staff.call(attachCredentialDocument, {
    params: { id: customer.id, checkId: check.id },
    body: {},
    file: upload.file,
  });
  async function agreementIn(holder: Portal) {
    const params = { id: customer.id, documentId: attached.id };
    return atob(
      (await clientOf(holder, staff.token).call(downloadCredentialDocument, { params })).content,
    );
  }
  // It is left half done: its rows are stored, and its workbook is still to be written.
  const task = await admin.call(startProfileExport, { query: {} });
  await takeSteps(portal, task, 1);
  async function exportIn(holder: Portal) {
    await holder.runJobs();
    const { content } = await clientOf(holder, admin.token).call(downloadTaskFile, {
      params: task,
    });
    return JSON.stringify(sheetRows(content));
  }
  return {
    admin,
    profile,
    exportIn,
    signedBy,
    agreementIn,
    document: await admin.call(uploadDocument, upload),
  };
}

const waitingJobs = async ({ database }: Portal) =>
  (
    await database.pool.query(
      "select name, data, retry_limit from pgboss.job where state = 'created' order by 1, data::text",
    )
  ).rows;

test('a restore has equal rows, files, sign-ins and waiting jobs, and takes new work', async () => {
  const { admin, profile, document, signedBy, agreementIn, exportIn } =
    await withDocument('Planted words');
  await portal.calls.share();
  const [rows, jobs] = [await digestOf(portal.database.pool), await waitingJobs(portal)];
  // The document is deleted once the rows are read, before its file is copied.
  const { storage } = portal.system.adapters;
  const read = storage.get.bind(storage);
  vi.spyOn(storage, 'get').mockImplementationOnce(async (storageKey) => {
    await admin.call(deleteDocument, { params: document });
    await portal.runWorker('sweep-loose-files');
    return read(storageKey);
  });

  const { path, files, missingFiles } = await backUpTo('whole');

  expect([files, missingFiles, jobs.length > 0]).toEqual([2, 0, true]);
  expect(readFileSync(path, 'latin1')).not.toMatch(/Planted|example\.com/);
  const environment = { ...(await emptyInstallation()), MASTER_KEY };
  const settings = readSettings(environment);
  await withDatabase(settings, async (database) => {
    const master = new Cipher(key);
    const stores = { settings, database, master, storage: configuredStorage(settings) };
    const contents = await checkBackup(path, master);
    const unwritable = { ...storage, put: () => Promise.reject(new Error('The disk is full')) };
    await expect(restore({ ...stores, storage: unwritable }, path, contents)).rejects.toThrow(
      'full',
    );
    await restore(stores, path, contents);
    expect(await digestOf(database.pool)).toEqual(rows);
    await expect(restore(stores, path, contents)).rejects.toThrow('in use already');
  });
  const copy = await startPortal({ environment });
  onTestFinished(() => copy.close());
  const { call } = clientOf(copy, admin.token);
  expect(await waitingJobs(copy)).toEqual(jobs);
  expect((await call(getIdentifiers, { params: profile, query: {} })).ssn).toBe('801-11-1001');
  expect(atob((await call(downloadDocument, { params: document })).content)).toBe('Planted words');
  expect(await agreementIn(copy)).toBe('Planted words');
  expect(await signedBy(copy)).toMatchObject({ type: 'webhook.test' });
  const given = givenOf(copy);
  expect((await given.completed(await given.customer())).id).toBe(profile.id + 1);
  expect(await exportIn(copy)).toContain(profile.name);
});

test('a backup under another key, cut short, altered or of another kind is refused', async () => {
  const { path } = await backUpTo('checked');
  const whole = readFileSync(path);
  const check = (bytes: Buffer) => {
    writeFileSync(`${path}.copy`, bytes);
    return checkBackup(`${path}.copy`, new Cipher(key));
  };
  const altered = Buffer.from(whole);
  altered[1600]! ^= 1;

  await expect(checkBackup(path, new Cipher(newKey()))).rejects.toThrow('another master key');
  await expect(check(whole.subarray(0, -2048))).rejects.toThrow('is not a whole backup');
  await expect(check(whole.subarray(0, 1600))).rejects.toThrow('is not a whole backup');
  await expect(check(altered)).rejects.toThrow('is damaged');
  await expect(check(Buffer.from('name,ssn\n'.repeat(100)))).rejects.toThrow('not a whole backup');
  await expect(check(Buffer.alloc(0))).rejects.toThrow('not a whole backup');
});

test.runIf(!isOnPostgres)('the embedded database keeps its newest daily backups', async () => {
  onTestFinished(portal.clock.reset);
  for (const instant of ['01T09', '02T07', '02T08', '05T20', '05T21']) {
    portal.clock.set(`2031-03-${instant}:07:00Z`);
    await portal.runWorker('back-up-daily');
  }
  const { settings } = portal.system;
  const folder = backupFolder(settings);
  expect(folder).toContain(settings.XDG_DATA_HOME);
  cpSync(
    join(settings.DATA_DIR, 'locations.json'),
    join(`${settings.DATA_DIR}-copy`, 'locations.json'),
  );
  expect(backupFolder({ ...settings, DATA_DIR: `${settings.DATA_DIR}-copy` })).not.toBe(folder);
  expect(readdirSync(folder)).toEqual(['daily-2031-03-02.backup', 'daily-2031-03-05.backup']);
});

test('an interrupted change of key needs both keys, and once resumed only the new one', async () => {
  const { admin, profile, signedBy, agreementIn, exportIn } = await withDocument('Kept');
  const keys = { current: newKey(), previous: key };
  const fresh = { MASTER_KEY: keys.current.toString('base64') };
  const both = { ...fresh, PREVIOUS_MASTER_KEY: MASTER_KEY };
  const open = (given: object) =>
    openKeyring(readSettings({ ...portal.variables, ...given }), portal.db);

  await expect(rewrapKeys(portal.db, keys, () => expect.fail('Interrupted'))).rejects.toThrow(
    'Interrupted',
  );
  for (const one of [fresh, { MASTER_KEY }]) await expect(open(one)).rejects.toThrow('not the key');
  await open(both);
  expect(await rewrapKeys(portal.db, keys, () => {})).toBe(1);

  await expect(open({ MASTER_KEY })).rejects.toThrow('not the key');
  await portal.close();
  portal = await startPortal({ environment: { ...portal.variables, ...fresh } });
  const { ssn } = await clientOf(portal, admin.token).call(getIdentifiers, {
    params: profile,
    query: {},
  });
  expect(ssn).toBe('801-11-1001');
  expect(await agreementIn(portal)).toBe('Kept');
  expect(await exportIn(portal)).toContain(profile.name);
  expect(await signedBy(portal)).toMatchObject({ type: 'webhook.test' });
});
