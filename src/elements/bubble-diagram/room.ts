import { longest, type DiagramRoom } from '../shared/room.js';

export const room: DiagramRoom = {
  size: (rows) => ({ width: longest(rows) * 38 + 10.6, height: rows.length * 32.9 + 19.5 }),
};
