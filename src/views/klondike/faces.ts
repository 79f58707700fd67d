// A card is 100 by 140, with the origin at its centre, so that half a turn gives the lower half.

import { ACE, KING, rankOf, suitOf, type Card } from '../../engine/klondike/cards.js';
import { COURTS } from './courts.js';

/** About 20 across, from their centres. All steps are relative, so scaling the numbers scales them. */
const SUITS = [
  'm-1 3c-3 6-9.5 4-9.5-1 0-4 4-6 7-4-4-4-1-8.5 3.5-8.5s7.5 4.5 3.5 8.5c3-2 7 0 7 4 0 5-6.5 7-9.5 1q0 5 3 7h-8q3-2 3-7z',
  'm0-11q3.5 6 8.5 11-5 5-8.5 11-3.5-6-8.5-11 5-5 8.5-11z',
  'm0-11c3 5 9.5 8 9.5 13s-6 6-8.5 2q0 4 3 6h-8q3-2 3-6c-2.5 4-8.5 3-8.5-2s6.5-8 9.5-13z',
  'm0 10c-3-5-10-8-10-14s8-8 10-2c2-6 10-4 10 2s-7 9-10 14z',
];

/** Strokes 17 high, from the ace up. They look the same whatever fonts the reader has. */
const RANKS = [
  'M0 17 6 0l6 17M2 12h8',
  'M.5 4C1-1.5 11-1.5 11 4.5 11 9 1 12 .5 17H11',
  'M1 0h9.5L5 6.5c8 0 8 10.5 0 10.5q-3.5 0-5-3',
  'M9 17V0L0 12h12',
  'M10 0H2L1 7.5C14 3 14 17 5 17q-3 0-4.5-2.5',
  'M8 0Q0 4 0 11.5a1 1 0 0 0 11 0 1 1 0 0 0-11 0',
  'M0 0h11L4 17',
  'M1 3.8a4.5 3.8 0 0 0 9 0 4.5 3.8 0 0 0-9 0M0 12.3a5.5 4.7 0 0 0 11 0 5.5 4.7 0 0 0-11 0',
  'M3 17q8-4 8-11.5a1 1 0 0 0-11 0 1 1 0 0 0 11 0',
  'm-1 2 2-2v17M6 4.5a1 1 0 0 1 9 0v8a1 1 0 0 1-9 0z',
  'M5 0h5v12.5a1 1 0 0 1-9 0',
  'M0 6a1 1 0 0 1 12 0v5a1 1 0 0 1-12 0zm7 6 6 6',
  'M1 0v17M11 0 1 10m3.5-3 7 10',
];

/** From the two to the ten: the heights of the pairs of pips, and of the single ones between them. */
const PIPS: [pairs: number[], singles: number[]][] = [
  [[], [-39, 39]],
  [[], [-39, 0, 39]],
  [[-39, 39], []],
  [[-39, 39], [0]],
  [[-39, 0, 39], []],
  [[-39, 0, 39], [-20]],
  [
    [-39, 0, 39],
    [-20, 20],
  ],
  [[-39, -13, 13, 39], [0]],
  [
    [-39, -13, 13, 39],
    [-26, 26],
  ],
];

const VIEW_BOX = '-50 -70 100 140';
const REDEAL_SIGN = 'M16-12A20 20 0 1 0 20 2M18-25v14H4';
const SPENT_SIGN = 'm-14-14 28 28m0-28-28 28';

/** The outlines that have been scaled so far, by suit and size. */
const scaledSuits: Record<number, string>[] = SUITS.map(() => ({}));

/** A suit's outline at a point. A negative size stands it on its head. */
function suitPath(card: Card, x: number, y: number, size: number): string {
  const suit = suitOf(card);
  scaledSuits[suit][size] ??= SUITS[suit].replace(
    /-?[\d.]+/g,
    (step) => ` ${Math.round(+step * size * 100) / 100}`,
  );
  return `M${x} ${y}${scaledSuits[suit][size]}`;
}

function pipsPath(card: Card): string {
  if (rankOf(card) === ACE) return suitPath(card, 0, 0, 2.4);
  const [pairs, singles] = PIPS[rankOf(card) - 2];
  const pip = (x: number, y: number): string => suitPath(card, x, y, y > 0 ? -0.95 : 0.95);
  return [...pairs.map((y) => pip(-17.5, y) + pip(17.5, y)), ...singles.map((y) => pip(0, y))].join(
    '',
  );
}

function shape(tag: string, attributes: Record<string, string>, children: Node[] = []): Node {
  const element = document.createElementNS('http://www.w3.org/2000/svg', tag);
  for (const name in attributes) element.setAttribute(name, attributes[name]);
  element.append(...children);
  return element;
}

const path = (name: string, outline: string): Node => shape('path', { class: name, d: outline });

const drawing = (shapes: Node[]): Node =>
  shape('svg', { viewBox: VIEW_BOX, 'aria-hidden': 'true' }, shapes);

/**
 * A browser that forces a dark theme darkens the paper, but lightens the ink only of a drawing that is
 * as small as an icon. So a face hangs out of one that is a pixel wide. A card is 1em wide.
 */
const face = (shapes: Node[]): Node =>
  shape('svg', { width: '1', height: '1', 'aria-hidden': 'true' }, [
    shape('svg', { viewBox: VIEW_BOX, width: '1em', height: '1.4em' }, shapes),
  ]);

const courts: Node[] = [];

/** The upper half of a court card has a dozen layers, so it is drawn once and copied. */
function courtHalf(rank: number): Node {
  courts[rank] ??= shape(
    'g',
    { class: 'court' },
    COURTS[KING - rank].map((layer) => path(...layer)),
  );
  return courts[rank].cloneNode(true);
}

/** Styles choose between what is `fine`, for large cards, and what is `bold`, for small ones. */
export function renderFace(card: Card): Node {
  const rank = rankOf(card);
  const isCourt = KING - rank in COURTS;
  const half = (): Node[] => [...(isCourt ? [courtHalf(rank)] : []), path('rank', RANKS[rank - 1])];
  const besideRanks = suitPath(card, -37.5, -35, 0.68) + suitPath(card, 37.5, 34.4, -0.68);
  return face([
    // The halves overlap a little, so that no seam shows.
    shape('g', { class: 'fine', transform: 'rotate(180 0 -.3)' }, half()),
    ...half(),
    path('fine', besideRanks + (isCourt ? '' : pipsPath(card))),
    path('corner', suitPath(card, 0, 0, 1)),
    ...(rank === ACE ? [shape('circle', { class: 'fine wreath', r: '35' })] : []),
    ...(isCourt ? [] : [path('bold', suitPath(card, 0, 22, 3.4))]),
  ]);
}

/** What an empty pile shows: the rank that starts it, or whether the stock can be had again. */
export function renderSlotSign(kind: string, canRedeal: boolean): Node | null {
  if (kind === 'stock') return drawing([path('sign', canRedeal ? REDEAL_SIGN : SPENT_SIGN)]);
  if (kind === 'waste') return null;
  return drawing([path('sign letter', RANKS[(kind === 'column' ? KING : ACE) - 1])]);
}
