// Times the demo's starts. Run it with `npm run bench:start`.
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { startServer } from '../test/support/command.ts';
import { describeMachine } from './machine.ts';

const LATER_STARTS = 3;
const folder = mkdtempSync(join(tmpdir(), 'portal-bench-'));

async function secondsToStart(): Promise<number> {
  const began = performance.now();
  const server = await startServer('demo', folder);
  const seconds = (performance.now() - began) / 1000;
  await server.stop();
  return seconds;
}

console.log(describeMachine());
console.log(`First start: ${(await secondsToStart()).toFixed(1)} s`);
const later: number[] = [];
while (later.length < LATER_STARTS) later.push(await secondsToStart());
console.log(`Later starts: ${later.map((seconds) => seconds.toFixed(1)).join(', ')} s`);
rmSync(folder, { recursive: true });
