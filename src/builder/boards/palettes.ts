// What can be painted on each kind of grid.

import type { TemplateResult } from 'lit';
import type { GameTag } from '../games.js';
import { SIGNS } from './signs.js';

export interface Paint {
  /** Its symbol in layout text. */
  readonly sign: string;
  readonly name: string;
  /** The class that draws it, and the character or drawing on it. */
  readonly look: string;
  readonly face?: string | TemplateResult;
}

export interface Palette {
  /** The first is in hand at the start. */
  readonly paints: readonly Paint[];
  readonly blank: string;
  /** Other ways to write a sign. */
  readonly spellings: Readonly<Record<string, string | undefined>>;
  /** Whether long rows take turns with rows one shorter. */
  readonly isStaggered: boolean;
}

const MINE = { name: 'Mine', look: 'mine', face: SIGNS.mine };
const FLAG = { sign: 'F', look: 'tile flag', face: SIGNS.flag };
const COVERED = { name: 'Covered', look: 'tile' };
const DIGITS = [...'012345678'];

const MINE_LAYOUT: Palette = {
  paints: [
    { ...MINE, sign: 'x', look: 'tile mine' },
    { sign: 'o', name: 'Open', look: 'ground' },
    { ...FLAG, name: 'Flagged mine' },
    { sign: 'T', name: 'Target', look: 'tile target', face: SIGNS.target },
    { ...COVERED, sign: '.' },
  ],
  blank: '.',
  spellings: {
    ...Object.fromEntries(DIGITS.map((digit) => [digit, 'o'])),
    ...{ '*': 'x', X: 'x', O: 'o', f: 'F', t: 'T' },
  },
  isStaggered: false,
};

const MINE_VIEW: Palette = {
  paints: [
    { ...FLAG, name: 'Flag' },
    { ...COVERED, sign: '#' },
    { ...MINE, sign: '*', look: 'ground mine' },
    { sign: '?', name: 'Question', look: 'tile', face: '?' },
    ...DIGITS.map((sign) => ({
      sign,
      name: +sign ? sign : 'Blank',
      look: 'ground',
      face: +sign ? sign : '',
    })),
  ],
  blank: '#',
  spellings: { f: 'F' },
  isStaggered: false,
};

export const COLORS: readonly Paint[] = [
  ['Blue', '●'],
  ['Green', '■'],
  ['Yellow', '★'],
  ['Orange', '▲'],
  ['Red', '♥\ufe0e'],
  ['Violet', '◆'],
  ['Black', '✚'],
  ['White', '○'],
].map(([name, face], color) => ({ sign: `${color}`, name, look: `bubble color-${color}`, face }));

const BUBBLES: Palette = {
  paints: [
    ...COLORS,
    { sign: '=', name: 'Stone', look: 'bubble stone', face: '≡' },
    { sign: '@', name: 'Bomb', look: 'bubble bomb', face: SIGNS.mine },
    { sign: '?', name: 'Rainbow', look: 'bubble rainbow' },
    { sign: '.', name: 'Empty', look: 'bubble free' },
  ],
  blank: '.',
  spellings: { '-': '.' },
  isStaggered: true,
};

/** A mine diagram holds either what a player sees or a game's layout, and its text tells which. */
export function paletteFor(game: GameTag, isDiagram: boolean, layout: string): Palette {
  if (game === 'bubble-grid') return BUBBLES;
  const isLayout = /[x.ot]/i.test(layout) && !/[#?]/.test(layout);
  return isDiagram && !isLayout ? MINE_VIEW : MINE_LAYOUT;
}
