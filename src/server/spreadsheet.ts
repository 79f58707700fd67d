// A contest's entrants as a CSV file, for this server and for the WordPress plugin.

/** A spreadsheet would take text with any other start for a formula, a number or a date. An apostrophe keeps it text. */
const asText = (text: string): string => (/^\p{L}/u.test(text) ? text : `'${text}`);

export type Cell = string | number | Date;

/** As `2027-01-04 12:30 UTC`. */
export const momentText = (moment: number | Date): string =>
  `${new Date(moment).toISOString().slice(0, 16).replace('T', ' ')} UTC`;

function written(cell: Cell): string | number {
  if (cell instanceof Date) return momentText(cell);
  if (typeof cell === 'number' || !cell) return cell;
  // An address may start with a digit, and must be fit to mail as it stands.
  return `"${(/^\w\S*@/.test(cell) ? cell : asText(cell)).replaceAll('"', '""')}"`;
}

/** The mark at the start tells Excel that the file is UTF-8. */
export const csvOf = (rows: readonly (readonly Cell[])[]): string =>
  `\ufeff${rows.map((row) => `${row.map(written).join()}\r\n`).join('')}`;
