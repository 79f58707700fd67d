import { USUAL_SIZE, type BubbleSettings } from '../../engine/bubbles/settings.js';
import { longest, type GameRoom } from '../shared/room.js';
import { shapeOf } from './shape.js';

export const room: GameRoom = {
  shape: (read, rows) =>
    shapeOf({
      columns: rows.length ? longest(rows) : +read('columns') || USUAL_SIZE.columns,
      rows: +read('rows') || USUAL_SIZE.rows,
    } as BubbleSettings),
};
