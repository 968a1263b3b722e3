// One release's demo on PostgreSQL, with a supplier of the benchmark's own. The calls use no
// contract, because either release may answer them.

import { randomUUID } from 'node:crypto';
import { Agent, request } from 'node:http';
import { join } from 'node:path';
import { json } from 'node:stream/consumers';
import { setTimeout as sleep } from 'node:timers/promises';
import pg from 'pg';
import { sign } from '../../src/server/platform/crypto/signatures.ts';
import { demoAccount, runScript } from '../../test/support/command.ts';
import { listen } from '../../test/support/loopback.ts';
import { parentOf } from '../scale/measure.ts';

export const SERVICES = ['SSN-TRACE', 'NATIONAL', 'SEX-OFFENDER'];
export const MASTER_KEY = '0'.repeat(64);

const agent = new Agent({ keepAlive: true });

/** Anything but a success ends the run, apart from a request to slow down. */
export function send(method: string, url: string, headers: object, body?: string): Promise<Buffer> {
  return new Promise((resolve, reject) => {
    const all = { ...headers, ...(body && { 'content-type': 'application/json' }) };
    request(url.replace('localhost', '127.0.0.1'), { agent, method, headers: all }, (response) => {
      const chunks: Buffer[] = [];
      response.on('data', (chunk) => chunks.push(chunk));
      response.on('end', () => {
        const answer = Buffer.concat(chunks);
        if (response.statusCode! < 300) resolve(answer);
        else if (response.statusCode === 429)
          resolve(sleep(500).then(() => send(method, url, headers, body)));
        else
          reject(
            new Error(`${method} ${url} answered ${response.statusCode}: ${answer.toString()}`),
          );
      });
    })
      .on('error', reject)
      .end(body);
  });
}

function resultFor({ kind, name, birthDate }: Record<string, string>) {
  const addresses = [{ name, street: '12 Elm St', city: 'Houston', state: 'TX', zipCode: '77002' }];
  return kind === 'AddressTrace'
    ? { details: { kind, names: [{ name, birthDate }], addresses } }
    : { outcome: 'Clear' };
}

/** Accepts each order after `answerMs`, asks whom to search, and reports it clear. */
async function startSupplier() {
  const supplier = { secret: '', answerMs: 0, reports: true, accepted: [] as number[] };
  const finishes = new Map<number, { done: Promise<void>; resolve: () => void }>();
  function finishOf(orderId: number) {
    let resolve!: () => void;
    const done = new Promise<void>((given) => (resolve = given));
    if (!finishes.has(orderId)) finishes.set(orderId, { done, resolve });
    return finishes.get(orderId)!;
  }
  async function say(url: string, type: string, data: object) {
    const timestamp = new Date().toISOString();
    const body = JSON.stringify({ type, timestamp, data });
    return JSON.parse(
      (
        await send('POST', url, sign([supplier.secret], randomUUID(), body, timestamp), body)
      ).toString(),
    );
  }
  const server = await listen((incoming, response) => {
    void json(incoming).then(async (message) => {
      const { type, data } = message as { type: string; data: Record<string, never> };
      if (supplier.answerMs) await sleep(supplier.answerMs);
      response.end();
      if (type !== 'order.created') return;
      supplier.accepted.push(performance.now());
      if (!supplier.reports) return;
      const { orderId, subjectUrl, callbackUrl, resultKind } = data;
      const subject = await say(subjectUrl!, 'subject.requested', { orderId });
      const isText = resultKind === 'Verification' && !subject.kind;
      const result = isText ? { outcome: 'Clear', summary: 'Verified.' } : resultFor(subject);
      await say(callbackUrl!, 'order.completed', { orderId, result });
      finishOf(orderId!).resolve();
    });
  });
  return Object.assign(supplier, server, { finished: (orderId: number) => finishOf(orderId).done });
}

export const addressOf = (user: string, database: string) =>
  Object.assign(new URL(process.env.TEST_DATABASE_URL!), { username: user, pathname: database })
    .href;

/** Makes the database, unless it is there. */
export async function ensureDatabase(name: string) {
  const server = new pg.Client(addressOf('portal', 'postgres'));
  await server.connect();
  if (!(await server.query('select from pg_database where datname = $1', [name])).rowCount)
    await server.query(`create database ${name}`);
  await server.end();
}

/** Without a DATABASE_URL among the settings, it runs on the embedded database. */
export async function startDemo(command: string, data: string, more = {}) {
  const settings = {
    DATA_DIR: data,
    MASTER_KEY,
    RATE_LIMIT_PER_MINUTE: '100000000',
    ALLOW_PRIVATE_TARGETS: 'true',
    ...more,
  };
  const began = performance.now();
  const running = runScript(command, ['demo', '--port', '0'], settings);
  process.once('exit', () => void running.stop('SIGKILL'));
  const url = (await running.printed(/ready at (http\S+)\n/))[1]!;
  const startSeconds = (performance.now() - began) / 1000;
  const as = (login: string) => {
    const { apiKey, customerIds } = demoAccount(data, login);
    async function call(method: string, path: string, body?: object) {
      const headers = { authorization: `Bearer ${apiKey}` };
      const answer = await send(
        method,
        `${url}/gateway-api/v1/${path}`,
        headers,
        body && JSON.stringify(body),
      );
      return answer.length > 0 ? JSON.parse(answer.toString()) : null;
    }
    return { call, apiKey, customerId: customerIds[1] ?? customerIds[0]! };
  };
  const [firm, supplier] = [as('owner'), await startSupplier()];

  const vendor = await firm.call('POST', 'operations/vendors', {
    name: randomUUID(),
    url: supplier.url,
  });
  supplier.secret = vendor.secret;
  for (const item of (await firm.call('GET', 'operations/catalogue')).items) {
    if (SERVICES.includes(item.serviceNumber))
      await firm.call('PUT', `operations/catalogue/${item.id}`, { ...item, vendor: vendor.name });
  }

  async function stop() {
    supplier.close();
    await running.stop();
  }
  const accounts = { firm, busy: as('admin'), other: as('outsider') };
  return { ...running, ...accounts, command, settings, url, startSeconds, supplier, vendor, stop };
}

export async function startTarget(command: string, name: string, folder: string, more = {}) {
  await ensureDatabase(name);
  const settings = { DATABASE_URL: addressOf('portal', name), ...more };
  const demo = await startDemo(command, join(folder, name), settings);
  const database = new pg.Pool({ connectionString: addressOf('postgres', name), max: 8 });
  await database.query(`create schema if not exists bench; grant usage on schema bench to public;
    create extension if not exists pg_stat_statements schema bench`);

  /** Waits until no job is due or running. */
  async function settled() {
    const busy =
      "select from pgboss.job where state <= 'active' and start_after <= now() and name !~ '^__' limit 1";
    while ((await database.query(busy)).rowCount) await sleep(100);
  }
  await settled();
  return {
    ...demo,
    database,
    postgres: parentOf((await database.query('select pg_backend_pid() as pid')).rows[0].pid),
    settled,
    stop: () => Promise.all([demo.stop(), database.end()]),
  };
}

export type Demo = Awaited<ReturnType<typeof startDemo>>;
export type Target = Awaited<ReturnType<typeof startTarget>>;
export type Account = Demo['firm'];
