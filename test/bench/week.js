// Graded minefields, and the ramp of `schedule="week"`.
// Dealing is timed over 200 seeds of each grade and size, and at the ends of the mines that a grade
// allows. Each weekday is played on 40 dates. A minefield is won by its hints, and the steps that take
// more than one number are counted. Klondike and bubbles are played five times by the tests' casual players.

import { colorAt, neighbors, rowOf } from '../../dist/lib/engine/bubbles/board.js';
import { applyMove, land, swap } from '../../dist/lib/engine/bubbles/play.js';
import { traceShot } from '../../dist/lib/engine/bubbles/shot.js';
import { bubbles, createGame, klondike, mines } from '../../dist/lib/engine/index.js';
import { minesFor } from '../../dist/lib/engine/mines/settings.js';
import { Random } from '../../dist/lib/engine/random.js';
import { runAtOnce } from '../../dist/lib/engine/search.js';
import { casualPlayer } from '../engine/bubbles/casual.js';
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
const playCasually = casualPlayer({ applyMove, colorAt, land, neighbors, rowOf, swap, traceShot });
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

const ramp = [];
for (const [weekday, name] of ['Mon', 'Tue', 'Wed', 'Thu', 'Fri', 'Sat', 'Sun'].entries()) {
  const days = times(40, (week) =>
    new Date(Date.UTC(2027, 0, 4 + weekday + 7 * week)).toISOString().slice(0, 10),
  );
  const gamesOf = (rules) =>
    Promise.all(days.map((seed) => createGame(rules, { seed, schedule: 'week' })));
  const steps = await Promise.all((await gamesOf(mines)).map(harderSteps));
  const cards = (await gamesOf(klondike)).flatMap((game) =>
    times(5, () => +casualWin(game.position, () => random.below(1000) / 1000)),
  );
  const shots = (await gamesOf(bubbles)).flatMap((game) =>
    times(5, () => playCasually(game.position, random)),
  );
  ramp.push([
    name,
    `mines: ${figure(mean(steps))} harder steps; Klondike: ${percent(cards)} won; bubbles: ${percent(shots.map(({ outcome }) => +(outcome === 'won')))} won, ${figure(mean(shots.map(({ turns }) => turns)))} shots`,
  ]);
}
report('The week', ramp);
