// From an author's text to a picture.

import { cellAt, colorAt, EMPTY, type Board, type Cell } from '../../engine/bubbles/board.js';
import { MAX_ANGLE } from '../../engine/bubbles/geometry.js';
import { readLayout } from '../../engine/bubbles/layout.js';
import { readMove } from '../../engine/bubbles/moves.js';
import { MAX_SIZE, MIN_SIZE, SETTINGS } from '../../engine/bubbles/settings.js';
import { traceShot } from '../../engine/bubbles/shot.js';
import { attributeError, type GameError } from '../../engine/errors.js';
import { layoutRows } from '../../engine/layout-text.js';
import { readMarks } from '../../engine/marks.js';
import { readSettings } from '../../engine/settings.js';
import { plainWords } from '../../engine/text.js';
import type { Picture } from '../../views/bubbles/picture.js';
import { targetsOf } from '../bubble-grid/marks.js';
import type { DiagramText } from '../diagram/diagram-element.js';

export interface BubbleDiagramText extends DiagramText {
  readonly rows: unknown;
  readonly queue: unknown;
}

/** The free rows that a shot crosses below the lowest bubble, unless `rows` is given. */
const ROWS_FOR_A_SHOT = 2;

const moveError = (text: string, problem: string): GameError =>
  attributeError('move', 'move', text, problem);

/** Gives the angle of a shot, or the row and the cell of a placing. */
function readDrawnMove(text: string, board: Board): { angle?: number; row?: number; cell?: Cell } {
  const move = readMove(plainWords(text));
  if (!move || move.kind === 'swap') {
    throw moveError(text, 'write it as in "shoot -12.5" or "place 3,4".');
  }
  if (move.kind === 'shoot') {
    if (Math.abs(move.angle) > MAX_ANGLE) throw moveError(text, 'an angle is from -85 to 85.');
    if (board.columns < MIN_SIZE) throw moveError(text, 'a shot needs at least two columns.');
    return { angle: move.angle };
  }
  const { row, column } = move;
  const cell = cellAt(row - 1, column - 1);
  if (!targetsOf({ board }).find(`${row},${column}`)) {
    throw moveError(text, `${row},${column} is not in this position.`);
  }
  if (colorAt(board, cell) !== EMPTY) throw moveError(text, `${row},${column} is not free.`);
  return { row, cell };
}

/** Without `rows`, the field ends with the last row that is written, marked or played on. */
export function readPicture(text: BubbleDiagramText): Picture {
  const { rows, queue } = readSettings(SETTINGS, { rows: text.rows, queue: text.queue });
  const field = readLayout(text.layout, rows ?? MAX_SIZE, 1);
  const marks = readMarks(text, targetsOf({ board: field }));
  const { angle, row = 0, cell = null } = text.move ? readDrawnMove(text.move, field) : {};
  const needed = Math.max(
    layoutRows(text.layout).length,
    ...marks.map(({ target }) => parseInt(target)),
    angle === undefined ? row : field.rows.length + ROWS_FOR_A_SHOT,
  );
  const board = { ...field, height: rows ?? needed };
  const shot = angle === undefined ? null : { ...traceShot(board, angle), angle };
  return {
    board,
    marks,
    color: queue ? Number(queue[0]) : EMPTY,
    landing: shot ? shot.cell : cell,
    shot,
    hasDangerLine: Boolean(shot && rows),
  };
}
