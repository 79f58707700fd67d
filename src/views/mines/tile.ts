import type { Mark } from '../../engine/marks.js';
import type { Cell } from '../../engine/mines/grid.js';
import { drawPicture, MINE_PICTURE } from './art.js';
import { LOOKS } from './looks.js';
import type { Role } from './scene.js';

/** One cell on the page. */
export interface Tile extends Cell {
  readonly element: HTMLElement;
  /** What it shows, as a key to `LOOKS`. */
  symbol: string;
  /** Its chance of a mine, while odds are shown. */
  percent?: number;
  role?: Role;
  /** The author's ring and label. */
  authorMark?: Mark;
}

/** Gives a tile's element its classes, its part tokens and its content. */
export function paint({ element, row, column, symbol, percent, role, authorMark }: Tile): void {
  let { tokens, content } = LOOKS[symbol];
  if (role === 'deduced') content ??= MINE_PICTURE;
  if (percent !== undefined) {
    tokens += ' odds';
    content ??= `${percent}`;
    element.style.setProperty('--_percent', `${percent}`);
  }
  if (role) tokens += ` ${role}`;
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
