// Release ea4f3bf and this tree take turns, so that a change in the machine's speed meets both. Each
// has a demo that the release made. Run it with `npm run bench:release`.

import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { buildRelease } from '../../test/upgrade/released.ts';
import { describeMachine } from '../machine.ts';
import { call, load, rateOf } from '../scale/measure.ts';
import { printFigures } from './figures.ts';
import { burst, cost, many, oneByOne } from './parts.ts';
import { startTarget, type Target } from './target.ts';

const folder = mkdtempSync(join(tmpdir(), 'portal-bench-'));
const name = `turns_${process.pid}`;

console.log(describeMachine());
const release = buildRelease();
await (await startTarget(release, name, folder)).stop();
const targets = {
  released: await startTarget(release, `${name}_released`, folder),
  current: await startTarget(
    join(import.meta.dirname, '../../bin/screening-portal.js'),
    name,
    folder,
  ),
};
const both = Object.values(targets);

/** The one that waits is paused, so that its own polling takes nothing from the other. */
async function alone<T>(target: Target, work: (target: Target) => Promise<T>) {
  const other = both.find((one) => one !== target)!;
  process.kill(other.pid, 'SIGSTOP');
  return work(target).finally(() => process.kill(other.pid, 'SIGCONT'));
}

async function compare(
  part: string,
  rounds: number,
  measure: (target: Target) => Promise<Record<string, number>>,
) {
  const runs = both.map((): Record<string, number>[] => []);
  for (let round = 0; round < rounds; round += 1)
    for (const [place, target] of both.entries()) runs[place]!.push(await alone(target, measure));
  Object.keys(targets).forEach((one, place) => printFigures(`${one}: ${part}`, runs[place]!));
}

// The list's total is slower until the job of each minute has folded the demo's counts.
for (const { database } of both) {
  while ((await database.query('select from profile_counts where not is_folded')).rowCount)
    await sleep(1000);
  await database.query('vacuum full analyze');
}

const { items } = await targets.released.busy.call('GET', 'profiles');
const READS = {
  list: () => '',
  'one profile': (turn: number) => `/${items[turn % items.length].id}`,
};
for (const [read, pathOf] of Object.entries(READS)) {
  const ask = ({ url, pid, postgres, busy }: Target, seconds: number) => {
    const list = `${url.replace('localhost', '127.0.0.1')}/gateway-api/v1/profiles`;
    return rateOf([pid, postgres], () =>
      load(seconds, (turn) => call(list + pathOf(turn), busy.apiKey)),
    );
  };
  for (const target of both) await ask(target, 5);
  await compare(read, 7, (target) => ask(target, 1));
}

for (const target of both) {
  await alone(target, () => many(target, 40).then(target.settled));
  await target.database.query('analyze');
}
await compare('cost', 3, (target) => cost(target, 60));
await compare('burst', 3, (target) => burst(target, 500));
await compare('cost one by one', 3, (target) => cost(target, 20, oneByOne));

await Promise.all(both.map((target) => target.stop()));
rmSync(folder, { recursive: true });
process.exit(0);
