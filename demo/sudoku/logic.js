// Solves a Sudoku as a person does, one reason at a time. It never guesses, so a puzzle that it
// finishes has one solution. Cells count from 0 to 80, row by row, and the digit 0 is an empty cell.

/** @typedef {{ kind: 'box' | 'row' | 'column', number: number, cells: number[] }} Unit */
/** @typedef {number[][]} Candidates The digits that each cell may still take. */
/** @typedef {{ name: string, cell: number, digit: number, unit?: Unit }} Single */
/**
 * A reason, found in `unit`, to strike the digits `struck` from the candidates of `cells`.
 * @typedef {{ name: string, grade: number, unit: Unit, other?: Unit, digits: number[],
 *   struck: number[], cells: number[] }} Strike
 */

export const DIGITS = [1, 2, 3, 4, 5, 6, 7, 8, 9];
export const CELLS = [...Array(81).keys()];

/** @param {number} cell */
export function placeOf(cell) {
  const [row, column] = [Math.floor(cell / 9), cell % 9];
  return { row: row + 1, column: column + 1, box: row - (row % 3) + Math.floor(column / 3) + 1 };
}

/** @type {Unit[]} */
const UNITS = /** @type {const} */ (['box', 'row', 'column']).flatMap((kind) =>
  DIGITS.map((number) => ({
    kind,
    number,
    cells: CELLS.filter((c) => placeOf(c)[kind] === number),
  })),
);
const UNITS_OF = CELLS.map((cell) => UNITS.filter(({ cells }) => cells.includes(cell)));

/** For each cell, the twenty others in its box, row and column. */
export const PEERS = UNITS_OF.map((units, cell) =>
  CELLS.filter((other) => other !== cell && units.some(({ cells }) => cells.includes(other))),
);

/** @type {(digits: number[], cell: number) => boolean} */
export const clashes = (digits, cell) =>
  digits[cell] > 0 && PEERS[cell].some((peer) => digits[peer] === digits[cell]);

/** The digits that none of a cell's peers has. @param {number[]} digits @param {number} cell */
export function freeDigits(digits, cell) {
  let taken = 0; // One bit for each digit, since dealing asks this many thousands of times.
  for (const peer of PEERS[cell]) taken |= 1 << digits[peer];
  return DIGITS.filter((digit) => !(taken & (1 << digit)));
}

/** @type {(candidates: Candidates, unit: Unit, digit: number) => number[]} */
const placesFor = (candidates, { cells }, digit) =>
  cells.filter((cell) => candidates[cell].includes(digit));

/** @param {Candidates} candidates @returns {Single | undefined} */
function findSingle(candidates) {
  for (const unit of UNITS) {
    const counts = [0, 0, 0, 0, 0, 0, 0, 0, 0, 0];
    for (const cell of unit.cells) for (const digit of candidates[cell]) counts[digit]++;
    const digit = counts.indexOf(1);
    if (digit < 0) continue;
    return { name: 'onlyPlace', cell: placesFor(candidates, unit, digit)[0], digit, unit };
  }
  const cell = candidates.findIndex(({ length }) => length === 1);
  return cell < 0 ? undefined : { name: 'onlyDigit', cell, digit: candidates[cell][0] };
}

/** @param {number[]} list */
const isPair = (list) => list.length === 2;
/** @type {(one: number[], other: number[]) => boolean} */
const areSame = (one, other) => one.length === other.length && one.every((x, i) => x === other[i]);

/** Finds locked digits (grade 1), then pairs (grade 2). @param {Candidates} candidates */
function* findStrikes(candidates) {
  for (const unit of UNITS) {
    for (const digit of DIGITS) {
      const places = placesFor(candidates, unit, digit);
      const holdsAll = (/** @type {Unit} */ { cells }) => places.every((c) => cells.includes(c));
      const other = UNITS_OF[places[0]]?.find((each) => each !== unit && holdsAll(each));
      const cells = other?.cells.filter((cell) => !places.includes(cell));
      if (cells)
        yield { name: 'locked', grade: 1, unit, other, digits: [digit], struck: [digit], cells };
    }
  }
  for (const unit of UNITS) {
    for (const digits of unit.cells.map((cell) => candidates[cell]).filter(isPair)) {
      const cells = unit.cells.filter((cell) => !areSame(candidates[cell], digits));
      if (cells.length === 7)
        yield { name: 'nakedPair', grade: 2, unit, digits, struck: digits, cells };
    }
    const places = DIGITS.map((digit) => placesFor(candidates, unit, digit));
    for (const cells of places.filter(isPair)) {
      const digits = DIGITS.filter((digit) => areSame(places[digit - 1], cells));
      const struck = DIGITS.filter((digit) => !digits.includes(digit));
      if (isPair(digits)) yield { name: 'hiddenPair', grade: 2, unit, digits, struck, cells };
    }
  }
}

/**
 * Yields each digit that can be found, with the strikes that were made since the one before.
 * @param {number[]} digits @param {(strike: Strike) => boolean} mayUse
 * @returns {Generator<Single & { strikes: Strike[] }, undefined>}
 */
function* deduce(digits, mayUse) {
  const candidates = digits.map((digit, cell) => (digit ? [] : freeDigits(digits, cell)));
  /** @type {(cells: number[], struck: number[]) => void} */
  const strike = (cells, struck) => {
    for (const cell of cells)
      if (candidates[cell].length)
        candidates[cell] = candidates[cell].filter((each) => !struck.includes(each));
  };
  const findUsefulStrike = () => {
    for (const found of findStrikes(candidates)) {
      const isUseful = found.cells.some((c) => found.struck.some((d) => candidates[c].includes(d)));
      if (isUseful && mayUse(found)) return found;
    }
  };
  for (;;) {
    const strikes = [];
    let single;
    while (!(single = findSingle(candidates))) {
      const found = findUsefulStrike();
      if (!found) return;
      strike(found.cells, found.struck);
      strikes.push(found);
    }
    candidates[single.cell] = [];
    strike(PEERS[single.cell], [single.digit]);
    yield { ...single, strikes };
  }
}

/** The solution, or `null` if techniques up to `grade` do not reach it. @param {number[]} givens */
export function solve(givens, grade = 2) {
  const digits = [...givens];
  for (const { cell, digit } of deduce(givens, (each) => each.grade <= grade)) digits[cell] = digit;
  return digits.includes(0) ? null : digits;
}

/** The next digit to find, with only the strikes that it depends on. @param {number[]} digits */
export function nextStep(digits) {
  let [step] = deduce(digits, () => true);
  for (const spare of step?.strikes.map((strike) => JSON.stringify(strike)) ?? []) {
    const others = step.strikes
      .map((each) => JSON.stringify(each))
      .filter((each) => each !== spare);
    const [shorter] = deduce(digits, (strike) => others.includes(JSON.stringify(strike)));
    step = shorter ?? step;
  }
  return step;
}
