import { layoutError, quote } from '../errors.js';

export const MAX_SIDE = 100;

/** Throws unless rows of text fill a board. `stray` finds a symbol that is not `allowed`. */
export function checkRows(rows: readonly string[], stray: RegExp, allowed: string): void {
  const columns = rows[0]?.length;
  if (!columns || Math.max(rows.length, columns) > MAX_SIDE) {
    throw layoutError(
      `A board has 1 to ${MAX_SIDE} rows and columns, not ${rows.length} by ${columns ?? 0}.`,
    );
  }
  rows.forEach((row, above) => {
    const found = stray.exec(row);
    if (found) {
      const advice = /[\\|]/.test(found[0]) ? 'Put / between rows' : `Use ${allowed}`;
      throw layoutError(
        `Row ${above + 1}, column ${found.index + 1} has ${quote(found[0])}. ${advice}.`,
      );
    }
    if (row.length !== columns) {
      throw layoutError(`Row ${above + 1} has ${row.length} cells, but row 1 has ${columns}.`);
    }
  });
}
