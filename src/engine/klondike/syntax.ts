import type { RowSyntax } from '../rules.js';
import { CARD } from './card-text.js';

const ROW_SIGNS = [
  // Two cards side by side, three run together, or one in a line without words.
  `(\\b${CARD.source}(\\W+|$)){2}|(${CARD.source}){3}`,
  `^(?!.*[a-z]{3}).*\\b${CARD.source}(?![a-z])`,
  // The name of a pile, where one can stand.
  `(^|;|\\b${CARD.source}) *(stock|w(aste)?|(t|column|f(oundations?)?) ?\\d?) ?:`,
  // Only the signs that part cards and levels.
  '^[\\s|/,;]+$',
];

export const SYNTAX: RowSyntax = { rowSign: new RegExp(ROW_SIGNS.join('|'), 'i') };
