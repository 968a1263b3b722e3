// Breaks two servers and two workers under load, on loopback, and checks that nothing is lost. Run it with `npm run faults`.
import assert from 'node:assert/strict';
import { execFile } from 'node:child_process';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { promisify } from 'node:util';
import pg from 'pg';
import { runInvoices } from '../../src/contract/billing/invoices/billing.ts';
import { createVendor } from '../../src/contract/catalog/vendors/vendors.ts';
import { dayOf } from '../../src/contract/platform/dates.ts';
import { runCommand, startServer } from '../support/command.ts';
import { givenOf } from '../support/given.ts';
import { BROKEN_INVARIANTS } from '../support/invariants.ts';
import { emptyInstallation, newFolder } from '../support/new-installation.ts';
import { startPortal } from '../support/portal.ts';
import { startSeaweed, WEED } from '../support/seaweed.ts';
import { createBalancer } from './balancer.ts';
import { startWorkload } from './workload.ts';
import { startMailServer, startVendor } from './world.ts';

const OUTAGE_MS = 8000;
const scratch = (process.env.TEST_SCRATCH = mkdtempSync(join(tmpdir(), 'portal-faults-')));
const started: { stop(signal: NodeJS.Signals): unknown }[] = [];
process.on('exit', () => {
  for (const one of started) one.stop('SIGKILL');
  rmSync(scratch, { recursive: true, force: true, maxRetries: 5 });
});
setTimeout(() => assert.fail('The run did not end within 12 minutes'), 12 * 60_000);
assert.ok(WEED, 'This needs SeaweedFS: put weed on PATH');

const [seaweed, mail] = [await startSeaweed(newFolder()), await startMailServer()];
started.push(seaweed);
const settings: Record<string, string> = {
  ...(await emptyInstallation()),
  ...seaweed.settings,
  ...mail.settings,
  ALLOW_PRIVATE_TARGETS: 'true',
  RATE_LIMIT_PER_MINUTE: '1000000',
};
const servers: Awaited<ReturnType<typeof startServer>>[] = [];
const workers: ReturnType<typeof runCommand>[] = [];
const balancer = createBalancer(() => servers.map(({ url }) => url));
const vendor = await startVendor(balancer);

const setUp = await startPortal({ environment: settings });
const given = givenOf(setUp);
const [customer, staff] = [await given.customer(), await given.staff()];
const recruiter = await given.admin(customer);
const { token } = await given.signedIn(recruiter);
const body = { name: 'Loopback', url: vendor.url };
Object.assign(vendor.account, await staff.call(createVendor, { body }));
await setUp.database.pool.query(
  `insert into supplier_routes (service_id, jurisdiction, rank, vendor_id, cost_cents)
   select id, '', 1, $1, 100 from services where type <> 'Package'`,
  [vendor.account.id],
);
await setUp.close();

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
    assert.deepEqual(await rowsOf(query, url), [], rule);
}

await Promise.all([addServer(), addServer(), addWorker(), addWorker()]);
const workload = startWorkload(balancer, token!, customer.id);
await sleep(OUTAGE_MS);
// A supervisor replaces what was killed. All other processes must mend themselves.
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
await fault('Taking mail away', mail.stop, mail.start);
await fault('Taking storage away', seaweed.stop, seaweed.start);

const [backup, beforeBackup] = [join(scratch, 'backup'), [...workload.acknowledged]];
await command(settings, 'backup', backup);
const screenings = await workload.stop();

console.log('Waiting for the jobs');
const UNFINISHED =
  "select name from pgboss.job where state in ('created', 'retry', 'active', 'failed')";
const OPEN = "select id from profiles where status <> 'Completed'";
while ((await rowsOf(UNFINISHED)).length + (await rowsOf(OPEN)).length > 0) await sleep(2000);
const through = dayOf(new Date().toISOString(), customer.timeZone);
await Promise.all(
  [1, 2].map(() => balancer.call(staff.token!, runInvoices, { body: { through } })),
);

for (const check of workload.acknowledged) await check(balancer.call);
await requireInvariants();
const [counts] = await rowsOf(`
  select (select count(*)::int from profiles) as profiles, (select count(*)::int from order_results) as results,
    count(*)::int as charges, count(distinct order_id)::int as charged, count(invoice_id)::int as invoiced
  from charges`);
assert.deepEqual(Object.values(counts), Array(5).fill(screenings), JSON.stringify(counts));
const mails = mail.received.filter((address) => address === recruiter.email).length;
assert.ok(mails >= screenings, `Only ${mails} of ${screenings} completions were mailed`);

const copy = { ...settings, ...(await emptyInstallation()), MASTER_KEY: settings.MASTER_KEY! };
Object.assign(copy, { S3_URL: `${settings.S3_URL}/restored`, RUN_JOBS: 'false' });
await command(copy, 'restore', backup);
const restored = await startServer('serve', newFolder(), copy);
watch(restored);
for (const check of beforeBackup) await check(createBalancer(() => [restored.url]).call);
await requireInvariants((copy as typeof settings).DATABASE_URL);

console.log(`Answers by status: ${JSON.stringify(balancer.statuses)}`);
console.log(
  `All ${workload.acknowledged.length} acknowledged writes are there. All ${screenings} orders ` +
    `completed and were invoiced once, with ${mails} mails to the recruiter. The backup holds all ` +
    `${beforeBackup.length} writes from before it began, read with the same sign-in.`,
);
process.exit(0);
