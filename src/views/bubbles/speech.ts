// The game in words, for a screen reader.

import {
  BOMB,
  cellAt,
  colorAt,
  EMPTY,
  groupAt,
  isShort,
  neighbors,
  rowColors,
  type Board,
  type Cell,
} from '../../engine/bubbles/board.js';
import { bubbleAt, type Bubble } from '../../engine/bubbles/geometry.js';
import type { BubbleEffect, BubblePosition, Pop } from '../../engine/bubbles/position.js';
import type { Mark } from '../../engine/marks.js';
import type { Text, Values } from '../../locales/wording.js';
import { bubblesMessages } from './messages.js';
import { isLastMiss, isPlacing, type BubbleScene } from './scene.js';

export type BubbleText = Text<typeof bubblesMessages>;

/** So many cells of one colour, or so many free ones. */
type Tally = [color: number, count: number];

const COLOR_NAMES = [
  'bubbles.color0',
  'bubbles.color1',
  'bubbles.color2',
  'bubbles.color3',
  'bubbles.color4',
  'bubbles.color5',
  'bubbles.color6',
  'bubbles.color7',
  'bubbles.stone',
  'bubbles.bomb',
  'bubbles.rainbow',
] as const;

export const together = (...sentences: string[]): string => sentences.filter(Boolean).join(' ');

export const colorName = (text: BubbleText, color: number): string =>
  text(color === EMPTY ? 'bubbles.free' : COLOR_NAMES[color]);

/** What a message about a cell may name: its row, its column and its colour. */
export const cellValues = (text: BubbleText, bubble: Bubble): Values => ({
  ...bubble,
  color: colorName(text, bubble.color),
});

function listTallies(text: BubbleText, tallies: readonly Tally[]): string {
  return tallies
    .map(([color, count]) => text('bubbles.several', { count, color: colorName(text, color) }))
    .join(', ');
}

function groupsBeside(board: Board, cell: Cell): Tally[] {
  const groups: Cell[][] = [];
  for (const other of neighbors(board, cell)) {
    const isNew = !groups.some((group) => group.includes(other));
    if (isNew && colorAt(board, other) !== EMPTY) groups.push(groupAt(board, other));
  }
  return groups.map((group) => [colorAt(board, group[0]), group.length]);
}

/** The cell that is aimed at, and the groups that it touches. */
export function describeAim(scene: BubbleScene, cell: Cell): string {
  const text = scene.wording(bubblesMessages);
  const { board } = scene.position;
  const bubble = bubbleAt(board, cell);
  const groups = bubble.color === EMPTY ? listTallies(text, groupsBeside(board, cell)) : '';
  return together(
    text(isPlacing(scene) ? 'bubbles.cell' : 'bubbles.aim', cellValues(text, bubble)),
    groups && text('bubbles.touches', { groups }),
  );
}

/** A row from left to right, with like neighbours counted together. */
export function describeRow(text: BubbleText, board: Board, row: number): string {
  const runs: Tally[] = [];
  for (const color of rowColors(board, row)) {
    const last = runs.at(-1);
    if (last?.[0] === color) last[1]++;
    else runs.push([color, 1]);
  }
  return text(isShort(board, row) ? 'bubbles.shortRow' : 'bubbles.row', {
    row: row + 1,
    cells: listTallies(text, runs),
  });
}

/** Each of an author's rings and labels, with what its cell holds. */
export function describeMarks(text: BubbleText, board: Board, marks: readonly Mark[]): string {
  return together(
    ...marks.flatMap(({ target, isRinged, label }) => {
      const [row, column] = target.split(',').map(Number);
      const values = cellValues(text, bubbleAt(board, cellAt(row - 1, column - 1)));
      return [
        isRinged ? text('bubbles.ringed', values) : '',
        label ? text('bubbles.labelled', { ...values, label }) : '',
      ];
    }),
  );
}

function describeLoaded(text: BubbleText, { current, next }: BubblePosition): string {
  return text('bubbles.loaded', { current: colorName(text, current), next: colorName(text, next) });
}

const describeShotsLeft = (text: BubbleText, { shotsLeft }: BubbleScene): string =>
  shotsLeft ? text('bubbles.shotsToGo', { count: shotsLeft }) : '';

/** All that a sighted player takes from the deck, the counters and the danger line. */
export function describeLauncher(scene: BubbleScene): string {
  const text = scene.wording(bubblesMessages);
  const { position, missesLeft, rating } = scene;
  const { height, ceiling, rows } = position.board;
  return together(
    describeLoaded(text, position),
    isPlacing(scene) ? '' : text('bubbles.room', { count: height - ceiling - rows.length }),
    missesLeft ? text('bubbles.misses', { count: missesLeft }) : '',
    describeShotsLeft(text, scene),
    rating ? text('bubbles.againstPar', { shots: position.turns, par: rating.par }) : '',
    position.hasGoal ? '' : text('bubbles.score', { score: position.score }),
  );
}

/** Empty unless the next miss brings the bubbles down. */
export function describeWarning(scene: BubbleScene): string {
  const text = scene.wording(bubblesMessages);
  return isLastMiss(scene) ? text('bubbles.misses', { count: 1 }) : '';
}

export function describeClearing(text: BubbleText, { popped, blasted, dropped }: Pop): string {
  const bombs = blasted.filter(({ color }) => color === BOMB).length;
  return together(
    bombs ? text('bubbles.bombs', { count: bombs }) : '',
    text('bubbles.popped', { count: popped.length + blasted.length - bombs }),
    dropped.length ? text('bubbles.dropped', { count: dropped.length }) : '',
  );
}

function describeEffect(text: BubbleText, effect: BubbleEffect, score: number): string {
  switch (effect.kind) {
    case 'place':
      return text('bubbles.cell', cellValues(text, effect.bubble));
    case 'pop':
      return together(describeClearing(text, effect), text('bubbles.score', { score }));
    case 'ceiling':
      return text('bubbles.ceiling');
    case 'row':
      return text('bubbles.newRow');
    default:
      return '';
  }
}

/** What a move did, and what is loaded now. */
export function describeMove(scene: BubbleScene, effects: readonly BubbleEffect[]): string {
  const text = scene.wording(bubblesMessages);
  const { position } = scene;
  const { outcome, hasGoal, score } = position;
  const kinds = effects.map(({ kind }) => kind);
  // Where nothing can be won, the score is what the game comes to.
  const isScoreDue = outcome && !hasGoal && !kinds.includes('pop');
  return together(
    ...effects.map((effect) => describeEffect(text, effect, score)),
    describeWarning(scene),
    isScoreDue ? text('bubbles.score', { score }) : '',
    outcome || kinds.includes('swap') ? '' : describeShotsLeft(text, scene),
    outcome ? '' : describeLoaded(text, position),
  );
}
