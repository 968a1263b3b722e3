export const shown = (value: number) => Number(value.toPrecision(3)).toLocaleString('en-US');

/** Prints the median of each figure over the runs, with its range. */
export function printFigures(title: string, runs: Record<string, number>[]) {
  console.log(`\n${title}`);
  for (const name of Object.keys(runs[0]!)) {
    const values = runs.map((one) => one[name]!).toSorted((one, other) => one - other);
    const spread = values.length > 1 ? ` (${shown(values[0]!)} to ${shown(values.at(-1)!)})` : '';
    console.log(`  ${name}: ${shown(values[Math.floor(values.length / 2)]!)}${spread}`);
  }
}
