// Whole screenings, through the real server, beside the release that wrote format version 1.
// Run it with `npm run bench:screenings`.

import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { parseArgs } from 'node:util';
import { buildRelease } from '../../test/upgrade/released.ts';
import { describeMachine } from '../machine.ts';
import { bareSql, grow } from './copies.ts';
import { printFigures, shown } from './figures.ts';
import { burst, cost, many, mix, slowSupplier } from './parts.ts';
import { search } from './search.ts';
import { startTarget, type Target } from './target.ts';
import { backUpAndRestore, disposal } from './upkeep.ts';

const { values: flags } = parseArgs({
  options: {
    only: { type: 'string', default: 'cost,burst,mix,search,sql,supplier' },
    releases: { type: 'string', default: 'released,current' },
    runs: { type: 'string', default: '3' },
    burst: { type: 'string', default: '500' },
    seconds: { type: 'string', default: '60' },
    profiles: { type: 'string', default: '0' },
    // These two find again what an earlier run has grown.
    folder: { type: 'string' },
    database: { type: 'string', default: 'screenings' },
  },
});

const COMMANDS: Record<string, () => string> = {
  released: buildRelease,
  current: () => join(import.meta.dirname, '../../bin/screening-portal.js'),
};

const PARTS: Record<string, (target: Target, release: string) => Promise<Record<string, number>>> =
  {
    cost: (target) => cost(target, 60),
    burst: (target) => burst(target, Number(flags.burst)),
    mix: (target) => mix(target, Number(flags.seconds), 2),
    search,
    backup: backUpAndRestore,
    disposal,
    sql: (target) => bareSql(target, 2000),
    supplier: (target, release) =>
      release === 'current' ? slowSupplier(target, [1, 2, 4], 50) : slowSupplier(target, [1], 5),
  };

const folder = flags.folder ?? mkdtempSync(join(tmpdir(), 'portal-bench-'));

console.log(describeMachine());
// Each takes over the database of the one before, so its start is the upgrade.
for (const release of flags.releases.split(',')) {
  const target = await startTarget(COMMANDS[release]!(), flags.database, folder);
  console.log(`\n${release}: ready after ${shown(target.startSeconds)} s`);
  try {
    await grow(target, Number(flags.profiles));
    await many(target, 40).then(target.settled);
    await target.database.query('analyze');
    for (const part of flags.only.split(',')) {
      const runs = [];
      for (let run = 0; run < Number(flags.runs); run += 1) {
        runs.push(await PARTS[part]!(target, release));
      }
      printFigures(`${release}: ${part}`, runs);
    }
  } finally {
    await target.stop();
  }
}
if (!flags.folder) rmSync(folder, { recursive: true });
process.exit(0);
