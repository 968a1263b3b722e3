import { performance as loop } from 'node:perf_hooks';
import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { Gate } from './gate.ts';

beforeEach(() => {
  vi.useFakeTimers();
});
afterEach(() => {
  vi.useRealTimers();
  vi.restoreAllMocks();
});

function gateOfOne() {
  const gate = new Gate(1);
  const started: string[] = [];
  const run = (name: string, handicapMs: number, ms = 10) =>
    gate.run(handicapMs, async () => {
      started.push(name);
      await new Promise((resolve) => setTimeout(resolve, ms));
    });
  return { gate, started, run };
}

test('work with a smaller handicap goes first, and equals keep their order', async () => {
  const { started, run } = gateOfOne();
  void Promise.all([run('first', 500), run('bulk 1', 500), run('bulk 2', 500), run('single', 0)]);
  await vi.advanceTimersByTimeAsync(50);
  expect(started).toEqual(['first', 'single', 'bulk 1', 'bulk 2']);
});

test('work that has waited out its handicap is overtaken no more', async () => {
  const { started, run } = gateOfOne();
  void Promise.all([run('first', 0, 90), run('bulk', 50)]);
  await vi.advanceTimersByTimeAsync(60);
  void run('single', 0);
  await vi.advanceTimersByTimeAsync(60);
  expect(started).toEqual(['first', 'bulk', 'single']);
});

test('work that hangs or fails keeps nobody out, and frees only its own place', async () => {
  const { gate, started, run } = gateOfOne();
  await expect(gate.run(0, () => Promise.reject(new Error('No')))).rejects.toThrow('No');
  void Promise.all([run('hangs', 0, 150), run('second', 0, 90), run('third', 0)]);
  await vi.advanceTimersByTimeAsync(170);
  expect(started).toEqual(['hangs', 'second']);
  await vi.advanceTimersByTimeAsync(30);
  expect(started).toEqual(['hangs', 'second', 'third']);
});

test('the gate widens while the process has time, and narrows again once it is full', async () => {
  const use = { active: 100, idle: 100, utilization: 0.2 };
  vi.spyOn(loop, 'eventLoopUtilization').mockReturnValue(use);
  const gate = new Gate(2, 4);
  let inside = 0;
  for (let count = 0; count < 200; count += 1)
    void gate.run(0, async () => {
      inside += 1;
      await new Promise((resolve) => setTimeout(resolve, 10));
      inside -= 1;
    });
  const widths = [inside];
  for (const utilization of [0.2, 0.6, 0.9]) {
    use.utilization = utilization;
    await vi.advanceTimersByTimeAsync(45);
    widths.push(inside);
  }
  expect(widths).toEqual([2, 4, 4, 2]);
});
