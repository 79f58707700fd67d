import type { ListRoom } from '../shared/room.js';

export const room: ListRoom = { height: ({ length }) => 112 + 46 * length };
