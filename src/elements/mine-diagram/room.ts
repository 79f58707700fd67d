import { longest, type DiagramRoom } from '../shared/room.js';

export const room: DiagramRoom = {
  size(rows) {
    const scale = Math.max(rows.length, longest(rows)) > 12 ? 0.6 : 1;
    return { width: (longest(rows) * 40 + 10) * scale, height: (rows.length * 40 + 10) * scale };
  },
};
