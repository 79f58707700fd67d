// A casual player, who looks no further than the shot in hand. It takes the shot that removes most,
// or else one that touches its own colour. It thinks of the swap in half of its turns and of the
// walls in a third, and its aim is off by up to 2 degrees.

const middle = (values) => values[values.length >> 1];

/** Takes the engine's modules, so that tests can pass the source and benchmarks the build. */
export function casualPlayer({ applyMove, colorAt, land, neighbors, rowOf, swap, traceShot }) {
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
      const seesWalls = random.below(3) === 0;
      const shots = Array.from({ length: 85 }, (_, index) => 20 * index - 840)
        .map((angle) => ({ angle, ...traceShot(board, angle) }))
        .filter(({ path }) => path.length <= (seesWalls ? 3 : 2));
      const cells = [...new Set(shots.map(({ cell }) => cell))];
      const choices = (random.below(2) ? [position] : [position, swap(position)]).flatMap(
        (loaded) => cells.map((cell) => ({ loaded, cell, appeal: appeal(loaded, cell) })),
      );
      const [best] = random.shuffle(choices).sort((a, b) => b.appeal - a.appeal);
      const aim = middle(shots.filter(({ cell }) => cell === best.cell)).angle;
      const angle = Math.max(-850, Math.min(850, aim + random.below(41) - 20));
      position = applyMove(best.loaded, { kind: 'shoot', angle }).position;
    }
    return position;
  };
}
