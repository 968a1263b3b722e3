import { FairShare } from './jobs/fair-share.ts';

const LONGEST_HOLD_MS = 12;

/** With only one connection, a read first has to wait out the transaction that has it. */
const LONGEST_HOLD_ON_ONE_MS = 40;

/** Other work is held for at most this share of the time, and can save up that of half a second. */
const SHARE_HELD = 0.2;
const MOST_SAVED_MS = 500 * SHARE_HELD;

/** About twenty a second for long, which is more than a person's screens ask for. */
const READS_IN_A_ROW = 300;

/** Runs one round trip to the database. */
export type Travel = <T>(trip: () => Promise<T>) => Promise<T>;

interface Hold {
  readers: number;
  readonly ended: Promise<void>;
  end(): void;
}

/**
 * Gives the cores to a read that somebody waits for. Until it is answered, other work neither sends
 * statements nor takes up their answers, so it takes about as long as in an idle process.
 */
export class RightOfWay {
  readonly #shares = new FairShare(READS_IN_A_ROW);
  #hold: Hold | undefined;
  #savedMs = MOST_SAVED_MS;
  #countedAt = performance.now();
  #travelling = 0;
  #lastTurn = Promise.resolve();
  readonly #longestMs: number;

  constructor(hasOneConnection = false) {
    this.#longestMs = hasOneConnection ? LONGEST_HOLD_ON_ONE_MS : LONGEST_HOLD_MS;
  }

  /** Gives the function that ends the claim, or nothing if the read gets no precedence or needs none. */
  claim(readerOf: () => number): (() => void) | undefined {
    if (this.#travelling === 0 && !this.#hold) return undefined;
    if (this.#shares.priorityOf(readerOf(), 1, performance.now()) < 0) return undefined;
    if (!this.#hold && this.#save(0) <= 0) return undefined;
    const hold = (this.#hold ??= this.#begin());
    hold.readers += 1;
    return () => {
      hold.readers -= 1;
      if (hold.readers === 0) hold.end();
    };
  }

  /** For all work but the reads that have a claim. */
  readonly behind: Travel = async (trip) => {
    this.#travelling += 1;
    try {
      await this.#hold?.ended;
      const answer = await trip();
      if (this.#travelling > 1) await this.#ownTurn();
      await this.#hold?.ended;
      return answer;
    } finally {
      this.#travelling -= 1;
    }
  };

  /** One answer is taken up in each turn of the event loop, so a read that arrives waits for no more. */
  #ownTurn(): Promise<void> {
    return (this.#lastTurn = this.#lastTurn.then(
      () => new Promise((resolve) => setImmediate(resolve)),
    ));
  }

  #save(spentMs: number): number {
    const now = performance.now();
    const earned = (now - this.#countedAt) * SHARE_HELD;
    this.#countedAt = now;
    return (this.#savedMs = Math.min(this.#savedMs + earned, MOST_SAVED_MS) - spentMs);
  }

  #begin(): Hold {
    const began = performance.now();
    let release = (): void => {};
    const ended = new Promise<void>((resolve) => (release = resolve));
    const end = (): void => {
      if (this.#hold?.ended !== ended) return;
      clearTimeout(lapse);
      this.#hold = undefined;
      this.#save(performance.now() - began);
      release();
    };
    const lapse = setTimeout(end, this.#longestMs);
    return { readers: 0, ended, end };
  }
}

export const unhindered: Travel = (trip) => trip();
