// Grids from a spreadsheet: cells parted by tabs, commas or semicolons, where an empty one counts.

import type { GridSyntax } from './rules.js';
import { unwrap } from './text.js';

type Cells = readonly string[];

const isFilled = (cells: Cells): boolean => cells.some(Boolean);
const allAlike = (values: readonly unknown[]): boolean => new Set(values).size <= 1;
/** Which cells are empty, as in `x__x`. */
const patternOf = (cells: Cells): string => cells.map((cell) => (cell ? 'x' : '_')).join('');

/** No grid is this wide, and padding many rows to any width could fill the memory. */
const WIDEST = 200;

const cellsOf = (line: string): Cells => line.split(/[\t,;]/, WIDEST + 1).map(unwrap);

function isOfSheet(line: string): boolean {
  if (!/[\t,;]/.test(line)) return false;
  const cells = cellsOf(line);
  return cells.length <= WIDEST && cells.every((cell) => cell.length <= 1);
}

/** Whether the tabs only indent the rows or space them out, as a typist's do. */
function isSpacing(rows: readonly Cells[], hasBlanks: boolean, { stagger }: GridSyntax): boolean {
  const all = rows.map(patternOf);
  const hasHoles = !hasBlanks && all.some((pattern) => pattern.includes('x_'));
  const patterns = hasHoles ? all : all.filter((pattern) => pattern.includes('x'));
  const isBlock = allAlike(patterns.map(({ length }) => length));
  if (isBlock && !stagger && !allAlike(patterns)) return false;
  const gaps = patterns.flatMap((pattern) => pattern.split('x').slice(1, -1));
  return hasBlanks || (allAlike(gaps) && gaps.every(({ length }) => length <= 1));
}

/** A sheet is a rectangle, so each short row of a staggered grid has an empty cell to spare. */
function dropSpareCells(rows: readonly Cells[]): readonly Cells[] {
  for (const parity of [1, 0]) {
    for (const end of [-1, 0]) {
      const isShort = (row: number): boolean => row % 2 === parity;
      if (rows.some((cells, row) => isShort(row) && cells.at(end))) continue;
      return rows.map((cells, row) =>
        !isShort(row) ? cells : end ? cells.slice(0, end) : cells.slice(1),
      );
    }
  }
  return rows;
}

/** Where the author writes out blank cells, the columns with nothing at all are only margins. */
function dropMargins(rows: readonly Cells[]): readonly Cells[] {
  const first = rows.reduce((least, cells) => Math.min(least, cells.findIndex(Boolean)), Infinity);
  const last = rows.reduce((most, cells) => Math.max(most, cells.findLastIndex(Boolean)), 0);
  return rows.map((cells) => cells.slice(first, last + 1));
}

function readGrid(lines: string[], hasBlanks: boolean, grid: GridSyntax): string[] {
  let rows: readonly Cells[] = lines.map(cellsOf);
  if (!rows.some(isFilled)) return lines.map(() => '');
  if (!lines.some((line) => /[,;]/.test(line))) {
    if (isSpacing(rows, hasBlanks, grid)) return lines;
    // Editors trim the tabs at the end of a line.
    const width = rows.reduce((most, { length }) => Math.max(most, length), 0);

    rows = rows.map((cells) => [...cells, ...Array(width - cells.length).fill('')]);
  }
  if (hasBlanks) rows = dropMargins(rows);
  if (grid.stagger && allAlike(rows.map(({ length }) => length))) rows = dropSpareCells(rows);
  return rows.map((cells) => cells.map((cell) => cell || grid.blanks[0]).join(''));
}

/** Cuts a list wherever the answer to `test` changes. */
function runsOf(lines: readonly string[], test: (line: string) => boolean): string[][] {
  const runs: string[][] = [];
  let before;
  for (const line of lines) {
    const now = test(line);
    if (now === before) runs.at(-1)!.push(line);
    else runs.push([line]);
    before = now;
  }
  return runs;
}

/** Gives the same lines, with those from a spreadsheet rewritten as ordinary rows. */
export function* readSheets(lines: readonly string[], grid: GridSyntax): Generator<string> {
  const hasCells = (line: string): boolean => /[^\s,;"]/.test(line);
  const runs = runsOf(lines, isOfSheet);
  for (const [place, run] of runs.entries()) {
    if (!isOfSheet(run[0])) {
      yield* run;
      continue;
    }
    // An empty row parts two levels if blank cells are written out, or if it touches a title.
    const hasBlanks = [...grid.blanks].some((blank) => run.some((line) => line.includes(blank)));
    const start = runs[place - 1]?.at(-1)!.trim() ? Math.max(0, run.findIndex(hasCells)) : 0;
    const end = runs[place + 1]?.[0].trim() ? run.findLastIndex(hasCells) + 1 : run.length;
    const grids = hasBlanks
      ? runsOf(run, hasCells)
      : [run.slice(0, start), run.slice(start, end), run.slice(end)];
    for (const each of grids) yield* readGrid(each, hasBlanks, grid);
  }
}
