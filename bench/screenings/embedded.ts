// A small burst on the embedded database, in release ea4f3bf and then in this tree. It ends with the
// last print, since jobs that are left cannot be seen from outside. Run it with `npm run bench:embedded`.

import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { buildRelease } from '../../test/upgrade/released.ts';
import { describeMachine } from '../machine.ts';
import { printFigures } from './figures.ts';
import { burst, many } from './parts.ts';
import { startDemo } from './target.ts';

const folder = mkdtempSync(join(tmpdir(), 'portal-bench-'));
const COMMANDS = {
  released: buildRelease(),
  current: join(import.meta.dirname, '../../bin/screening-portal.js'),
};

console.log(describeMachine());
for (const [name, command] of Object.entries(COMMANDS)) {
  const demo = await startDemo(command, join(folder, name));
  await many(demo, 40);
  const runs = [];
  for (let run = 0; run < 3; run += 1) runs.push(await burst(demo, 100));
  printFigures(`${name}: burst`, runs);
  await demo.stop();
}
rmSync(folder, { recursive: true });
process.exit(0);
