import type { Mark } from '../../engine/marks.js';
import type { Cell } from '../../engine/mines/grid.js';
import { drawPicture } from './art.js';
import { LOOKS } from './looks.js';
import type { HintSpot } from './scene.js';

/** One cell on the page. */
export interface Tile extends Cell {
  readonly element: HTMLElement;
  /** What it shows, as a key to `LOOKS`. */
  symbol: string;
  /** Its chance of a mine, while odds are shown. */
  percent?: number;
  hintMark?: HintSpot;
  /** The author's ring and label. */
  authorMark?: Mark;
}

/** Gives a tile's element its classes, its part tokens and its content. */
export function paint({ element, row, column, symbol, percent, hintMark, authorMark }: Tile): void {
  let { tokens, content } = LOOKS[symbol];
  content = hintMark?.content ?? content;
  if (percent !== undefined) {
    tokens += ' odds';
    content ??= `${percent}`;
    element.style.setProperty('--_percent', `${percent}`);
  }
  if (hintMark) tokens += ` ${hintMark.tokens}`;
  if (authorMark?.isRinged) tokens += ' ringed';
  if (authorMark?.label) {
    tokens += ' labelled';
    element.dataset.label = authorMark.label;
    element.style.setProperty('--_letters', `${[...authorMark.label].length}`);
  }
  element.className = tokens;
  element.setAttribute('part', `cell row-${row} column-${column} ${tokens}`);
  if (typeof content === 'object') element.replaceChildren(drawPicture(content));
  else if (content || element.firstChild) element.textContent = content ?? '';
}
