/** Three safe cells around a 1-2-1. The mines are at 1,2 and 1,4. */
export const PUZZLE = '.x.x./ooooo';
export const SOLUTION = ['open 1,1', 'open 1,3', 'open 1,5'];
export const BLUNDER = 'open 1,2';

export const TAGS = ['mine-field', 'klondike-table', 'bubble-grid'];

export const DIAGRAM_TAGS = ['mine-diagram', 'klondike-diagram', 'bubble-diagram'];

export async function playAll(game, moves) {
  for (const move of moves) await game.play(move);
}
