import type { DiagramRoom } from '../shared/room.js';

export const room: DiagramRoom = {
  size(piles) {
    const cards = piles.map((pile) => pile.match(/[\dajqkt][cdhs]/g)?.length ?? 0);
    return { width: piles.length * 83.5 + 11.5, height: Math.max(...cards) * 29 + 95 };
  },
};
