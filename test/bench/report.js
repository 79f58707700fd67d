/** The value that the given share of the values, from 0 to 1, does not exceed. */
export function quantile(values, share) {
  const sorted = values.toSorted((a, b) => a - b);
  return sorted[Math.min(sorted.length - 1, Math.floor(share * sorted.length))];
}

export const median = (values) => quantile(values, 0.5);
export const mean = (values) => values.reduce((sum, value) => sum + value, 0) / values.length;

/** The milliseconds that a call takes, and what it returned. */
export function timed(work) {
  const start = performance.now();
  const value = work();
  return { ms: performance.now() - start, value };
}

/** A number to three significant digits. */
export const figure = (value) => Number(value.toPrecision(3)).toLocaleString('en');

/** Prints rows of `[what, measured, target, peer]` as a Markdown table. */
export function report(title, rows) {
  const line = (cells) => `| ${[0, 1, 2, 3].map((i) => cells[i] ?? '').join(' | ')} |`;
  const head = [['Figure', 'Measured', 'Target', 'Peer'], Array(4).fill('---')];
  console.log(`\n## ${title}\n\n${[...head, ...rows].map(line).join('\n')}`);
}
