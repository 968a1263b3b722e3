// Times batch import against a real server on the embedded database. Run it with `npm run bench:import`.
import { mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { cpus, loadavg, tmpdir } from 'node:os';
import { join } from 'node:path';
import { demoAccount, startServer } from '../test/support/command.ts';
import { manyLines, manyRows, zipBomb } from './oversized-workbooks.ts';

const RUNS = 5;
const API = '/gateway-api/v1/profiles';

const folder = mkdtempSync(join(tmpdir(), 'portal-bench-'));
const server = await startServer('demo', folder);
const { apiKey, customerIds } = demoAccount(folder, 'admin');
const customerId = customerIds[0];
const authorization = `Bearer ${apiKey}`;

async function post(path: string, body: FormData | object, status: number): Promise<unknown> {
  const isForm = body instanceof FormData;
  const response = await fetch(`${server.url}${API}/${path}`, {
    method: 'POST',
    headers: { authorization, ...(!isForm && { 'content-type': 'application/json' }) },
    body: isForm ? body : JSON.stringify(body),
  });
  if (response.status !== status) throw new Error(`${path} answered ${await response.text()}`);
  return response.json();
}

function validate(bytes: Uint8Array, status: number): Promise<unknown> {
  const form = new FormData();
  form.set('customerId', String(customerId));
  form.set('file', new File([bytes], 'applicants.xlsx'));
  return post('validate-import', form, status);
}

/** Runs the work several times, while another user keeps asking for a page of the list. */
async function measure(name: string, work: (run: number) => Promise<unknown>): Promise<void> {
  const times: number[] = [];
  const waits: number[] = [];
  async function browse(): Promise<void> {
    while (times.length < RUNS) {
      const start = performance.now();
      await (await fetch(`${server.url}${API}`, { headers: { authorization } })).text();
      waits.push(performance.now() - start);
      await new Promise((resolve) => setTimeout(resolve, 100));
    }
  }
  async function repeat(): Promise<void> {
    for (let run = 0; run < RUNS; run += 1) {
      const start = performance.now();
      await work(run);
      times.push(performance.now() - start);
    }
  }
  await Promise.all([repeat(), browse()]);
  const median = times.toSorted((one, other) => one - other)[Math.floor(RUNS / 2)] ?? 0;
  const figures = [median, Math.max(...times), Math.max(...waits)].map(Math.round);
  console.log(`| ${name} | ${figures.join(' | ')} |`);
}

try {
  const workbook = readFileSync('test/fixtures/workbooks/rows-500.xlsx');
  const oversized = {
    'Refuse a workbook that unzips to 3 GB': zipBomb(3000, true),
    'Refuse the same, with a false size': zipBomb(3000, false),
    'Refuse 20,000 full rows, just within the size limit': manyRows(20_000, 'ABCDEFGHIJKLMNO'),
    'Refuse a million rows': manyRows(1_000_000, 'C'),
    'Refuse a million lines of CSV': manyLines(1_000_000),
  };
  console.log(
    `${cpus().length} cores (${cpus()[0]?.model}), load ${loadavg()[0]}, Node ${process.version}\n`,
  );
  console.log(`| Milliseconds, ${RUNS} runs | Median | Slowest | Slowest list request meanwhile |`);
  console.log('|---|---|---|---|');
  await measure('Validate 500 rows', () => validate(workbook, 200));
  const { rows } = (await validate(workbook, 200)) as { rows: unknown[] };
  await measure('Check 500 corrected rows', () =>
    post('validate-import-rows', { customerId, rows }, 200),
  );
  await measure('Import 500 rows with a package', (run) => {
    const options = { serviceNumbers: ['PKG-PROFESSIONAL'], outsideReference: `Run ${run}` };
    return post('import', { customerId, rows, ...options }, 200);
  });
  for (const [name, bytes] of Object.entries(oversized))
    await measure(name, () => validate(bytes, 422));
} finally {
  await server.stop();
  rmSync(folder, { recursive: true });
}
