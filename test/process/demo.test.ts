// @module-tag slow
import { cpSync, existsSync, readdirSync, readFileSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { afterAll, beforeAll, expect, onTestFinished, test, vi } from 'vitest';
import { withDatabase } from '../../src/server/cli/stores.ts';
import { readSettings } from '../../src/server/platform/settings.ts';
import { demoAccount, runCommand, startServer } from '../support/command.ts';
import { digestOf } from '../support/digest.ts';
import { BROKEN_INVARIANTS } from '../support/invariants.ts';
import { freePort } from '../support/loopback.ts';
import {
  emptyInstallation,
  isOnPostgres,
  newFolder,
  newInstallation,
} from '../support/new-installation.ts';
import { pdfText } from '../support/pdf-text.ts';
import { startPortal } from '../support/portal.ts';
import { runGuide } from '../support/run-guide.ts';
import { makeSampleData } from '../support/sample-data.ts';

let environment: Record<string, string>;
let folder: string;
let server: Awaited<ReturnType<typeof startServer>>;

beforeAll(async () => {
  // In `npm run test:slow`, the journeys have made the sample data by now.
  const made = process.env.JOURNEY_DATA;
  const isMade = made && !isOnPostgres && existsSync(join(made, 'demo-access.json'));
  environment = await (isMade ? emptyInstallation() : newInstallation());
  folder = environment.DATA_DIR!;
  if (isMade) cpSync(made, folder, { recursive: true });
  else await makeSampleData(folder, environment);
  server = await startServer('demo', folder, environment);
}, 300_000);

afterAll(() => server.stop());

async function api(account: string, method: string, path: string, body?: object) {
  const response = await fetch(`${server.url}/gateway-api/v1/${path}`, {
    method,
    headers: {
      authorization: `Bearer ${demoAccount(folder, account).apiKey}`,
      'content-type': 'application/json',
    },
    ...(body && { body: JSON.stringify(body) }),
  });
  return { status: response.status, body: await response.json() };
}

const newPerson = (lastName: string, ssn = '801-11-1001') => ({
  customerId: demoAccount(folder, 'user').customerIds[0],
  isBusiness: false,
  emailAddress: 'applicant@example.com',
  ssn,
  applicant: { firstName: 'Dana', middleName: null, lastName, birthDate: '1988-04-02' },
});

async function order(person: ReturnType<typeof newPerson>, more: string[] = []) {
  const { id } = (await api('user', 'POST', 'profiles', person)).body;
  const { items } = (await api('user', 'GET', `services?customerId=${person.customerId}`)).body;
  const { serviceNumber } = items.find(({ type }) => type === 'Simple');
  await api('user', 'POST', `orders/${id}/services`, { serviceNumbers: [serviceNumber, ...more] });
  expect(
    (await api('user', 'PUT', `profile-actions/${id}/transmit`, { disclaimerAccepted: true }))
      .status,
  ).toBe(200);
  return id;
}

const completed = (id: number) =>
  vi.waitFor(
    async () => {
      const { body } = await api('user', 'GET', `profiles/${id}`);
      expect(body.status).toBe('Completed');
      return body;
    },
    { timeout: 60_000, interval: 200 },
  );

test('it writes its accounts to a private file, and answers its health checks', async () => {
  const reach = ['owner', 'admin', 'user', 'outsider']
    .map((name) => demoAccount(folder, name))
    .map(({ role, customerIds }) => [role, customerIds.length]);

  expect(reach).toEqual([
    ['BusinessOwner', 4],
    ['CustomerAdmin', 3],
    ['CustomerUser', 3],
    ['CustomerAdmin', 1],
  ]);
  expect(statSync(join(folder, 'demo-access.json')).mode & 0o777).toBe(0o600);
  for (const path of ['health/live', 'health/ready', 'api-docs'])
    expect((await fetch(`${server.url}/${path}`)).status).toBe(200);
  expect((await api('owner', 'GET', 'profiles')).body.totalCount).toBeGreaterThan(500);
});

test('a script runs the main job, the sandbox answers, and the outsider sees none of it', async () => {
  const [clear, flagged] = [
    await order(newPerson('Clear')),
    await order(newPerson('Flagged', '801-11-2002'), ['NATIONAL']),
  ];

  expect([
    (await completed(clear)).flags.flagged,
    (await completed(flagged)).flags.flagged,
  ]).toEqual([false, true]);
  expect(await pdfText((await api('user', 'GET', `profile-actions/${clear}/print`)).body)).toMatch(
    /SAMPLE/,
  );
  for (const path of [
    `profiles/${clear}`,
    `profiles/${clear}/identifiers`,
    `orders/${clear}/services`,
    `profile-actions/${clear}/print`,
  ]) {
    expect((await api('outsider', 'GET', path)).status).toBe(404);
  }
});

test("the integrator's guide runs as it is written, from invitation to report", async (context) => {
  const guide = await runGuide(context, 'docs/integrate/tutorial.md', {
    PORTAL: server.url,
    DATA: folder,
  });

  expect(guide.code, guide.output).toBe(0);
  expect(guide.output.match(/(?<="type":")[\w.]+/g)).toEqual([
    'webhook.test',
    'consent.completed',
    'profile.completed',
  ]);
  expect(guide.output).toContain('{"status":"Completed","flagged":false}');
  const content = readFileSync(join(guide.folder, 'report.pdf'), 'base64');
  expect(await pdfText({ content })).toContain('Dana Reyes');
});

test("the example of Checkr's API runs as it is written, to an engagement", async (context) => {
  const guide = await runGuide(context, 'docs/integrate/checkr.md', {
    PORTAL: server.url,
    DATA: folder,
  });

  expect(guide.code, guide.output).toBe(0);
  expect(guide.output).toContain('(convicted)');
  expect(guide.output).toContain(
    '{"status":"complete","result":"consider","adjudication":"engaged"}',
  );
});

test("the API page's example runs as it is written", async (context) => {
  const guide = await runGuide(context, 'docs/integrate/api.md', {
    PORTAL: server.url,
    DATA: folder,
  });

  expect(guide.code, guide.output).toBe(0);
  const content = readFileSync(join(guide.folder, 'report.pdf'), 'base64');
  expect(await pdfText({ content })).toContain('Dana Reyes');
});

test('a second process is refused the folder, and a taken port is named', async () => {
  const sameFolder = await runCommand(['demo', '--port', '0'], environment).exited;
  const samePort = await runCommand([
    'demo',
    '--port',
    new URL(server.url).port,
    '--data',
    join(folder, 'other'),
  ]).exited;

  expect(sameFolder).toEqual({
    code: 1,
    output: expect.stringContaining('is in use by another screening-portal process'),
  });
  expect(samePort).toEqual({
    code: 1,
    output: expect.stringMatching(/^Port \d+ is already in use/),
  });
});

test('kill -9 during writes loses nothing that was acknowledged', async () => {
  const acknowledged: number[] = [];
  const { stop } = server;
  async function write() {
    for (let round = 0; round < 100; round += 1) {
      const answer = await api('user', 'POST', 'profiles', newPerson('Survivor')).catch(() => null);
      if (!answer) return;
      expect(answer.status).toBe(200);
      if (acknowledged.push(answer.body.id) === 40) await stop('SIGKILL');
    }
  }
  await Promise.all([write(), write(), write(), write()]);

  server = await startServer('demo', folder, environment);

  expect(server.output()).not.toContain('Making sample data');
  for (const id of acknowledged)
    expect((await api('admin', 'GET', `profiles/${id}/identifiers`)).body.ssn).toBe('801-11-1001');
});

test('SIGTERM exits with 0, serve refuses the sample data, and that data obeys every invariant', async () => {
  expect((await server.stop()).code).toBe(0);
  expect(await runCommand(['serve', '--port', '0'], environment).exited).toEqual({
    code: 1,
    output: expect.stringContaining("This is the demo's sample data"),
  });

  const portal = await startPortal({ environment, isDemo: true });
  onTestFinished(() => portal.close());
  for (const [name, query] of Object.entries(BROKEN_INVARIANTS)) {
    expect((await portal.database.pool.query(query)).rows, name).toEqual([]);
  }
});

test('a backup restores to an equal embedded installation, whose key can then be changed', async () => {
  const run = (settings: Record<string, string>, ...words: string[]) =>
    runCommand(words, settings).exited;
  const digest = (settings: Record<string, string>) =>
    withDatabase(readSettings(settings), ({ pool }) => digestOf(pool));
  const [file, copy] = [join(folder, 'demo.backup'), { DATA_DIR: newFolder() }];
  const key = environment.MASTER_KEY ?? readFileSync(join(folder, 'secret.key'), 'utf8');

  expect(await run(environment, 'backup', file)).toEqual({
    code: 0,
    output: expect.stringContaining('The master key is not in it'),
  });
  expect([await run(copy, 'restore', file), readdirSync(copy.DATA_DIR)]).toEqual([
    { code: 1, output: expect.stringContaining('Set MASTER_KEY or MASTER_KEY_FILE') },
    [],
  ]);
  writeFileSync(join(copy.DATA_DIR, 'secret.key'), key);
  expect((await run(copy, 'restore', file)).output).toMatch(/^Restored [\d,]+ rows and \d+ files/);
  expect(await digest(copy)).toEqual(await digest(environment));

  if (isOnPostgres) {
    const [back, second] = [{ ...(await emptyInstallation()), MASTER_KEY: key }, `${file}.2`];
    await run(copy, 'backup', second);
    await run(back, 'restore', second);
    expect(await digest(back)).toEqual(await digest(environment));
  }

  expect((await run(copy, 'rotate-key')).output).toMatch(/Re-encrypted \d{3} keys\nThe old key/);
  expect(readFileSync(join(copy.DATA_DIR, 'secret.key'), 'utf8').trim()).not.toBe(key.trim());
  const mail = { SMTP_URL: `smtp://127.0.0.1:${await freePort()}`, MAIL_FROM: 'a@example.com' };
  const { code, output } = await run({ ...copy, ...mail }, 'doctor');
  expect([code, output.match(/^FAILED +\w+/gm)], output).toEqual([1, ['FAILED   Mail']]);
  expect(output).toMatch(/ok +Keys: .* \d{3} profiles\n[^]*ok +Storage: .* newest 10 documents/);
  expect(output).toMatch(/warning +Lists: OFAC .* is the demo's sample/);
}, 300_000);
