import { randomBytes, randomUUID } from 'node:crypto';
import { expect, onTestFinished, test } from 'vitest';
import { listen } from '../../../../test/support/loopback.ts';
import { newFolder } from '../../../../test/support/new-installation.ts';
import { startSeaweed, WEED } from '../../../../test/support/seaweed.ts';
import { standIn } from '../../../../test/support/stand-in.ts';
import { readSettings } from '../../platform/settings.ts';
import { configuredStorage } from './configured.ts';
import { type Storage, StorageUnreachable } from './storage.ts';

const storageWith = (settings: Record<string, string>) =>
  configuredStorage(readSettings({ DATA_DIR: newFolder(), ...settings }));

async function expectToKeepFiles(storage: Storage) {
  const [key, bytes] = [randomUUID(), randomBytes(300_000)];
  expect(await storage.get(key)).toBeNull();
  await storage.put(key, bytes);
  expect((await storage.get(key))?.equals(bytes)).toBe(true);
  await storage.delete(key);
  await storage.delete(key);
  expect(await storage.get(key)).toBeNull();
  await expect(storage.get('../secret.key')).rejects.toThrow('only letters, digits and hyphens');
}

test('a folder keeps files', () => expectToKeepFiles(storageWith({})));

test(
  'SeaweedFS keeps files, and a wrong key or an outage is never a missing file',
  { tags: ['slow'] },
  async ({ skip }) => {
    skip(
      !WEED,
      'SeaweedFS (weed) is not on PATH, so S3 storage is not tested against a real server',
    );
    const seaweed = await startSeaweed(newFolder());
    onTestFinished(() => seaweed.stop());
    const storage = storageWith({
      ...seaweed.settings,
      S3_URL: `${seaweed.settings.S3_URL}/files/`,
    });
    await expectToKeepFiles(storage);

    const refused = storageWith({ ...seaweed.settings, S3_SECRET_ACCESS_KEY: 'wrong' });
    await expect(refused.get('ready')).rejects.toThrow('Storage answered 403');
    await seaweed.stop();
    await expect(storage.get('ready')).rejects.toThrow(StorageUnreachable);
  },
);

test('a missing bucket is not a missing file', async () => {
  const server = await listen((_, response) =>
    response.writeHead(404).end('<Error><Code>NoSuchBucket</Code></Error>'),
  );
  onTestFinished(server.close);
  const keys = { S3_ACCESS_KEY_ID: 'id', S3_SECRET_ACCESS_KEY: 'secret' };

  await expect(storageWith({ S3_URL: server.url, ...keys }).get('some-key')).rejects.toThrow(
    'Storage answered 404 NoSuchBucket',
  );
});

test('without the right to list the bucket, a denied file is missing only if others can be read', async () => {
  const kept = new Set<string>();
  let mayRead = true;
  const { url } = await standIn(({ method, url: key }) => {
    if (method === 'PUT') kept.add(key);
    if (method === 'DELETE') kept.delete(key);
    const isDenied = method === 'GET' && !(mayRead && kept.has(key));
    return isDenied ? [403, '<Error><Code>AccessDenied</Code></Error>'] : [200, ''];
  });
  const storage = storageWith({
    S3_URL: url,
    S3_ACCESS_KEY_ID: 'id',
    S3_SECRET_ACCESS_KEY: 'secret',
  });

  expect([await storage.get('some-key'), kept.size]).toEqual([null, 0]);
  mayRead = false;
  await expect(storage.get('some-key')).rejects.toThrow('403 AccessDenied');
});
