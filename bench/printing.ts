// Times long reports, and a short one beside them, through a real server. Run it with `npm run bench:printing`.
import assert from 'node:assert/strict';
import { mkdtempSync, readdirSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { parseArgs } from 'node:util';
import { PDFDocument } from 'pdf-lib';
import { addressOf } from '../src/contract/platform/endpoint.ts';
import { enterResult, takeOrder } from '../src/contract/screening/work-queue/work-queue.ts';
import { printProfile, transmitProfile } from '../src/contract/screening/workflow/actions.ts';
import { locationsIn, requireCountry } from '../src/server/catalog/places/locations.ts';
import { startServer } from '../test/support/command.ts';
import { givenOf } from '../test/support/given.ts';
import { casesOf } from '../test/support/long-reports.ts';
import { emptyInstallation, newFolder } from '../test/support/new-installation.ts';
import { ordering } from '../test/support/ordering.ts';
import { startPortal } from '../test/support/portal.ts';
import { describeMachine } from './machine.ts';

const RUNS = Number(parseArgs({ options: { runs: { type: 'string', default: '3' } } }).values.runs);
const [CASES_IN_A_SEARCH, CHARGES_IN_A_CASE] = [50, 10];

const scratch = (process.env.TEST_SCRATCH = mkdtempSync(join(tmpdir(), 'portal-bench-')));
process.on('exit', () => rmSync(scratch, { recursive: true, force: true }));
const settings = await emptyInstallation();
const setUp = await startPortal({ environment: settings });
const given = givenOf(setUp);
const [customer, staff] = [await given.customer(), await given.staff()];
const { token } = await given.admin(customer);

async function reportOf(searches: number): Promise<number> {
  const { admin, profile, order } = await ordering(given, customer, 'COUNTY', {
    applicant: { jobLocation: { state: 'TX' } },
  });
  const counties = locationsIn(requireCountry('US'), { kind: 'County', state: 'TX' });
  const ids: number[] = [];
  for (const { name } of counties.slice(0, searches))
    ids.push((await order({ state: 'TX', county: name })).id);
  await admin.call(transmitProfile, { params: profile, body: { disclaimerAccepted: true } });
  for (const [at, id] of ids.entries()) {
    const records = casesOf(
      profile.name,
      at * CASES_IN_A_SEARCH,
      CASES_IN_A_SEARCH,
      CHARGES_IN_A_CASE,
    );
    await staff.call(takeOrder, { params: { id } });
    await staff.call(enterResult, { params: { id }, body: { outcome: 'Finding', records } });
  }
  return profile.id;
}

const short = (await given.completed(customer, ['FEDERAL'])).id;
const [long, longer] = [await reportOf(1), await reportOf(10)];
await setUp.close();
const server = await startServer('serve', newFolder(), { ...settings, RUN_JOBS: 'false' });
process.on('exit', () => void server.stop());

async function print(id: number): Promise<{ ms: number; bytes: ArrayBuffer }> {
  const began = performance.now();
  const response = await fetch(server.url + addressOf(printProfile, { params: { id } }), {
    method: printProfile.method,
    headers: { authorization: `Bearer ${token}`, accept: 'application/octet-stream' },
  });
  assert.equal(response.status, 200);
  const bytes = await response.arrayBuffer();
  return { ms: performance.now() - began, bytes };
}

const median = (times: number[]): number =>
  Math.round(times.toSorted((one, other) => one - other)[Math.floor(times.length / 2)]!);

function renderers(): string[] {
  const tasks = `/proc/${server.pid}/task`;
  return readdirSync(tasks).flatMap(
    (task) => readFileSync(`${tasks}/${task}/children`, 'utf8').match(/\d+/g) ?? [],
  );
}

/** Of the server and its renderers, those that have ended included. Linux counts it in hundredths of a second. */
const processorMs = (): number =>
  [server.pid, ...renderers()]
    .flatMap((pid) =>
      readFileSync(`/proc/${pid}/stat`, 'utf8').split(') ')[1]!.split(' ').slice(11, 15),
    )
    .reduce((sum, ticks) => sum + 10 * Number(ticks), 0);

async function measure(id: number): Promise<{ pages: number; ms: number }> {
  const pages = (await PDFDocument.load((await print(id)).bytes)).getPageCount();
  const [times, used]: [number[], number[]] = [[], []];
  while (times.length < RUNS) {
    const before = processorMs();
    times.push((await print(id)).ms);
    used.push(processorMs() - before);
  }
  console.log(
    `${pages} pages: ${median(times)} ms, and ${median(used)} ms of processor time (${used.join(', ')})`,
  );
  return { pages, ms: median(used) };
}

console.log(describeMachine());
await measure(short);
const [once, tenfold] = [await measure(long), await measure(longer)];
const ratio = tenfold.ms / once.ms;
console.log(
  `${(tenfold.pages / once.pages).toFixed(1)} times the pages take ${ratio.toFixed(1)} times the processor time`,
);

const running = print(longer).then(() => 'done');
const beside: number[] = [];
do beside.push((await print(short)).ms);
while ((await Promise.race([running, sleep(200)])) !== 'done');
console.log(
  `The shortest during the longest: ${median(beside)} ms, and at most ${Math.round(Math.max(...beside))} ms in ${beside.length} prints`,
);

const peakOf = (pid: number | string): number =>
  Math.round(Number(/VmHWM:\s+(\d+)/.exec(readFileSync(`/proc/${pid}/status`, 'utf8'))![1]) / 1024);
console.log(
  `Peak memory: the server ${peakOf(server.pid)} MB, its renderers ${renderers().map(peakOf).join(' and ')} MB`,
);
await server.stop();
assert.ok(ratio <= 12, 'Ten times the records may take at most twelve times as long');
