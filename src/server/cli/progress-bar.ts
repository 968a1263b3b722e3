const WIDTH = 30;

/** Redraws one line on a terminal. Elsewhere it prints a line for each new label. */
export function progressBar(): (fraction: number, label: string) => void {
  let lastLabel = '';
  return (fraction, label) => {
    const filled = Math.round(fraction * WIDTH);
    const line = `[${'#'.repeat(filled).padEnd(WIDTH, '.')}] ${Math.round(fraction * 100)}% ${label}`;
    if (process.stdout.isTTY) process.stdout.write(`\r\x1b[K${line}${fraction === 1 ? '\n' : ''}`);
    else if (label !== lastLabel) console.log(line);
    lastLabel = label;
  };
}
