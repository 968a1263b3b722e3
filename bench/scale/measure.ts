import { readdirSync, readFileSync } from 'node:fs';
import { Agent, request } from 'node:http';

export const CONNECTIONS = 8;
const ROUNDS = 5;
const agent = new Agent({ keepAlive: true });

/** A GET, or a GraphQL POST if there is a body. Anything but a clean answer ends the run. */
export function call(url: string, token: string, body?: string) {
  const headers = { authorization: `Bearer ${token}`, 'content-type': 'application/json' };
  return new Promise<Buffer>((resolve, reject) => {
    request(url, { agent, headers, method: body ? 'POST' : 'GET' }, (response) => {
      const chunks: Buffer[] = [];
      response.on('data', (chunk) => chunks.push(chunk));
      response.on('end', () => {
        const answer = Buffer.concat(chunks);
        const isClean = response.statusCode === 200 && !(body && answer.includes('"errors"'));
        if (isClean) resolve(answer);
        else reject(new Error(`${url} answered ${response.statusCode}: ${answer.toString()}`));
      });
    })
      .on('error', reject)
      .end(body);
  });
}

function statOf(pid: number | string) {
  try {
    return readFileSync(`/proc/${pid}/stat`, 'utf8').split(') ')[1]!.split(' ').map(Number);
  } catch {
    return [];
  }
}

/** Milliseconds of CPU that a process and its children, running or ended, have used. */
export function cpuOf(pid: number) {
  const ticksOf = (stat: number[]) => stat.slice(11, 15).reduce((sum, ticks) => sum + ticks, 0);
  const children = readdirSync('/proc')
    .filter((name) => /^\d+$/.test(name))
    .map(statOf)
    .filter((stat) => stat[1] === pid);
  return 10 * [statOf(pid), ...children].reduce((sum, stat) => sum + ticksOf(stat), 0);
}

export const parentOf = (pid: number) => statOf(pid)[1]!;

export const peakMegabytesOf = (pid: number) =>
  Number(/VmHWM:\s+(\d+)/.exec(readFileSync(`/proc/${pid}/status`, 'utf8'))![1]) / 1024;

/** Runs work that gives its count of requests, and adds the CPU that these processes spent on each. */
export async function rateOf(pids: number[], work: () => Promise<number>) {
  const cpu = () => pids.reduce((sum, pid) => sum + cpuOf(pid), 0);
  const [cpuBefore, began] = [cpu(), performance.now()];
  const count = await work();
  const seconds = (performance.now() - began) / 1000;
  return { perSecond: count / seconds, cpuMs: (cpu() - cpuBefore) / count };
}

/** Keeps every connection busy for that long, and gives how many requests were answered. */
export async function load(seconds: number, send: (turn: number) => Promise<unknown>) {
  const end = performance.now() + seconds * 1000;
  let count = 0;
  const connection = async () => {
    while (performance.now() < end) await send((count += 1));
  };
  await Promise.all(Array.from({ length: CONNECTIONS }, connection));
  return count;
}

/** The mean time of one request after another: for a tenth of a second, and at least once. */
export async function latencyOf(send: (turn: number) => Promise<unknown>) {
  const began = performance.now();
  let count = 0;
  do await send((count += 1));
  while (performance.now() - began < 100);
  return { ms: (performance.now() - began) / count };
}

/** Runs the contenders in turn, once to warm them and then five times, and gives each figure's median. */
export async function interleaved<Name extends string, Figures extends Record<string, number>>(
  contenders: Record<Name, () => Promise<Figures>>,
) {
  const entries = Object.entries<() => Promise<Figures>>(contenders);
  const runs = entries.map((): Figures[] => []);
  for (let round = 0; round <= ROUNDS; round += 1) {
    for (const [index, [, run]] of entries.entries()) runs[index]!.push(await run());
  }
  const medianOf = (kept: Figures[], key: string) =>
    kept.map((run) => run[key]!).toSorted((one, other) => one - other)[(ROUNDS - 1) / 2];
  const medians = entries.map(([name], index) => {
    const kept = runs[index]!.slice(1);
    return [
      name,
      Object.fromEntries(Object.keys(kept[0]!).map((key) => [key, medianOf(kept, key)])),
    ];
  });
  return Object.fromEntries(medians) as Record<Name, Figures>;
}
