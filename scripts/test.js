// Runs the server's tests and the browser journeys side by side. A worker takes long to warm up,
// so one for each suite is quicker than two for each in turn.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { existsSync, mkdtempSync, rmSync, statfsSync } from 'node:fs';
import { availableParallelism, tmpdir } from 'node:os';
import { join } from 'node:path';

const MEMORY = '/dev/shm';
const ROOM_BYTES = 8e9;
const WORKERS = availableParallelism() < 4 ? 1 : 2;

/** The embedded databases flush each commit, which in memory takes no time. */
function scratchPlace() {
  const { bavail = 0, bsize = 0 } = existsSync(MEMORY) ? statfsSync(MEMORY) : {};
  return !process.env.TMPDIR && bavail * bsize > ROOM_BYTES ? MEMORY : tmpdir();
}

const scratch = mkdtempSync(join(scratchPlace(), 'portal-'));
const env = { ...process.env, TMPDIR: scratch, JOURNEY_DATA: join(scratch, 'demo') };

async function run(script, flag, stdio) {
  const child = spawn('npm', ['run', script, '--', flag], { stdio, env });
  const output = [];
  for (const stream of [child.stdout, child.stderr])
    stream?.on('data', (text) => output.push(text));
  const [code] = await once(child, 'close');
  return { script, output: Buffer.concat(output), hasPassed: code === 0 };
}

// Ctrl+C ends the tests, and must leave this process to clear up.
process.on('SIGINT', () => {});
console.log("The server's tests run meanwhile, and report after the journeys.");
const suites = await Promise.all([
  run('test:server', `--maxWorkers=${WORKERS}`, 'pipe'),
  run('test:browser', `--workers=${WORKERS}`, 'inherit'),
]);
rmSync(scratch, { recursive: true, force: true });

for (const { output } of suites) process.stdout.write(output);
for (const { script, hasPassed } of suites) console.log(script, hasPassed ? 'passed' : 'FAILED');
process.exitCode = suites.every(({ hasPassed }) => hasPassed) ? 0 : 1;
