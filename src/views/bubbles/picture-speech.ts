// A diagram in words, for a screen reader.

import { EMPTY } from '../../engine/bubbles/board.js';
import { bubbleAt } from '../../engine/bubbles/geometry.js';
import type { Wording } from '../../locales/wording.js';
import { bubblesMessages } from './messages.js';
import { pictureMessages } from './picture-messages.js';
import type { Picture } from './picture.js';
import { cellValues, colorName, describeMarks, describeRow, together } from './speech.js';

function describeDrawnMove({ board, color, landing, shot }: Picture, wording: Wording): string {
  if (landing === null) return '';
  const [text, own] = [wording(bubblesMessages), wording(pictureMessages)];
  const cell = cellValues(text, bubbleAt(board, landing));
  const loaded =
    color === EMPTY ? '' : own('bubbles.diagram.loaded', { color: colorName(text, color) });
  if (!shot) return together(loaded, own('bubbles.diagram.place', cell));

  const { angle, path } = shot;
  const side = angle < 0 ? 'left' : 'right';
  const bounces = path.length - 2;
  return together(
    loaded,
    own(`bubbles.diagram.${angle ? side : 'straight'}`, { degrees: Math.abs(angle) / 10 }),
    bounces ? own('bubbles.diagram.bounces', { count: bounces }) : '',
    text('bubbles.aim', cell),
  );
}

export function describePicture(picture: Picture, wording: Wording): string {
  const { board, marks } = picture;
  const [text, own] = [wording(bubblesMessages), wording(pictureMessages)];
  return together(
    own('bubbles.diagram.name'),
    board.rows.length ? '' : own('bubbles.diagram.empty'),
    ...board.rows.map((_, row) => describeRow(text, board, row)),
    describeMarks(text, board, marks),
    describeDrawnMove(picture, wording),
  );
}
