import type { ListRoom } from '../shared/room.js';

/** That of an empty leaderboard. */
export const room: ListRoom = { height: () => 112 };
