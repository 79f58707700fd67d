// Defines <sudoku-grid>: the rules, the view and the words.

import { defineGame } from 'pastimes/kit';
import { nextStep, placeOf } from './logic.js';
import { readMove, rules } from './rules.js';
import { styles } from './styles.js';
import { describeCell, View } from './view.js';

const messages = {
  rules:
    'Fill the grid so that each row, column and box holds the digits 1 to 9.\nPick a cell, then a digit. Turn on Pencil to note what a cell might be.\nEvery puzzle has one solution, and needs no guess. Hints count the boxes from the top left, row by row.',
  keys: 'Arrow keys: Pick a cell\n1 to 9: Enter a digit\nShift+1 to 9: Pencil a digit\nM: Turn the pencil on or off\nDelete: Erase',
  caption: 'Pick a cell, then a digit.',
  pad: 'Number pad',
  erase: 'Erase',
  pencil: 'Pencil',
  pencilOn: 'Pencil on.',
  pencilOff: 'Pencil off.',
  given: 'given',
  empty: 'empty',
  marks: 'pencil marks {marks}',
  clash: 'clashes',
  box: 'box {number}',
  row: 'row {number}',
  column: 'column {number}',
  left: 'Left',
  place: 'row {row}, column {column}',
  fixed: 'That digit is given. Pick another cell.',
  filled: 'Erase the digit before you pencil here.',
  risky: 'Move {number} put in a wrong digit.',
  wrong: 'The {digit} in {place} is wrong. Erase it.',
  onlyPlace: 'The only place for the {digit} of {unit} is {place}.',
  onlyDigit: 'Every digit but {digit} is ruled out in {place}.',
  locked: 'The {a} of {unit} must be in {other}, so the rest of {other} has no {a}.',
  nakedPair: 'Two cells of {unit} can only be {a} and {b}, so its other cells are neither.',
  hiddenPair: 'In {unit}, {a} and {b} fit only the same two cells, so nothing else goes there.',
};

defineGame({
  rules,
  title: 'Sudoku',
  View,
  styles,
  shape: { width: 440, ratio: 0.75 },
  messages,
  counters: ({ grade, digits }, text) => ({
    [text('setting.grade')]: text(`value.${grade}`),
    [text('left')]: digits.filter((digit) => !digit).length,
  }),
  describe: (move, position, text) => `${describeCell(position, readMove(move).cell, text)}.`,

  explain(move, { digits }, text) {
    const { verb, cell } = readMove(move);
    const place = text('place', placeOf(cell));
    if (verb === 'erase') return text('wrong', { digit: digits[cell], place });
    /** @param {import('./logic.js').Unit} [unit] */
    const named = (unit) => (unit ? text(unit.kind, { number: unit.number }) : '');
    const { name, digit, unit, strikes } = nextStep(digits);
    const reasons = strikes.map(({ name, unit, other, digits: [a, b] }) =>
      text(name, { a, b, unit: named(unit), other: named(other) }),
    );
    return [...reasons, text(name, { digit, place, unit: named(unit) })].join(' ');
  },
});
