import { BOMB, colorAt, EMPTY, neighbors, type Board, type Cell } from './board.js';

/**
 * What the bombs beside a cell take with them, themselves included. Each has the number of its
 * wave: 0 for those bombs and their neighbours, 1 for the bombs that they set off, and so on.
 */
export function blastAt(board: Board, cell: Cell): Map<Cell, number> {
  const bombs = neighbors(board, cell).filter((other) => colorAt(board, other) === BOMB);
  const waves = new Map(bombs.map((bomb) => [bomb, 0]));
  for (const bomb of bombs) {
    const wave = waves.get(bomb)!;
    for (const other of neighbors(board, bomb)) {
      const color = colorAt(board, other);
      if (color === EMPTY || waves.has(other)) continue;
      if (color === BOMB) bombs.push(other);
      waves.set(other, color === BOMB ? wave + 1 : wave);
    }
  }
  return waves;
}
