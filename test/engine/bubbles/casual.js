// Simulated players who look no further than the shot in hand. Each takes the shot that removes
// most, or else one that touches its own colour.

/** Thinks of the swap in half of its turns and of the walls in a third, and aims up to 2 degrees off. */
const CASUAL = {
  seesWalls: (random) => random.below(3) === 0,
  seesSwap: (random) => random.below(2) === 0,
  error: 20,
};

/** Always thinks of the walls, never swaps, and aims up to 1.5 degrees off. The week is tuned to it. */
export const STEADY = { seesWalls: () => true, seesSwap: () => false, error: 15 };

const middle = (values) => values[values.length >> 1];

/** Takes the engine's modules, so that tests can pass the source and benchmarks the build. */
export function casualPlayer(
  { applyMove, colorAt, land, neighbors, rowOf, swap, traceShot },
  habits = CASUAL,
) {
  function appeal(position, cell) {
    const pop = land(position, cell).effects.find(({ kind }) => kind === 'pop');
    if (pop) return 10 + pop.popped.length + pop.blasted.length + pop.dropped.length;
    const { board, current } = position;
    const touches = neighbors(board, cell).some((other) => colorAt(board, other) === current);
    return (touches ? 5 : 0) - rowOf(cell) / 4;
  }

  return function playCasually(position, random) {
    while (!position.outcome) {
      const { board } = position;
      const seesWalls = habits.seesWalls(random);
      const shots = Array.from({ length: 85 }, (_, index) => 20 * index - 840)
        .map((angle) => ({ angle, ...traceShot(board, angle) }))
        .filter(({ path }) => path.length <= (seesWalls ? 3 : 2));
      const cells = [...new Set(shots.map(({ cell }) => cell))];
      const choices = (habits.seesSwap(random) ? [position, swap(position)] : [position]).flatMap(
        (loaded) => cells.map((cell) => ({ loaded, cell, appeal: appeal(loaded, cell) })),
      );
      const [best] = random.shuffle(choices).sort((a, b) => b.appeal - a.appeal);
      const aim = middle(shots.filter(({ cell }) => cell === best.cell)).angle;
      const error = random.below(2 * habits.error + 1) - habits.error;
      const angle = Math.max(-850, Math.min(850, aim + error));
      position = applyMove(best.loaded, { kind: 'shoot', angle }).position;
    }
    return position;
  };
}
