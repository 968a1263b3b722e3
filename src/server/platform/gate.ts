/** Work that takes longer is waiting for something else, so it no longer counts. */
const LAPSE_MS = 100;

/**
 * Lets a few pieces of work run at once. Each waits as if it had come so much later, so that an
 * urgent one goes first and none waits forever. While there is room, nothing waits.
 */
export class Gate {
  readonly #width: number;
  readonly #waiting: { due: number; enter: () => void }[] = [];
  #inside = 0;

  constructor(width: number) {
    this.#width = width;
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
      const next = this.#waiting.shift();
      if (next) next.enter();
      else this.#inside -= 1;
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

/** Runs work with the same key one after another, in the order that it came. */
export class Turns {
  readonly #last = new Map<number, Promise<unknown>>();

  /** Work without a key waits for nothing. */
  async run<T>(key: number | undefined, work: () => Promise<T>): Promise<T> {
    if (key === undefined) return work();
    const mine = this.#last.get(key)?.then(work, work) ?? work();
    this.#last.set(key, mine);
    try {
      return await mine;
    } finally {
      if (this.#last.get(key) === mine) this.#last.delete(key);
    }
  }
}
