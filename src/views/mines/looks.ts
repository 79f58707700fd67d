import type { Cell } from '../../engine/mines/grid.js';
import { COVERED, FLAG, MARK, MINE, type MinesState } from '../../engine/mines/state.js';
import { FLAG_PICTURE, MINE_PICTURE, WRONG_FLAG_PICTURE, type Picture } from './art.js';

/** How a cell is drawn and named. */
export interface Look {
  /** Its part tokens, which are also its classes. */
  readonly tokens: string;
  /** The message key of its name. A number is its own name. */
  readonly name?: string;
  readonly content?: string | Picture;
}

const EXPLODED = 'X';
const WRONG_FLAG = 'W';

export const LOOKS: Readonly<Record<string, Look>> = {
  [COVERED]: { tokens: 'covered', name: 'mines.covered' },
  [FLAG]: { tokens: 'covered flag', name: 'mines.flag', content: FLAG_PICTURE },
  [WRONG_FLAG]: { tokens: 'covered flag wrong', name: 'mines.wrong', content: WRONG_FLAG_PICTURE },
  [MARK]: { tokens: 'covered mark', name: 'mines.mark', content: '?' },
  [MINE]: { tokens: 'mine', name: 'mines.mine', content: MINE_PICTURE },
  [EXPLODED]: { tokens: 'mine exploded', name: 'mines.exploded', content: MINE_PICTURE },
  0: { tokens: 'open count-0', name: 'mines.empty' },
  ...Object.fromEntries(
    [...'12345678'].map((digit) => [digit, { tokens: `open count-${digit}`, content: digit }]),
  ),
};

/** A position as rows of keys to `LOOKS`: its view, with the player's mistakes told apart. */
export function symbolsOf({ view, exploded, wrongFlags }: MinesState): string[] {
  const rows = [...view];
  const put = ({ row, column }: Cell, symbol: string): void => {
    rows[row - 1] = rows[row - 1].slice(0, column - 1) + symbol + rows[row - 1].slice(column);
  };
  for (const cell of exploded) put(cell, EXPLODED);
  for (const cell of wrongFlags) put(cell, WRONG_FLAG);
  return rows;
}

/** Only a certainty reads as 0 or 100. */
export function percentOf(chance: number): number {
  const percent = Math.round(chance * 100);
  return chance % 1 ? Math.min(Math.max(percent, 1), 99) : percent;
}
