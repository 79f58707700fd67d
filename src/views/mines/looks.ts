import type { Cell } from '../../engine/mines/grid.js';
import type { MinesSnapshot } from '../../engine/mines/position.js';
import { COVERED, FLAG, MARK, MINE } from '../../engine/mines/symbols.js';
import { FLAG_PICTURE, MINE_PICTURE, WRONG_FLAG_PICTURE, type Picture } from './art.js';

/** How a cell is drawn. */
export interface Look {
  /** Its part tokens, which are also its classes. */
  readonly tokens: string;
  readonly content?: string | Picture;
}

export const EXPLODED = 'X';
export const WRONG_FLAG = 'W';

export const LOOKS: Readonly<Record<string, Look>> = {
  [COVERED]: { tokens: 'covered' },
  [FLAG]: { tokens: 'covered flag', content: FLAG_PICTURE },
  [WRONG_FLAG]: { tokens: 'covered flag wrong', content: WRONG_FLAG_PICTURE },
  [MARK]: { tokens: 'covered mark', content: '?' },
  [MINE]: { tokens: 'mine', content: MINE_PICTURE },
  [EXPLODED]: { tokens: 'mine exploded', content: MINE_PICTURE },
  0: { tokens: 'open count-0' },
  ...Object.fromEntries(
    [...'12345678'].map((digit) => [digit, { tokens: `open count-${digit}`, content: digit }]),
  ),
};

/** A position as rows of keys to `LOOKS`: its view, with the player's mistakes told apart. */
export function symbolsOf({ view, exploded, wrongFlags }: MinesSnapshot): string[] {
  const rows = [...view];
  const put = ({ row, column }: Cell, symbol: string): void => {
    rows[row - 1] = rows[row - 1].slice(0, column - 1) + symbol + rows[row - 1].slice(column);
  };
  for (const cell of exploded) put(cell, EXPLODED);
  for (const cell of wrongFlags) put(cell, WRONG_FLAG);
  return rows;
}
