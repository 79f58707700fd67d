import type { Palette } from '../../boards/palette.js';
import { SIGNS } from '../../boards/signs.js';

const MINE = { name: 'Mine', look: 'mine', face: SIGNS.mine };
const FLAG = { sign: 'F', look: 'tile flag', face: SIGNS.flag };
const COVERED = { name: 'Covered', look: 'tile' };
const DIGITS = [...'012345678'];

const MINE_LAYOUT: Palette = {
  game: 'mine-field',
  verb: 'open',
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
  game: 'mine-field',
  verb: 'open',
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

/** A mine diagram holds either what a player sees or a game's layout, and its text tells which. */
export function paletteFor(isDiagram: boolean, layout: string): Palette {
  const isLayout = /[x.ot]/i.test(layout) && !/[#?]/.test(layout);
  return isDiagram && !isLayout ? MINE_VIEW : MINE_LAYOUT;
}
