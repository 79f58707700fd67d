// The rules. A move is `put 5 3,4`, `mark 5 3,4` or `erase 3,4`, with the row before the column.

import { GameError } from 'pastimes/kit';
import { CELLS, clashes, DIGITS, freeDigits, nextStep, PEERS, placeOf, solve } from './logic.js';

/** @typedef {{ grade: string, givens: number[], digits: number[], marks: number[][] }} Position */

/** An easy puzzle needs singles alone, a medium one locked digits too, and a hard one pairs. */
const GRADES = ['easy', 'medium', 'hard'];
const FEWEST_GIVENS = [36, 24, 22];
const MOVE = /^(put [1-9]|mark [1-9]|erase) ([1-9]),([1-9])$/;

/** @type {(verb: string, cell: number) => string} */
export const moveAt = (verb, cell) => `${verb} ${placeOf(cell).row},${placeOf(cell).column}`;

/** Text that is no move gives an empty `verb`. @param {string | null} move */
export function readMove(move) {
  const [, action = '', row, column] = MOVE.exec(move ?? '') ?? [];
  const [verb, digit = 0] = action.split(' ');
  return { verb, digit: +digit, cell: (+row - 1) * 9 + (+column - 1) };
}

/**
 * Fills a grid at random, by backtracking.
 * @type {(digits: number[], random: import('pastimes/kit').KitRandom) => boolean}
 */
function fill(digits, random) {
  const cell = digits.indexOf(0);
  if (cell < 0) return true;
  for (const digit of random.shuffle(freeDigits(digits, cell))) {
    digits[cell] = digit;
    if (fill(digits, random)) return true;
  }
  digits[cell] = 0;
  return false;
}

/** @type {import('pastimes/kit').KitRules<Position, { grade: string }>} */
export const rules = {
  name: 'sudoku-grid',
  settings: { grade: { default: 'easy', choices: GRADES } },
  week: 'mon tue: grade=easy | wed thu sun: grade=medium | fri sat: grade=hard',

  // Empties opposite cells while the grade's techniques suffice, and starts again if easier ones do.
  *deal({ grade }, random) {
    const level = GRADES.indexOf(grade);
    for (;;) {
      let digits = CELLS.map(() => 0);
      fill(digits, random);
      for (const cell of random.shuffle(CELLS.slice(0, 41))) {
        const fewer = digits.map((digit, at) => (at === cell || at === 80 - cell ? 0 : digit));
        if (fewer.filter(Boolean).length >= FEWEST_GIVENS[level] && solve(fewer, level))
          digits = fewer;
        yield;
      }
      if (level === 0 || !solve(digits, level - 1)) return digits.join('').replaceAll('0', '.');
    }
  },

  start(layout) {
    const signs = layout.replace(/[\s/]/g, '');
    const [stray] = /[^\d.]/u.exec(signs) ?? [];
    if (stray)
      throw new GameError(`"${stray}" is no cell. Use 1 to 9, and . or 0 for an empty cell.`);
    if (signs.length !== 81)
      throw new GameError(`Write nine rows of nine cells, not ${signs.length} cells.`);
    const givens = [...signs].map((sign) => Number(sign) || 0);
    const twice = CELLS.find((cell) => clashes(givens, cell));
    if (twice !== undefined) {
      const { row, column } = placeOf(twice);
      throw new GameError(
        `The ${givens[twice]} in row ${row}, column ${column} clashes with another.`,
      );
    }
    const grade = GRADES.find((_, level) => solve(givens, level));
    if (grade) return { grade, givens, digits: givens, marks: CELLS.map(() => []) };
    throw new GameError(
      'This has no single solution that singles, locked digits and pairs can find.',
    );
  },

  apply(position, move) {
    const { givens, digits, marks } = position;
    const { verb, digit, cell } = readMove(move);
    if (!verb || givens[cell]) return null;
    if (verb === 'mark') {
      const toggled = DIGITS.filter((each) => marks[cell].includes(each) !== (each === digit));
      return digits[cell] ? null : { ...position, marks: marks.with(cell, toggled) };
    }
    if (digits[cell] === digit && !marks[cell].length) return null;
    // A digit rubs out the pencil marks that it rules out.
    const left = marks.map((each, at) =>
      PEERS[cell].includes(at) ? each.filter((mark) => mark !== digit) : each,
    );
    return { ...position, digits: digits.with(cell, digit), marks: left.with(cell, []) };
  },

  outcome: ({ digits }) =>
    digits.every((digit, at) => digit && !clashes(digits, at)) ? 'won' : null,

  hint({ givens, digits }) {
    const solution = solve(givens);
    const wrong = digits.findIndex((digit, cell) => digit && digit !== solution?.[cell]);
    if (wrong >= 0) return moveAt('erase', wrong);
    const { digit, cell } = nextStep(digits);
    return moveAt(`put ${digit}`, cell);
  },

  // A wrong digit can be erased, so no move is `losing`.
  judge({ givens }, move) {
    const { verb, digit, cell } = readMove(move);
    return verb === 'put' && digit !== solve(givens)?.[cell] ? 'risky' : 'good';
  },
};
