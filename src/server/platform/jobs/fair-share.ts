const HALF_LIFE_MS = 10_000;

/** A customer can set off this many jobs in quick succession before any waits behind another's. */
const ALLOWANCE = 20;

/** Below any priority that a customer's own burst can reach. */
export const BULK_PRIORITY = -32;

/**
 * Ranks jobs by how many their customer has set off lately, so that a single screening goes ahead
 * of a burst, and two bursts take turns. Each process counts for itself.
 */
export class FairShare {
  readonly #counts = new Map<number, { count: number; at: number }>();

  /** Counts the jobs, and gives their priority: 0, or less for a busy customer. */
  priorityOf(customerId: number, jobs: number, now: number): number {
    const { count = 0, at = now } = this.#counts.get(customerId) ?? {};
    const lately = count * 0.5 ** ((now - at) / HALF_LIFE_MS);
    this.#counts.set(customerId, { count: lately + jobs, at: now });
    return 0 - Math.floor(Math.log2(1 + Math.floor(lately / ALLOWANCE)));
  }
}
