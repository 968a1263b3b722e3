// Replays simulated courts in time order. Each order is promised from those that had finished before it.

import { Dice } from '../src/server/demo/dice.ts';
import { HISTORY, learnedDays } from '../src/server/orders/orders/turnaround.ts';

const [COURTS, DAYS, CATALOG_DAYS] = [300, 250, 3];
const dice = new Dice(1);
const uniform = (): number => dice.between(1, 999_999) / 1e6;
const normal = (): number =>
  Math.sqrt(-2 * Math.log(uniform())) * Math.cos(2 * Math.PI * uniform());

const scores = { catalog: { near: 0, kept: 0 }, learned: { near: 0, kept: 0 } };
let count = 0;
for (let court = 0; court < COURTS; court += 1) {
  const [median, chance] = [2 * Math.exp(0.7 * normal()), uniform() ** 2];
  const orders: { doneOn: number; days: number }[] = [];
  for (let today = 0; today < DAYS; today += 1) {
    if (uniform() > chance) continue;
    const latest = orders
      .filter(({ doneOn }) => doneOn < today)
      .toSorted((one, other) => other.doneOn - one.doneOn)
      .slice(0, HISTORY.most);
    const promises = {
      catalog: CATALOG_DAYS,
      learned: learnedDays(latest.map(({ days }) => days)) ?? CATALOG_DAYS,
    };
    const days = Math.round(median * Math.exp(0.4 * normal()));
    orders.push({ doneOn: today + days, days });
    count += 1;
    for (const way of ['catalog', 'learned'] as const) {
      scores[way].near += Number(Math.abs(days - promises[way]) <= 1);
      scores[way].kept += Number(days <= promises[way]);
    }
  }
}

console.log(`${count} orders at ${COURTS} courts`);
for (const [way, { near, kept }] of Object.entries(scores))
  console.log(
    `${way}: ${(near / count).toFixed(3)} within a day, ${(kept / count).toFixed(3)} on or before the date`,
  );
