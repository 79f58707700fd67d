// How time and memory grow with the length of a game. Each game plays 2,500 and then 10,000 moves,
// is saved and is loaded again. Memory is the heap that the game holds after a collection. Growth
// is linear if the cost of a move is the same at both lengths.

import { bubbles, createGame, klondike, loadGame, mines } from '../../dist/lib/engine/index.js';
import { figure, report } from './report.js';

const flagOn = (side) => (n) => `flag ${(n % side) + 1},${(Math.floor(n / side) % side) + 1}`;
const GAMES = {
  'Mines 9×9': [mines, { guarantee: 'none' }, flagOn(9)],
  'Mines 100×100': [mines, { guarantee: 'none', rows: 100, columns: 100 }, flagOn(100)],
  Klondike: [klondike, { guarantee: 'none' }, () => 'draw'],
  Bubbles: [bubbles, { mode: 'endless' }, () => 'swap'],
};

function heap() {
  globalThis.gc();
  return process.memoryUsage().heapUsed;
}

async function costOfMove([rules, attributes, moveAt], length) {
  const game = await createGame(rules, { seed: 'a', ...attributes });
  const before = heap();
  const start = performance.now();
  for (let n = 0; n < length; n++) await game.play(moveAt(n));
  await loadGame(game.save());
  const microseconds = ((performance.now() - start) * 1000) / length;
  const bytes = (heap() - before) / game.result.moves;
  return `${figure(microseconds)} µs, ${figure(bytes)} B`;
}

const rows = [];
for (const [name, game] of Object.entries(GAMES)) {
  await costOfMove(game, 10_000);
  const costs = [await costOfMove(game, 2500), await costOfMove(game, 10_000)];
  rows.push([name, costs.join(' → ')]);
}
report('Cost of a move in a history of 2,500 → 10,000', rows);
