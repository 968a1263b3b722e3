import { setTimeout as sleep } from 'node:timers/promises';
import { unique } from '../support/unique.ts';
import type { Balancer } from './balancer.ts';
import type { Installation, World } from './set-up.ts';
import { HAS_RECORD } from './suppliers.ts';

const MAX_TURNS = 400;

/** A write that the portal acknowledged, as the check that it is still there. */
export type Promised = (portal: Balancer) => Promise<void>;

/** One person's screening, and how it is meant to end. */
export interface Screening {
  readonly via: 'Portal' | 'Checkr' | 'Ashby';
  readonly firstName: string;
  readonly lastName: string;
  readonly email: string;
  orders: number;
  isCanceled?: boolean;
  /** What a person does about a report that the policy does not pass. */
  sequel?: 'Engaged' | 'PreAdverse';
  /** Checkr's id for it. */
  reportId?: string;
}

export interface Scene extends Installation {
  readonly world: World;
  readonly balancer: Balancer;
  readonly acknowledged: Promised[];
  /** Goes on with a screening while its client starts the next. */
  later(work: () => Promise<unknown>): void;
}

export interface Client {
  readonly via: Screening['via'];
  readonly everyMs: number;
  screen(scene: Scene, screening: Screening, turn: number): Promise<void>;
}

/** Looks every two seconds, for up to six minutes. */
export async function until<T>(what: string, look: () => T | Promise<T>): Promise<NonNullable<T>> {
  for (let count = 0; count < 180; count += 1) {
    const seen = await look();
    if (seen) return seen;
    await sleep(2000);
  }
  throw new Error(`Waited in vain for ${what}`);
}

/** Each client screens one person after another. Every third person has a record. */
export function startWorkload(
  given: Omit<Scene, 'acknowledged' | 'later'>,
  clients: readonly Client[],
  onProblem: (error: unknown) => void,
) {
  const [screenings, acknowledged, sequels] = [
    [] as Screening[],
    [] as Promised[],
    [] as Promise<unknown>[],
  ];
  const scene: Scene = {
    ...given,
    acknowledged,
    later: (work) => void sequels.push(work().catch(onProblem)),
  };
  let isStopped = false;

  async function run(client: Client) {
    for (let turn = 0; turn < MAX_TURNS; turn += 1) {
      if (isStopped) return;
      const [firstName, lastName] = [turn % 3 === 0 ? HAS_RECORD : 'Alex', unique()];
      const email = `${lastName.toLowerCase()}@example.com`;
      const screening = { via: client.via, firstName, lastName, email, orders: 2 };
      screenings.push(screening);
      await Promise.all([
        client.screen(scene, screening, turn).catch(onProblem),
        sleep(client.everyMs),
      ]);
    }
  }

  const running = Promise.all(clients.map(run));
  /** Starts nothing more, and lets each client finish what it has begun. */
  async function stop() {
    isStopped = true;
    await running;
    await Promise.all(sequels);
  }
  return { screenings, acknowledged, stop };
}
