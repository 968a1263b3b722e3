import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { RightOfWay } from './right-of-way.ts';

beforeEach(() => {
  vi.useFakeTimers({ toFake: ['setTimeout', 'clearTimeout', 'performance'] });
  // A turn of the event loop takes no time on this clock.
  vi.stubGlobal('setImmediate', queueMicrotask);
});
afterEach(() => {
  vi.unstubAllGlobals();
  vi.useRealTimers();
});

const pause = (ms: number) => new Promise((resolve) => setTimeout(resolve, ms));

/** Other work is under way: one round trip that never ends, and those that the test starts. */
function busyProcess(hasOneConnection?: boolean) {
  const way = new RightOfWay(hasOneConnection);
  const steps: string[] = [];
  void way.behind(() => new Promise(() => {}));
  const travel = (name: string, ms: number) =>
    void way
      .behind(() => (steps.push(`${name} sent`), pause(ms)))
      .then(() => steps.push(`${name} answered`));
  return { way, steps, travel };
}

test('other work neither sends nor is answered until the last read is', async () => {
  const { way, steps, travel } = busyProcess();
  travel('early', 2);
  await vi.advanceTimersByTimeAsync(1);
  const [first, second] = [way.claim(() => 1)!, way.claim(() => 2)!];
  travel('late', 2);
  first();
  await vi.advanceTimersByTimeAsync(5);
  expect(steps).toEqual(['early sent']);

  second();
  await vi.advanceTimersByTimeAsync(2);
  expect(steps.slice(1).toSorted()).toEqual(['early answered', 'late answered', 'late sent']);
});

test('a slow read holds others for only a moment, and its end ends no later hold', async () => {
  const { way, steps, travel } = busyProcess();
  const slow = way.claim(() => 1)!;
  travel('one', 0);
  await vi.advanceTimersByTimeAsync(14);
  expect(steps).toEqual(['one sent', 'one answered']);

  way.claim(() => 2);
  travel('two', 0);
  slow();
  await vi.advanceTimersByTimeAsync(5);
  expect(steps).toHaveLength(2);
});

test('with only one connection, a hold outlasts the transaction that has it', async () => {
  const { way, steps, travel } = busyProcess(true);
  way.claim(() => 1);
  travel('one', 0);
  await vi.advanceTimersByTimeAsync(30);
  expect(steps).toEqual([]);
  await vi.advanceTimersByTimeAsync(12);
  expect(steps).toEqual(['one sent', 'one answered']);
});

test('however many read, other work keeps most of the time', async () => {
  const { way } = busyProcess();
  let trips = 0;
  void (async () => {
    for (; trips < 5000; trips += 1) await way.behind(() => pause(1));
  })();
  for (let ms = 0; ms < 2000; ms += 1) {
    way.claim(() => ms);
    await vi.advanceTimersByTimeAsync(1);
  }
  expect(trips).toBeGreaterThan(1400);
  expect(trips).toBeLessThan(1700);
});

test("a program that polls loses its right of way, and leaves the others' alone", () => {
  const { way } = busyProcess();
  for (let count = 0; count < 400; count += 1) way.claim(() => 1)?.();
  expect([way.claim(() => 1), way.claim(() => 2)]).toEqual([undefined, expect.any(Function)]);
});

test('in an idle process a read needs no claim', () => {
  expect(new RightOfWay().claim(() => 1)).toBeUndefined();
});

test('a read that arrives among many answers waits for only one of them', async () => {
  vi.unstubAllGlobals();
  const { way, steps } = busyProcess();
  const answers = ['first', 'second', 'third'].map(async (name) => {
    await way.behind(async () => {});
    steps.push(name);
    if (name === 'first') setImmediate(() => steps.push('read'));
  });
  await Promise.all(answers);
  expect(steps.indexOf('read')).toBeOneOf([1, 2]);
  expect(steps.filter((step) => step !== 'read')).toEqual(['first', 'second', 'third']);
});
