// Runs the server's tests and then the browser journeys, which take over the demo that the first made.
import { spawnSync } from 'node:child_process';
import { existsSync, mkdirSync, mkdtempSync, rmSync, statfsSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';

const MEMORY = '/dev/shm';
const ROOM_BYTES = 8e9;

/** The embedded databases flush each commit, which in memory takes no time. */
function scratchPlace() {
  const { bavail = 0, bsize = 0 } = existsSync(MEMORY) ? statfsSync(MEMORY) : {};
  return !process.env.TMPDIR && bavail * bsize > ROOM_BYTES ? MEMORY : tmpdir();
}

const scratch = mkdtempSync(join(scratchPlace(), 'portal-'));
const env = { ...process.env, TMPDIR: scratch, JOURNEY_DATA: join(scratch, 'demo') };
const passes = (script) =>
  spawnSync('npm', ['run', script], { stdio: 'inherit', env }).status === 0;

// Ctrl+C ends the tests, and must leave this process to clear up.
process.on('SIGINT', () => {});
mkdirSync(env.JOURNEY_DATA);
process.exitCode = passes('test:server') && passes('test:browser') ? 0 : 1;
rmSync(scratch, { recursive: true, force: true });
