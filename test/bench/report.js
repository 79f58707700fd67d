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

/** Prints rows of `[what, measured, peer]` as a Markdown table. */
export function report(title, rows) {
  const names = ['Figure', 'Measured', ...(rows.some(([, , peer]) => peer) ? ['Peer'] : [])];
  const line = (cells) => `| ${names.map((_, i) => cells[i] ?? '').join(' | ')} |`;
  const head = [names, names.map(() => '---')];
  console.log(`\n## ${title}\n\n${[...head, ...rows].map(line).join('\n')}`);
}
