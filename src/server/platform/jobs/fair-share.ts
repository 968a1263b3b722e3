import { LRUCache } from 'lru-cache';

const HALF_LIFE_MS = 10_000;

/** Below any priority that a customer's own burst can reach. */
export const BULK_PRIORITY = -32;

/**
 * Ranks work by how much its owner has set off lately, so that a single screening goes ahead of a
 * burst, and two bursts take turns. Each process counts for itself.
 */
export class FairShare {
  readonly #counts = new LRUCache<number, { count: number; at: number }>({ max: 10_000 });
  readonly #allowance: number;

  /** An owner can set off `allowance` pieces in quick succession before any waits behind another's. */
  constructor(allowance: number) {
    this.#allowance = allowance;
  }

  /** Counts the pieces, and gives their priority: 0, or less for a busy owner. */
  priorityOf(ownerId: number, pieces: number, now: number): number {
    const { count = 0, at = now } = this.#counts.get(ownerId) ?? {};
    const lately = count * 0.5 ** ((now - at) / HALF_LIFE_MS);
    this.#counts.set(ownerId, { count: lately + pieces, at: now });
    return 0 - Math.floor(Math.log2(1 + Math.floor(lately / this.#allowance)));
  }
}
