import type { Mark } from '../../engine/marks.js';
import { COVERED, FLAG, MARK, MINE } from '../../engine/mines/symbols.js';
import type { Text } from '../../locales/wording.js';
import type { cellMessages } from './cell-messages.js';
import { EXPLODED, WRONG_FLAG } from './looks.js';

/** A number is its own name. */
const NAMES: Readonly<Record<string, keyof typeof cellMessages | undefined>> = {
  [COVERED]: 'mines.covered',
  [FLAG]: 'mines.flag',
  [WRONG_FLAG]: 'mines.wrong',
  [MARK]: 'mines.mark',
  [MINE]: 'mines.mine',
  [EXPLODED]: 'mines.exploded',
  0: 'mines.empty',
};

/** What a key to `LOOKS` is called. */
export function nameOf(symbol: string, text: Text<typeof cellMessages>): string {
  const key = NAMES[symbol];
  return key ? text(key) : symbol;
}

/** Adds an author's ring and label to the name of a cell. */
export function nameMarked(
  name: string,
  { isRinged, label }: Mark,
  text: Text<typeof cellMessages>,
): string {
  const content = isRinged ? text('mines.ringed', { content: name }) : name;
  return label ? text('mines.labelled', { content, label }) : content;
}
