// The list and one profile, from release ea4f3bf and from this tree in turn, each on a demo that
// the release made. Run it with `npm run bench:reads`.

import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { buildRelease } from '../../test/upgrade/released.ts';
import { describeMachine } from '../machine.ts';
import { call, interleaved, load, rateOf } from '../scale/measure.ts';
import { startTarget, type Target } from './target.ts';

const SECONDS = 2;
const folder = mkdtempSync(join(tmpdir(), 'portal-bench-'));
const name = `reads_${process.pid}`;

console.log(describeMachine());
const commands = {
  released: buildRelease(),
  current: join(import.meta.dirname, '../../bin/screening-portal.js'),
};
const released = await startTarget(commands.released, `${name}_released`, folder);
await (await startTarget(commands.released, name, folder)).stop();
const current = await startTarget(commands.current, name, folder);
for (const { database } of [released, current]) {
  // The list's total is slower until the job of each minute has folded the demo's counts.
  while ((await database.query('select from profile_counts where not is_folded')).rowCount)
    await sleep(1000);
  await database.query('vacuum full analyze');
}

const ids = (await released.busy.call('GET', 'profiles')).items.map(({ id }: { id: number }) => id);
const READS = {
  list: () => '',
  'one profile': (turn: number) => `/${ids[turn % ids.length]}`,
};

for (const [read, pathOf] of Object.entries(READS)) {
  const under =
    ({ url, pid, postgres, busy }: Target, seconds = SECONDS) =>
    () =>
      rateOf([pid, postgres], () =>
        load(seconds, (turn) =>
          call(
            `${url.replace('localhost', '127.0.0.1')}/gateway-api/v1/profiles${pathOf(turn)}`,
            busy.apiKey,
          ),
        ),
      );
  for (const target of [released, current]) await under(target, 6)();
  const rates = await interleaved({ released: under(released), current: under(current) });
  for (const [release, { perSecond, cpuMs }] of Object.entries(rates))
    console.log(
      `${read}, ${release}: ${perSecond.toFixed(0)} a second, ${cpuMs.toFixed(2)} ms CPU`,
    );
}
await Promise.all([released.stop(), current.stop()]);
rmSync(folder, { recursive: true });
process.exit(0);
