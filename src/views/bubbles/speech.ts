// The game in words, for a screen reader.

import {
  BOMB,
  cellAt,
  colorAt,
  EMPTY,
  groupAt,
  groupNumbers,
  isShort,
  neighbors,
  paint,
  RAINBOW,
  rowColors,
  STONE,
  type Board,
  type Cell,
} from '../../engine/bubbles/board.js';
import { bubbleAt, type Bubble } from '../../engine/bubbles/geometry.js';
import type { BubbleEffect, BubblePosition, Pop } from '../../engine/bubbles/position.js';
import type { Mark } from '../../engine/marks.js';
import type { Text, Values } from '../../locales/wording.js';
import { bubblesMessages } from './messages.js';
import { isLastMiss, isPlacing, type BubbleScene } from './scene.js';
import { SPECIALS } from './special-art.js';

export type BubbleText = Text<typeof bubblesMessages>;

/** So many cells of one colour, or so many free ones. */
type Tally = [color: number, count: number, group?: number];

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
    .map(([color, count, group]) => {
      const bubbles = text('bubbles.several', { count, color: colorName(text, color) });
      return group ? text('bubbles.inGroup', { bubbles, group }) : bubbles;
    })
    .join(', ');
}

/** A rainbow joins only the bubble that is played, so it counts once, and in no other group. */
function groupsBeside({ board, current }: BubblePosition, cell: Cell): Tally[] {
  const joined = groupAt(paint(board, [cell], current), cell).slice(1);
  const rainbows = joined.filter((member) => colorAt(board, member) === RAINBOW).length;
  const rows = board.rows.map((row) => row.map((color) => (color === RAINBOW ? EMPTY : color)));
  const counted = new Set<Cell>();
  const tallies: Tally[] = [];
  for (const other of neighbors(board, cell)) {
    const color = colorAt(board, other);
    if (color === EMPTY || counted.has(other)) continue;
    const group = joined.includes(other) ? joined : groupAt({ ...board, rows }, other);
    for (const member of group) counted.add(member);
    if (group === joined) tallies.push([current, group.length - rainbows], [RAINBOW, rainbows]);
    else tallies.push([color, group.length]);
  }
  return tallies.filter(([, count]) => count);
}

/** The cell that is aimed at, and the groups that it touches. */
export function describeAim(scene: BubbleScene, cell: Cell): string {
  const text = scene.wording(bubblesMessages);
  const { board } = scene.position;
  const bubble = bubbleAt(board, cell);
  const groups =
    bubble.color === EMPTY ? listTallies(text, groupsBeside(scene.position, cell)) : '';
  return together(
    text(isPlacing(scene) ? 'bubbles.cell' : 'bubbles.aim', cellValues(text, bubble)),
    groups && text('bubbles.touches', { groups }),
  );
}

/** A row from left to right, with like neighbours counted together. */
export function describeRow(
  text: BubbleText,
  board: Board,
  row: number,
  showsGroups = false,
): string {
  const groups = showsGroups ? groupNumbers(board) : undefined;
  const runs: Tally[] = [];
  rowColors(board, row).forEach((color, column) => {
    const last = runs.at(-1);
    if (last?.[0] === color) last[1]++;
    else runs.push([color, 1, groups?.get(cellAt(row, column))]);
  });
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

/** What a special bubble does, on a board that has one kind, or one kind among stones. */
export function describeLesson(text: BubbleText, { rows }: Board): string {
  const kinds = SPECIALS.filter((_, index) => rows.some((row) => row.includes(STONE + index)));
  const isPlain = kinds.length === 1 || (kinds.length === 2 && kinds[0].name === 'stone');
  return isPlain ? text(`bubbles.about.${kinds.at(-1)!.name}`) : '';
}

/** How to go on from a finished game. It is empty in play and in a replay. */
export function describeWayOn({ position, replayed, offersNew, wording }: BubbleScene): string {
  if (!position.outcome || replayed) return '';
  return wording(bubblesMessages)(offersNew ? 'bubbles.pressNew' : 'bubbles.pressTab');
}

/** All that a sighted player takes from the deck, the counters and the note below the board. */
export function describeStanding(scene: BubbleScene): string {
  const text = scene.wording(bubblesMessages);
  const { position, missesLeft, rating } = scene;
  const { height, ceiling, rows } = position.board;
  if (position.outcome) return together(text('bubbles.over'), describeWayOn(scene));
  return together(
    describeLoaded(text, position),
    scene.settings.swap === 'on' ? '' : text('bubbles.noSwap'),
    isPlacing(scene) ? '' : text('bubbles.room', { count: height - ceiling - rows.length }),
    missesLeft ? text('bubbles.misses', { count: missesLeft }) : '',
    describeShotsLeft(text, scene),
    rating ? text('bubbles.againstPar', { shots: position.turns, par: rating.par }) : '',
    rating ? text('bubbles.starsInReach', rating) : '',
    position.hasGoal ? '' : text('bubbles.score', { score: position.score }),
    position.turns ? '' : describeLesson(text, position.board),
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
