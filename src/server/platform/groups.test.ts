import { setImmediate as turn } from 'node:timers/promises';
import { expect, test } from 'vitest';
import { Groups } from './groups.ts';

function doubling() {
  const groups = new Groups<string>();
  const seen: [string, number[]][] = [];
  async function work(by: string, take: () => number[]) {
    await turn();
    const items = take();
    seen.push([by, items]);
    await turn();
    if (items.includes(13)) throw new Error('Unlucky');
    return items.map((item) => item * 2);
  }
  const run = (key: string | undefined, item: number) => groups.run(work, key, `by ${item}`, item);
  return { seen, run };
}

test('items join until their group is taken, and later ones make the next', async () => {
  const { seen, run } = doubling();
  const results = [run('a', 1), run('b', 2), run(undefined, 3), run(undefined, 4)];
  await new Promise((resolve) => process.nextTick(resolve));
  results.push(run('a', 5));
  while (!seen.some(([by]) => by === 'by 1')) await turn();
  results.push(run('a', 6), run('a', 7));

  expect(await Promise.all(results)).toEqual([2, 4, 6, 8, 10, 12, 14]);
  expect(seen.toSorted(([one], [other]) => one.localeCompare(other))).toEqual([
    ['by 1', [1, 5]],
    ['by 2', [2]],
    ['by 3', [3]],
    ['by 4', [4]],
    ['by 6', [6, 7]],
  ]);
});

test('when a group fails, only the item at fault does, and the key goes on working', async () => {
  const { seen, run } = doubling();
  expect(await Promise.allSettled([1, 13, 2].map((item) => run('a', item)))).toMatchObject([
    { value: 2 },
    { reason: { message: 'Unlucky' } },
    { value: 4 },
  ]);
  expect(seen.map(([by]) => by)).toEqual(['by 1', 'by 1', 'by 13', 'by 2']);

  await expect(run('a', 13)).rejects.toThrow('Unlucky');
  expect(seen).toHaveLength(5);
  expect(await run('a', 3)).toBe(6);
});

test('work that fails before it takes its items leaves none waiting', async () => {
  const groups = new Groups<null>();
  const down = () => Promise.reject(new Error('Down'));
  const outcomes = await Promise.allSettled([1, 2].map((n) => groups.run(down, 'a', null, n)));
  expect(outcomes.map(({ status }) => status)).toEqual(['rejected', 'rejected']);
});

test('a long line is worked off in groups of 25, in its order', async () => {
  const { seen, run } = doubling();
  const items = Array.from({ length: 60 }, (_, at) => at + 100);
  await Promise.all(items.map((item) => run('a', item)));
  expect(seen.map(([, taken]) => taken)).toEqual([0, 25, 50].map((at) => items.slice(at, at + 25)));
});
