// The bubble shooter's dealer, hints and levels.
//
// Searches run to their end without slicing, after a warm-up, on fixed seeds. A "step" is the work
// between two yields: what the page cannot interrupt. Hints are followed from the start of each
// level to its end. Frozen Bubble's levels are included where Debian's `frozen-bubble-data` is
// installed; its game has no solver to compare with.
//
// Difficulty is measured with a casual player that looks no further than the shot in hand. It takes
// the shot that removes most, or else one that touches its own colour. It thinks of the swap in half
// of its turns and of the walls in a third, and its aim is off by up to 2 degrees.

import { existsSync, readFileSync } from 'node:fs';
import { colorAt, neighbors, rowOf } from '../../dist/lib/engine/bubbles/board.js';
import { MAX_ANGLE } from '../../dist/lib/engine/bubbles/geometry.js';
import { bubbles } from '../../dist/lib/engine/bubbles/index.js';
import { land, swap } from '../../dist/lib/engine/bubbles/play.js';
import { landings, traceShot } from '../../dist/lib/engine/bubbles/shot.js';
import { findOrigin } from '../../dist/lib/engine/create.js';
import { splitLayouts } from '../../dist/lib/engine/any-layouts.js';
import { Random } from '../../dist/lib/engine/random.js';
import { figure, mean, median, quantile, report, timed } from './report.js';

const FROZEN_BUBBLE = '/usr/share/games/frozen-bubble/data/levels';
const CASUAL_GAMES = 100;

const times = (count, make) => Array.from({ length: count }, (_, index) => make(index));
const spread = (values) => `${figure(median(values))}, ${figure(quantile(values, 0.99))}`;
const steps = [];

function run(search) {
  return timed(() => {
    for (;;) {
      const { ms, value: step } = timed(() => search.next());
      steps.push(ms);
      if (step.done) return step.value;
    }
  });
}

function startOf(attributes) {
  const origin = run(findOrigin(bubbles, attributes)).value;
  return bubbles.start(origin, origin.settings);
}

function dealRow(what, count, attributes) {
  const deals = times(count, (seed) => run(findOrigin(bubbles, { ...attributes, seed })));
  const sizes = deals.map(({ value }) => value.layout.match(/\d/g).length);
  const measured = `${spread(deals.map(({ ms }) => ms))} (${figure(mean(sizes))} bubbles)`;
  return [`Proved board, ${what}: median, p99 ms`, measured];
}

function hintRows(what, starts) {
  const games = starts.map((position) => {
    const adviser = bubbles.createAdviser();
    const first = run(adviser.advise([position]));
    while (!position.outcome && position.turns < 500) {
      const { move } = run(adviser.advise([position])).value;
      if (!move) break;
      position = bubbles.apply(position, move).position;
    }
    return { first, position };
  });
  const proven = games.filter(({ first }) => first.value.certainty === 'proven');
  const won = games.filter(({ position }) => position.outcome === 'won');
  return [
    [
      `${what}: first hint proven, won by hints`,
      `${proven.length}, ${won.length} of ${games.length}`,
    ],
    [`${what}: first hint, median, p99 ms`, spread(games.map(({ first }) => first.ms))],
    [`${what}: shots to win, median, p99`, spread(won.map(({ position }) => position.turns))],
  ];
}

function appeal(position, cell) {
  const pop = land(position, cell).effects.find(({ kind }) => kind === 'pop');
  if (pop) return 10 + pop.popped.length + pop.dropped.length;
  const { board, current } = position;
  const touches = neighbors(board, cell).some((other) => colorAt(board, other) === current);
  return (touches ? 5 : 0) - rowOf(cell) / 4;
}

function playCasually(position, random) {
  while (!position.outcome) {
    const { board } = position;
    const seesWalls = random.below(3) === 0;
    const shots = times(85, (index) => 20 * index - 840)
      .map((angle) => ({ angle, ...traceShot(board, angle) }))
      .filter(({ path }) => path.length <= (seesWalls ? 3 : 2));
    const choices = (random.below(2) ? [position] : [position, swap(position)]).flatMap((loaded) =>
      [...new Set(shots.map(({ cell }) => cell))].map((cell) => ({
        loaded,
        cell,
        appeal: appeal(loaded, cell),
      })),
    );
    const [best] = random.shuffle(choices).sort((a, b) => b.appeal - a.appeal);
    const aim = median(shots.filter(({ cell }) => cell === best.cell).map(({ angle }) => angle));
    const angle = Math.max(-MAX_ANGLE, Math.min(MAX_ANGLE, aim + random.below(41) - 20));
    position = bubbles.apply(best.loaded, { kind: 'shoot', angle }).position;
  }
  return position;
}

function difficultyRow(what, starts) {
  const random = new Random(1);
  const ends = starts.flatMap((position) =>
    times(CASUAL_GAMES, () => playCasually(position, random)),
  );
  const lost = figure(100 * mean(ends.map(({ outcome }) => +(outcome !== 'won'))));
  const shots = figure(mean(ends.map(({ turns }) => turns)));
  return [`Casual player, ${what}: games lost, mean shots`, `${lost}%, ${shots}`];
}

const builtIn = times(40, (index) => startOf({ level: index + 1 }));
const generated = times(40, (index) => startOf({ level: index + 41, seed: 'bench' }));
const peerLevels = existsSync(FROZEN_BUBBLE)
  ? splitLayouts(readFileSync(FROZEN_BUBBLE, 'utf8')).map((layout) => startOf({ layout }))
  : [];
steps.length = 0;

report('Bubbles', [
  [
    'All landings of a board: median, p99 ms',
    spread([...builtIn, ...generated].map(({ board }) => timed(() => landings(board)).ms)),
  ],
  dealRow('level 1', 200, {}),
  dealRow('level 41', 200, { level: 41 }),
  dealRow('level 41, 10 shots', 50, { level: 41, shots: 10 }),
  dealRow('level 41, 20×20', 10, { level: 41, columns: 20, rows: 20 }),
  dealRow('level 41, 40×40', 3, { level: 41, columns: 40, rows: 40 }),
  ...hintRows('Built-in levels', builtIn),
  ...hintRows('Generated levels', generated),
  ...(peerLevels.length ? hintRows("Frozen Bubble's levels", peerLevels) : []),
  [
    'Step of a search: p99.9, longest ms',
    [0.999, 1].map((share) => figure(quantile(steps, share))).join(', '),
    '50 with the CPU throttled 4×',
  ],
  ...times(5, (band) =>
    difficultyRow(
      `levels ${8 * band + 1} to ${8 * band + 8}`,
      builtIn.slice(8 * band, 8 * band + 8),
    ),
  ),
  difficultyRow('generated levels 41 to 48', generated.slice(0, 8)),
]);
