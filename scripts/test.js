// Runs the server's tests and then the browser journeys, which take over the demo that the first made.
import { spawnSync } from 'node:child_process';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';

const folder = mkdtempSync(join(tmpdir(), 'portal-journey-'));
const env = { ...process.env, JOURNEY_DATA: folder };
const passes = (script) =>
  spawnSync('npm', ['run', script], { stdio: 'inherit', env }).status === 0;

process.exitCode = passes('test:server') && passes('test:browser') ? 0 : 1;
rmSync(folder, { recursive: true });
