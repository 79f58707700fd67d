// Minesweeper: dealing, exact chances, hints, reviews and moves.
//
// Everything runs on one thread, after a warm-up, on fixed seeds, and is timed by the wall clock.
// - A deal is the whole seeded search and the start position built from its layout. The peer is one
//   run of `sgt-mines --generate` for as many boards, less the time of a run that makes one tiny
//   board. It only gives a total, so the ratio compares means.
// - Chances are `mineProbabilities` on the expert positions of the test data, text parsing included.
// - Hints are timed while following them through whole games.
// - A review is `reviewGame` on the record of a whole game, so it includes loading and the pauses
//   between slices. The lucky player never reasons, and opens a random safe cell beside an open one.
// - A step is the work between two yields of a search: the least that a slice can be.
// - A move is `apply` on a random covered safe cell that does not cascade, or a flag. Its memory is
//   the growth of the heap over a history of 10,000 flags.

import { spawnSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { setFlagsFromString } from 'node:v8';
import { runInNewContext } from 'node:vm';
import { searchOdds } from '../../dist/lib/engine/mines/chances.js';
import { minesAround } from '../../dist/lib/engine/mines/field.js';
import { mines } from '../../dist/lib/engine/mines/index.js';
import { mineProbabilities } from '../../dist/lib/engine/mines/probabilities.js';
import { hash, Random } from '../../dist/lib/engine/random.js';
import { createGame, reviewGame } from '../../dist/lib/engine/index.js';
import { finish } from '../support/search.js';
import { figure, mean, median, quantile, report, timed } from './report.js';

const EXPERT = { rows: 16, columns: 30, mines: 99 };
const DENSE = { ...EXPERT, mines: 170 };
const HUGE = { rows: 100, columns: 100, mines: 3600 };

const ms = (value) => `${figure(value)} ms`;
const times = (count, work) => Array.from({ length: count }, (_, index) => work(index));
const nameOf = ({ rows, columns, mines }) => `${columns}×${rows}/${mines}`;

const dealing = (settings, seed) =>
  mines.deal(settings, new Random(hash(`${seed}`)), { seeded: true, level: 1 });

function deal(given, seed) {
  const settings = mines.resolve(given);
  return mines.start(finish(dealing(settings, seed)), settings);
}

/** The peer's mean time for a board; `null` if it is not installed. */
function peerTime({ rows, columns, mines }, boards) {
  const env = { ...process.env, PATH: `${process.env.PATH}:/usr/games` };
  const run = (count, board) =>
    timed(() => spawnSync('sgt-mines', ['--generate', count, board], { env, stdio: 'ignore' }));
  const launch = median(times(5, () => run(1, '4x4n1').ms));
  const all = run(boards, `${columns}x${rows}n${mines}`);
  return all.value.status === 0 ? (all.ms - launch) / boards : null;
}

function dealRows(size, boards, { peer = true } = {}) {
  times(boards >> 2, (seed) => deal(size, -1 - seed));
  const runs = times(boards, (seed) => timed(() => deal(size, seed)));
  const spent = runs.map((run) => run.ms);
  const theirs = peer && peerTime(size, boards);
  const name = `No-guess ${nameOf(size)}`;
  const spread = [median(spent), quantile(spent, 0.99)].map(figure).join(' / ');
  const rows = [
    [`${name}, mean`, ms(mean(spent)), theirs ? `${ms(theirs)} (sgt-mines)` : ''],
    [`${name}, median / p99`, `${spread} ms`],
  ];
  if (theirs) rows.push([`${name}, against the peer`, `${figure(mean(spent) / theirs)}×`]);
  const clicks = runs.map((run) => mines.giveUp(run.value).bbbv);
  return [...rows, [`${name}, mean 3BV`, figure(mean(clicks))]];
}

function chanceRows() {
  const file = new URL('../engine/mines/data/mine-positions.json', import.meta.url);
  const positions = JSON.parse(readFileSync(file, 'utf8'));
  const errors = positions.flatMap(({ view, mines, probabilities }) => {
    const labels = probabilities.flat();
    return mineProbabilities(view, mines)
      .flat()
      .map((chance, place) => Math.abs(chance - labels[place]));
  });
  const expert = positions.filter((position) => position.mines === EXPERT.mines);
  const round = () =>
    expert.map(({ view, mines }) => timed(() => mineProbabilities(view, mines)).ms);
  times(30, round);
  const spent = times(30, round).flat();
  return [
    ['Chances, greatest error on the data', Math.max(...errors).toExponential(1)],
    ['Chances on expert positions, median', ms(median(spent))],
    ['Chances on expert positions, p99', ms(quantile(spent, 0.99))],
  ];
}

function hintRows(guarantee, games) {
  const hints = [];
  let wins = 0;
  for (let seed = 0; seed < games; seed++) {
    let position = deal({ ...EXPERT, guarantee }, seed);
    const adviser = mines.createAdviser();
    while (!position.outcome) {
      hints.push(timed(() => finish(adviser.advise([position]))));
      position = mines.apply(position, hints.at(-1).value.move).position;
    }
    if (position.outcome === 'won') wins++;
  }
  const spent = hints.map((hint) => hint.ms);
  const clues = hints.map((hint) => hint.value.reason.clues.length);
  const name = `Hints on expert, ${guarantee}`;
  return [
    [`${name}: games won`, `${wins} of ${games}`],
    [`${name}: median / longest`, `${figure(median(spent))} / ${ms(quantile(spent, 1))}`],
    [`${name}: clues shown, median / p99`, `${median(clues)} / ${quantile(clues, 0.99)}`],
  ];
}

const hintedMove = async (game) => (await game.hint()).move;

function luckyMove({ position: { board, view } }, random) {
  const { grid, mines: mined } = board;
  const shown = (index) => view[grid.cell(index).row - 1]?.[grid.cell(index).column - 1];
  const isOpen = (index) => /\d/.test(shown(index));
  const safe = grid.cells.filter((index) => !mined[index] && !isOpen(index));
  const near = safe.filter((index) => grid.neighbours(index).some(isOpen));
  const { row, column } = grid.cell(random.pick(near.length ? near : safe));
  return `open ${row},${column}`;
}

async function reviewRow(name, guarantee, nextMove, games) {
  const spent = [];
  for (let seed = -3; seed < games; seed++) {
    const game = await createGame(mines, { ...EXPERT, guarantee, seed: `${seed}` });
    const random = new Random(hash(`${seed}`));
    while (!game.position.outcome) await game.play(await nextMove(game, random));
    const record = game.save();
    const start = performance.now();
    await reviewGame(record);
    if (seed >= 0) spent.push(performance.now() - start);
  }
  const spread = `${figure(median(spent))} / ${ms(quantile(spent, 1))}`;
  return [`Review of expert, ${name}: median / longest (target 300 ms)`, spread];
}

function stepRow(name, search) {
  const steps = [];
  do steps.push(timed(() => search.next()));
  while (!steps.at(-1).value.done);
  const spent = steps.map((step) => step.ms);
  return [`Longest step of ${name} on ${nameOf(HUGE)}`, ms(quantile(spent, 1))];
}

/** Opens a share of the safe cells at random, which makes far more regions than real play does. */
function scatteredPosition(position, share) {
  const { grid, mines: mined } = position.board;
  const safe = new Random(1).shuffle(grid.cells.filter((index) => !mined[index]));
  const open = (before, index) =>
    mines.apply(before, { action: 'open', ...grid.cell(index) })?.position ?? before;
  return safe.slice(0, safe.length * share).reduce(open, position);
}

function heapAfterCollection() {
  setFlagsFromString('--expose-gc');
  runInNewContext('gc')();
  return process.memoryUsage().heapUsed;
}

function moveRow(size) {
  const start = deal({ ...size, guarantee: 'none' }, 1);
  const { grid, mines: mined } = start.board;
  const numbers = grid.cells.filter((index) => !mined[index] && minesAround(start.board, index));
  const random = new Random(1);
  const moves = (action) => times(10_000, () => ({ action, ...grid.cell(random.pick(numbers)) }));
  const [opens, flags] = [moves('open'), moves('flag')];
  const round = () => timed(() => [...opens, ...flags].forEach((move) => mines.apply(start, move)));
  const microseconds = median(times(9, () => round().ms)) / 20;

  const history = [start];
  const before = heapAfterCollection();
  for (const move of flags) history.push(mines.apply(history.at(-1), move).position);
  const bytes = (heapAfterCollection() - before) / history.length;
  return [`A move on ${nameOf(size)}`, `${figure(microseconds)} µs, ${figure(bytes)} bytes`];
}

function cascadeRow() {
  const empty = Array(100).fill('.'.repeat(100)).join('/');
  const { layout, settings } = mines.author(empty.replace('.', 'x'), {});
  const start = mines.start({ layout }, settings);
  const { ms: spent } = timed(() => mines.apply(start, { action: 'open', row: 100, column: 100 }));
  return ['A cascade over 100×100, first run', ms(spent)];
}

report('Minesweeper', [
  cascadeRow(),
  ...dealRows({ rows: 16, columns: 16, mines: 40 }, 1000),
  ...dealRows(EXPERT, 1000),
  ...dealRows(DENSE, 200),
  ...dealRows(HUGE, 12, { peer: false }),
  ...chanceRows(),
  ...hintRows('no-guess', 30),
  ...hintRows('opening', 30),
  await reviewRow('no-guess, by hints', 'no-guess', hintedMove, 30),
  await reviewRow('opening, by hints', 'opening', hintedMove, 30),
  await reviewRow('opening, by luck', 'opening', luckyMove, 30),
  stepRow('a deal', dealing(mines.resolve(HUGE), 0)),
  stepRow('a hint', mines.createAdviser().advise([scatteredPosition(deal(HUGE, 0), 0.1)])),
  stepRow('the odds', searchOdds(scatteredPosition(deal(HUGE, 0), 0.1))),
  moveRow({ rows: 9, columns: 9, mines: 10 }),
  moveRow(HUGE),
]);
