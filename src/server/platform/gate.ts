import { performance as loop } from 'node:perf_hooks';

/** Work that takes longer is waiting for something else, so it no longer counts. */
const LAPSE_MS = 100;

/** How often the width changes, and below and above what use of the event loop. */
const [ADAPT_MS, HAS_TIME, IS_FULL] = [200, 0.55, 0.7];

/**
 * Lets a few pieces of work run at once. Each waits as if it had come so much later, so that an
 * urgent one goes first and none waits forever. While there is room, nothing waits. The gate
 * widens while work waits and the process has time, as it does for a distant database.
 */
export class Gate {
  readonly #least: number;
  readonly #most: number;
  readonly #waiting: { due: number; enter: () => void }[] = [];
  #width: number;
  #inside = 0;
  #adaptedAt = loop.eventLoopUtilization();

  constructor(least: number, most = least) {
    [this.#least, this.#most, this.#width] = [least, most, least];
  }

  #adapt(): void {
    const { active, idle, utilization } = loop.eventLoopUtilization(this.#adaptedAt);
    if (active + idle < ADAPT_MS) return;
    this.#adaptedAt = loop.eventLoopUtilization();
    if (this.#waiting.length === 0 || utilization > IS_FULL)
      this.#width = Math.max(this.#width - 1, this.#least);
    else if (utilization < HAS_TIME) this.#width = Math.min(this.#width + 1, this.#most);
  }

  async run<T>(handicapMs: number, work: () => Promise<T>): Promise<T> {
    if (this.#inside < this.#width) this.#inside += 1;
    else {
      const due = performance.now() + handicapMs;
      const place = this.#waiting.findLastIndex((one) => one.due <= due) + 1;
      await new Promise<void>((enter) => this.#waiting.splice(place, 0, { due, enter }));
    }
    let isInside = true;
    const leave = (): void => {
      if (!isInside) return;
      isInside = false;
      this.#inside -= 1;
      this.#adapt();
      for (const next of this.#waiting.splice(0, this.#width - this.#inside)) {
        this.#inside += 1;
        next.enter();
      }
    };
    const lapse = setTimeout(leave, LAPSE_MS);
    try {
      return await work();
    } finally {
      clearTimeout(lapse);
      leave();
    }
  }
}
