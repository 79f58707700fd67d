// Graded minefields, and the ramp of `schedule="week"`.
// Dealing is timed over 200 seeds of each grade and size, and at the ends of the mines that a grade
// allows. Each weekday is played on 40 dates. A minefield is won by its hints, and the steps that take
// more than one number are counted. Klondike is played five times by the tests' casual player.
// Bubbles are played on 120 dates, twice each, by a player who looks one shot ahead, never swaps and
// aims up to 1.5° off. Each board is also won by its hints, to show that it can be, and in how many shots.

import { colorAt, neighbors, rowOf } from '../../dist/lib/engine/bubbles/board.js';
import { applyMove, land, swap } from '../../dist/lib/engine/bubbles/play.js';
import { traceShot } from '../../dist/lib/engine/bubbles/shot.js';
import { bubbles, createGame, klondike, mines } from '../../dist/lib/engine/index.js';
import { minesFor } from '../../dist/lib/engine/mines/settings.js';
import { Random } from '../../dist/lib/engine/random.js';
import { runAtOnce } from '../../dist/lib/engine/search.js';
import { casualPlayer, STEADY } from '../engine/bubbles/casual.js';
import { casualWin } from '../engine/klondike/casual-player.js';
import { figure, mean, median, quantile, report, timed } from './report.js';

const GRADES = ['easy', 'medium', 'hard'];
const times = (count, make) => Array.from({ length: count }, (_, index) => make(index));

function dealTimes(given, count) {
  const settings = mines.resolve(given);
  const all = times(
    count,
    (seed) =>
      timed(() => runAtOnce(mines.deal(settings, new Random(seed * 7919), { seeded: true }))).ms,
  );
  return `${figure(median(all))}, ${figure(quantile(all, 0.99))} ms`;
}

const dealing = ['beginner', 'intermediate', 'expert'].map((difficulty) => [
  difficulty,
  GRADES.map((logic) => `${logic} ${dealTimes({ difficulty, logic }, 200)}`).join('; '),
]);
for (const side of [6, 12, 30]) {
  const size = { rows: side, columns: side };
  const ends = GRADES.flatMap((logic) =>
    minesFor(logic, size).map(
      (count) => `${logic} with ${count}: ${dealTimes({ ...size, logic, mines: count }, 20)}`,
    ),
  );
  dealing.push([`${side}×${side}`, ends.join('; ')]);
}
report('Dealing a graded minefield: median, p99', dealing);

const random = new Random(1);
const engine = { applyMove, colorAt, land, neighbors, rowOf, swap, traceShot };
const playSteadily = casualPlayer(engine, STEADY);
const percent = (wins) => `${Math.round(100 * mean(wins))}%`;

async function harderSteps(game) {
  const adviser = mines.createAdviser();
  let steps = 0;
  while (game.status !== 'won') {
    const { move, reason } = runAtOnce(adviser.advise(game.path));
    steps += reason.kind !== 'clue';
    await game.play(mines.writeMove(move));
  }
  return steps;
}

async function bubblesFigures(games, aim) {
  const played = games.flatMap((game) => times(2, () => playSteadily(game.position, aim)));
  const wins = played.filter(({ outcome }) => outcome === 'won');
  for (const game of games) {
    const adviser = bubbles.createAdviser();
    while (!game.outcome) {
      await game.play(bubbles.writeMove(runAtOnce(adviser.advise(game.path)).move));
    }
  }
  const isAtPar = ({ outcome, turns, settings }) => +(outcome === 'won' && turns <= settings.par);
  return [
    `${percent(played.map(({ outcome }) => +(outcome === 'won')))} won`,
    `in ${figure(mean(wins.map(({ turns }) => turns)))} shots`,
    `${percent(played.map(isAtPar))} within par`,
    `hints win ${games.filter(({ status }) => status === 'won').length} of ${games.length}`,
    `${percent(games.map(({ position }) => isAtPar(position)))} within par`,
  ].join(', ');
}

const ramp = [];
for (const [weekday, name] of ['Mon', 'Tue', 'Wed', 'Thu', 'Fri', 'Sat', 'Sun'].entries()) {
  const dateIn = (week) =>
    new Date(Date.UTC(2027, 0, 4 + weekday + 7 * week)).toISOString().slice(0, 10);
  const gamesOf = (rules, count = 40) =>
    Promise.all(
      times(count, (week) => createGame(rules, { seed: dateIn(week), schedule: 'week' })),
    );
  const steps = await Promise.all((await gamesOf(mines)).map(harderSteps));
  const cards = (await gamesOf(klondike)).flatMap((game) =>
    times(5, () => +casualWin(game.position, () => random.below(1000) / 1000)),
  );
  // A generator of its own keeps the figures from changing with another game's week.
  const shots = await bubblesFigures(await gamesOf(bubbles, 120), new Random(1));
  ramp.push([
    name,
    `mines: ${figure(mean(steps))} harder steps; Klondike: ${percent(cards)} won; bubbles: ${shots}`,
  ]);
}
report('The week', ramp);
