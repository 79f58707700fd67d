import type { Paint, Palette } from '../../boards/palette.js';
import { SIGNS } from '../../boards/signs.js';

const COLORS: readonly Paint[] = [
  ['Blue', '●'],
  ['Green', '■'],
  ['Yellow', '★'],
  ['Orange', '▲'],
  ['Red', '♥\ufe0e'],
  ['Violet', '◆'],
  ['Black', '✚'],
  ['White', '○'],
].map(([name, face], color) => ({ sign: `${color}`, name, look: `bubble color-${color}`, face }));

export const BUBBLES: Palette = {
  game: 'bubble-grid',
  verb: 'place',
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
