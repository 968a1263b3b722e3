interface Target {
  readonly must: number;
  readonly goal: number;
}

/** Where the goal lies below the must, less is better. */
export const TARGETS = {
  ownTotal: { must: 10, goal: 20 },
  rollup: { must: 2, goal: 3.5 },
  detail: { must: 1.5, goal: 4 },
  search: { must: 30, goal: 100 },
  growth: { must: 2, goal: 1.25 },
  dashboardGrowth: { must: 4, goal: 1.5 },
  script: { must: 300, goal: 200 },
  memory: { must: 400, goal: 400 },
};

export const results: ({ name: string; value: number; holds: boolean } & Target)[] = [];

export const rounded = (value: number) => Number(value.toPrecision(3));

export function record(name: string, value: number, { must, goal }: Target, detail = '') {
  const reaches = (bound: number) => (goal > must ? value >= bound : value <= bound);
  results.push({ name, value: rounded(value), must, goal, holds: reaches(must) });
  const verdict = reaches(goal) ? 'goal' : reaches(must) ? 'holds' : 'MISS';
  console.log(`${verdict.padEnd(6)}${name}: ${rounded(value)}${detail && `  (${detail})`}`);
}
