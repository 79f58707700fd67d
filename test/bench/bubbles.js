// The bubble shooter's dealer, hints and levels.
//
// Searches run to their end without slicing, after a warm-up, on fixed seeds. A "step" is the work
// between two yields: what the page cannot interrupt. Hints are followed from the start of each
// level to its end. Frozen Bubble's levels are included where Debian's `frozen-bubble-data` is
// installed; its game has no solver to compare with.
//
// Difficulty is measured with the casual player of test/engine/bubbles/casual.js. A wall would show
// as one level on which it loses many games.

import { existsSync, readFileSync } from 'node:fs';
import * as board from '../../dist/lib/engine/bubbles/board.js';
import { bubbles } from '../../dist/lib/engine/bubbles/index.js';
import * as play from '../../dist/lib/engine/bubbles/play.js';
import * as shot from '../../dist/lib/engine/bubbles/shot.js';
import { findOrigin } from '../../dist/lib/engine/create.js';
import { splitLayouts } from '../../dist/lib/engine/any-layouts.js';
import { Random } from '../../dist/lib/engine/random.js';
import { casualPlayer } from '../engine/bubbles/casual.js';
import { figure, mean, median, quantile, report, timed } from './report.js';

const FROZEN_BUBBLE = '/usr/share/games/frozen-bubble/data/levels';
const CASUAL_GAMES = 100;

const times = (count, make) => Array.from({ length: count }, (_, index) => make(index));
const spread = (values) => `${figure(median(values))}, ${figure(quantile(values, 0.99))}`;
const steps = [];
const playCasually = casualPlayer({ ...board, ...play, ...shot });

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

function difficultyRow(what, starts) {
  const random = new Random(1);
  const ends = starts.map((position) => times(CASUAL_GAMES, () => playCasually(position, random)));
  const lost = ends.map((games) => 100 * mean(games.map(({ outcome }) => +(outcome !== 'won'))));
  const shots = figure(mean(ends.flat().map(({ turns }) => turns)));
  return [
    `Casual player, ${what}: games lost, on the worst level, mean shots`,
    `${figure(mean(lost))}%, ${figure(Math.max(...lost))}%, ${shots}`,
  ];
}

const setRows = (what, starts) =>
  times(starts.length / 8, (set) =>
    difficultyRow(`${what} ${8 * set + 1} to ${8 * set + 8}`, starts.slice(8 * set, 8 * set + 8)),
  );

const builtIn = times(40, (index) => startOf({ level: index + 1 }));
const generated = times(40, (index) => startOf({ level: index + 41, seed: 'bench' }));
const arcade = times(48, (index) => startOf({ mode: 'arcade', level: index + 1 }));
const seededArcade = times(16, (seed) => startOf({ mode: 'arcade', seed }));
const peerLevels = existsSync(FROZEN_BUBBLE)
  ? splitLayouts(readFileSync(FROZEN_BUBBLE, 'utf8')).map((layout) => startOf({ layout }))
  : [];
steps.length = 0;

report('Bubbles', [
  [
    'All landings of a board: median, p99 ms',
    spread([...builtIn, ...generated].map(({ board }) => timed(() => shot.landings(board)).ms)),
  ],
  dealRow('level 1', 200, {}),
  dealRow('level 41', 200, { level: 41 }),
  dealRow('level 41, 10 shots', 50, { level: 41, shots: 10 }),
  dealRow('level 41, 20×20', 10, { level: 41, columns: 20, rows: 20 }),
  dealRow('level 41, 40×40', 3, { level: 41, columns: 40, rows: 40 }),
  dealRow('arcade with a seed', 50, { mode: 'arcade' }),
  ...hintRows('Built-in levels', builtIn),
  ...hintRows('Arcade levels', arcade),
  ...hintRows('Generated levels', generated),
  ...(peerLevels.length ? hintRows("Frozen Bubble's levels", peerLevels) : []),
  [
    'Step of a search: p99.9, longest ms',
    [0.999, 1].map((share) => figure(quantile(steps, share))).join(', '),
  ],
  ...setRows('levels', builtIn),
  difficultyRow('generated levels 41 to 48', generated.slice(0, 8)),
  ...setRows('arcade', arcade),
  difficultyRow(
    'generated arcade levels',
    times(8, () => startOf({ mode: 'arcade', level: 49 })),
  ),
  difficultyRow('arcade with a seed', seededArcade),
]);
