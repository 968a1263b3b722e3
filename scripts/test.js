// Runs the tiers of tests that are named, each with the server's tests and the browser journeys side
// by side. Between them, `quick` and `slow` hold every test once.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { existsSync, mkdtempSync, rmSync, statfsSync } from 'node:fs';
import { availableParallelism, tmpdir } from 'node:os';
import { join } from 'node:path';

const MEMORY = '/dev/shm';
const ROOM_BYTES = 8e9;
const REPEATED_BYTES = 6000;

// A worker takes long to warm up, so on a small machine only a tier's longer suite gets two.
const FEW = availableParallelism() < 4 ? 1 : 2;

const TIERS = {
  quick: {
    server: ['--tagsFilter=!slow', '--maxWorkers=2'],
    browser: ['--project=quick', '--workers=1'],
  },
  slow: {
    server: ['--tagsFilter=slow', `--maxWorkers=${FEW}`],
    browser: ['--project=slow', '--workers=2'],
  },
};

const tiers = process.argv.slice(2);
if (tiers.length === 0 || !tiers.every((tier) => Object.hasOwn(TIERS, tier))) {
  console.error('The tiers are quick and slow. To run one file, use test:server or test:browser.');
  process.exit(1);
}

/** The embedded databases flush each commit, which in memory takes no time. */
function scratchPlace() {
  const { bavail = 0, bsize = 0 } = existsSync(MEMORY) ? statfsSync(MEMORY) : {};
  return !process.env.TMPDIR && bavail * bsize > ROOM_BYTES ? MEMORY : tmpdir();
}

const scratch = mkdtempSync(join(scratchPlace(), 'portal-'));
const env = { ...process.env, TMPDIR: scratch, JOURNEY_DATA: join(scratch, 'demo') };

async function run(tier, suite) {
  const child = spawn('npm', ['run', `test:${suite}`, '--', ...TIERS[tier][suite]], { env });
  const output = [];
  for (const stream of [child.stdout, child.stderr]) {
    stream.on('data', (text) => output.push(text));
    if (suite === 'browser') stream.pipe(process.stdout, { end: false });
  }
  const [code] = await once(child, 'close');
  return { name: `${tier} ${suite} tests`, output: Buffer.concat(output), hasPassed: code === 0 };
}

// Ctrl+C ends the tests, and must leave this process to clear up.
const interruption = new AbortController();
process.on('SIGINT', () => interruption.abort());

const suites = [];
for (const tier of tiers) {
  if (interruption.signal.aborted) break;
  console.log("The server's tests run meanwhile, and report after the journeys.");
  const [server, browser] = await Promise.all([run(tier, 'server'), run(tier, 'browser')]);
  process.stdout.write(server.output);
  // The end of a long log is what gets read, so that is where the journeys' failures belong.
  if (!browser.hasPassed) process.stdout.write(browser.output.subarray(-REPEATED_BYTES));
  suites.push(server, browser);
}
rmSync(scratch, { recursive: true, force: true });

for (const { name, hasPassed } of suites) console.log(name, hasPassed ? 'passed' : 'FAILED');
process.exitCode = suites.every(({ hasPassed }) => hasPassed) ? 0 : 1;
