import type { ListRoom } from '../shared/room.js';
import { DOORS, doorsOf } from './doors.js';

const HEAD_AND_BORDERS = 54;

export const room: ListRoom = {
  height(games) {
    const game = games.find((each) => each.hasAttribute('last-day'));
    const [first = null, last = null] = ['first-day', 'last-day'].map((name) =>
      game?.getAttribute(name),
    );
    const rows = Math.ceil(doorsOf({ first, last }, '')[1] / DOORS.columns);
    return HEAD_AND_BORDERS + rows * (DOORS.height + DOORS.gap) - DOORS.gap + DOORS.padding;
  },
};
