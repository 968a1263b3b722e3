import { createHash, randomUUID } from 'node:crypto';

// Journeys and the fault run set no seed, because they may meet the data of an earlier run.
let seed: string = randomUUID();
let draws = 0;

export function seedWith(text: string) {
  [seed, draws] = [text, 0];
}

/** A whole number from `least` up to, but not including, `limit`. */
export function drawInt(least: number, limit: number) {
  const hash = createHash('sha256').update(`${seed} ${(draws += 1)}`);
  return least + (hash.digest().readUIntBE(0, 6) % (limit - least));
}
