// Breaks two servers and two workers under load, on loopback, and checks that nothing is lost. Run it with `npm run faults`.
import assert from 'node:assert/strict';
import { execFile } from 'node:child_process';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { parseArgs, promisify } from 'node:util';
import pg from 'pg';
import { runInvoices } from '../../src/contract/billing/invoices/billing.ts';
import { dayOf } from '../../src/contract/platform/dates.ts';
import { runCommand, startServer } from '../support/command.ts';
import { BROKEN_INVARIANTS } from '../support/invariants.ts';
import { emptyInstallation, newFolder } from '../support/new-installation.ts';
import { startSeaweed, WEED } from '../support/seaweed.ts';
import { createBalancer } from './balancer.ts';
import { ashbyRecruiter, checkrApi, checkrCaller } from './hiring-clients.ts';
import { checkOrder, checkScreening, ORDERS, PROFILES } from './outcomes.ts';
import { recruiter } from './recruiter.ts';
import { setUp, startWorld } from './set-up.ts';
import { startWorkload, until } from './workload.ts';

const { calm } = parseArgs({ options: { calm: { type: 'boolean' } } }).values;
const OUTAGE_MS = 8000;
const scratch = (process.env.TEST_SCRATCH = mkdtempSync(join(tmpdir(), 'portal-faults-')));
const started: { stop(signal: NodeJS.Signals): unknown }[] = [];
process.on('exit', () => {
  for (const one of started) one.stop('SIGKILL');
  rmSync(scratch, { recursive: true, force: true, maxRetries: 5 });
});
setTimeout(() => assert.fail('The run did not end within 15 minutes'), 15 * 60_000);
assert.ok(WEED, 'This needs SeaweedFS: put weed on PATH');

const servers: Awaited<ReturnType<typeof startServer>>[] = [];
const workers: ReturnType<typeof runCommand>[] = [];
const balancer = createBalancer(() => servers.map(({ url }) => url));
const [seaweed, world] = [await startSeaweed(newFolder()), await startWorld(balancer)];
started.push(seaweed);
const settings: Record<string, string> = {
  ...(await emptyInstallation()),
  ...seaweed.settings,
  ...world.settings,
  ALLOW_PRIVATE_TARGETS: 'true',
  RATE_LIMIT_PER_MINUTE: '1000000',
};
const installation = await setUp(settings, world, balancer);

// The run goes on past a problem, so that it shows them all.
const problems: string[] = [];
function note(error: unknown, where = 'A client') {
  problems.push(`${where}: ${String(error)}`);
  console.error(problems.at(-1));
}
async function check(where: string, work: () => unknown) {
  try {
    await work();
  } catch (error) {
    note(error, where);
  }
}

const killed = new Set<number>();
function watch(child: ReturnType<typeof runCommand>) {
  started.push(child);
  void child.exited.then(({ output }) =>
    assert.ok(killed.has(child.pid), `A process ended by itself:\n${output.slice(-3000)}`),
  );
}

// Each has a folder of its own, as if on another machine.
async function addServer() {
  servers.push(await startServer('serve', newFolder(), { ...settings, RUN_JOBS: 'false' }));
  watch(servers.at(-1)!);
}

async function addWorker() {
  workers.push(runCommand(['worker', '--data', newFolder()], settings));
  watch(workers.at(-1)!);
  await workers.at(-1)!.printed(/is ready/);
}

async function kill(group: ReturnType<typeof runCommand>[]) {
  killed.add(group[0]!.pid);
  await group[0]!.stop('SIGKILL');
}

async function fault(name: string, cause: () => Promise<unknown>, mend: () => Promise<unknown>) {
  console.log(name);
  await cause();
  await sleep(OUTAGE_MS);
  await mend();
  await sleep(OUTAGE_MS / 2);
}

const postgres = (...words: string[]) =>
  promisify(execFile)(process.env.TEST_DATABASE_CONTROL!, words);

async function command(environment: Record<string, string>, ...words: string[]) {
  const { code, output } = await runCommand(words, environment).exited;
  assert.equal(code, 0, output);
  console.log(output.split('\n')[0]);
}

async function rowsOf(query: string, url = settings.DATABASE_URL) {
  const client = new pg.Client(url);
  await client.connect();
  return (await client.query(query).finally(() => client.end())).rows;
}

async function requireInvariants(url?: string) {
  const { 'every result is marked as a sample': _, ...rules } = BROKEN_INVARIANTS;
  for (const [rule, query] of Object.entries(rules))
    await check(rule, async () => assert.deepEqual(await rowsOf(query, url), []));
}

function setReachable(isReachable: boolean) {
  for (const one of [world.first, world.webhooks, world.checkrEvents]) one.isDown = !isReachable;
  world.ashby.failWith(isReachable ? null : [503]);
}

/** A supervisor replaces what was killed. All other processes must mend themselves. */
async function breakThings() {
  await fault(
    'Killing a server',
    () => kill(servers),
    () => addServer().then(() => servers.shift()),
  );
  await fault('Killing a worker', () => kill(workers), addWorker);
  await fault(
    'Crashing PostgreSQL',
    () => postgres('stop', '-m', 'immediate'),
    () => postgres('start'),
  );
  await fault(
    'Restarting PostgreSQL',
    () => postgres('restart', '-m', 'fast'),
    async () => {},
  );
  await fault('Taking mail away', world.mail.stop, world.mail.start);
  await fault('Taking storage away', seaweed.stop, seaweed.start);
  await fault(
    "Taking a supplier and the customer's systems away",
    async () => setReachable(false),
    async () => setReachable(true),
  );
}

await Promise.all([addServer(), addServer(), addWorker(), addWorker()]);
await checkrApi(balancer, installation.checkrKey)('POST', '/webhooks', {
  webhook_url: world.checkrEvents.url,
});
const workload = startWorkload(
  { ...installation, world, balancer },
  [recruiter, recruiter, checkrCaller, ashbyRecruiter],
  note,
);
await sleep(OUTAGE_MS);
if (!calm) await breakThings();
const [backup, beforeBackup] = [join(scratch, 'backup'), [...workload.acknowledged]];
await command(settings, 'backup', backup);

console.log('Waiting for the work to end');
// Polls are an hour apart, so they are brought forward. Every retry and lease takes its real time.
const POLL_NOW = `
  with due as (update vendor_orders set poll_at = now() where poll_at > now() and ending is null returning id)
  insert into pgboss.job (name, data) select 'poll-suppliers', '{}' from due limit 1 on conflict do nothing`;
setInterval(() => void rowsOf(POLL_NOW), 10_000);
await workload.stop();
const UNFINISHED = `
  select name from pgboss.job where state in ('created', 'retry', 'active', 'failed')
  union all select 'profile ' || id || ' ' || status from profiles where status not in ('Completed', 'Cancelled')
  union all select 'webhook ' || state from webhook_deliveries where state <> 'Delivered'
  union all select 'message ' || state from connection_deliveries where state not in ('Delivered', 'Skipped')`;
await until('the work', async () => (await rowsOf(UNFINISHED)).length === 0).catch(async () =>
  note(JSON.stringify(await rowsOf(UNFINISHED)), 'Unfinished'),
);
const through = dayOf(new Date().toISOString(), installation.customer.timeZone);
await Promise.all(
  [1, 2].map(() => balancer.call(installation.staffToken, runInvoices, { body: { through } })),
);

const { screenings, acknowledged } = workload;
const [profiles, orders] = [await rowsOf(PROFILES), await rowsOf(ORDERS)];
const answers = { ...balancer.statuses };
for (const promised of acknowledged) await check('A write', () => promised(balancer));
await requireInvariants();
for (const screening of screenings) {
  const own = profiles.filter(({ email }) => email === screening.email);
  await check(JSON.stringify(screening), () => checkScreening(screening, own, world, installation));
}
for (const order of orders) await check(`Order ${order.id}`, () => checkOrder(order, world));
await check('Profiles', () => assert.equal(profiles.length, screenings.length));

const copy = { ...settings, ...(await emptyInstallation()), MASTER_KEY: settings.MASTER_KEY! };
Object.assign(copy, { S3_URL: `${settings.S3_URL}/restored`, RUN_JOBS: 'false' });
await command(copy, 'restore', backup);
const restored = await startServer('serve', newFolder(), copy);
watch(restored);
for (const promised of beforeBackup)
  await check('The backup', () => promised(createBalancer(() => [restored.url])));
await requireInvariants((copy as typeof settings).DATABASE_URL);

const tally = (names: string[]) =>
  Object.fromEntries(
    [...new Set(names)].map((name) => [name, names.filter((one) => one === name).length]),
  );
const heard = ({ messages, copies }: typeof world.webhooks) => ({
  messages: messages.size,
  copies,
});
console.log({
  answers,
  acknowledged: acknowledged.length,
  beforeBackup: beforeBackup.length,
  screenings: tally(
    screenings.map(({ via, isCanceled }) => (isCanceled ? `${via}, canceled` : via)),
  ),
  orders: orders.length,
  failedOver: orders.filter(({ attempts }) => attempts.length > 1).length,
  billedByTruework: world.truework.billed.length,
  decisions: tally(profiles.flatMap(({ decisions }) => decisions)),
  notices: profiles.flatMap(({ notices }) => notices).length,
  mail: world.mail.counts(),
  webhooks: heard(world.webhooks),
  checkrEvents: heard(world.checkrEvents),
});
console.log(problems.length > 0 ? `${problems.length} problems` : 'Nothing was lost or doubled');
process.exit(problems.length > 0 ? 1 : 0);
