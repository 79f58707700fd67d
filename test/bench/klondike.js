// Klondike: the solver, the dealer and hints.
//
// Solver: `solveKlondike` is called once on each labelled deal, after a warm-up, and aborted after a
//   second. Its time is by the wall clock and takes in reading the layout, slicing and spelling out
//   the moves. Verdicts are held against the labels, and every solution is replayed. The peer is
//   lonelybot (Rust), whose times come with the data, from another machine.
// Dealer: `createGame` is timed on a series of seeds. The share accepted is that of the deals
//   labelled winnable which the dealer keeps when its shuffle turns them up. Limited redeals have no
//   labels, so there it is the share of those among 400 shuffles that a million positions win.
// Grades: a second plain player, which shares no code with the dealer's, plays each of a series of
//   seeds once.
// Hints: followed from the start of dealt games to the win, with every draw counted as a move.
// Taps: of the cards that the second plain player moves in a series of seeds, and that hints move,
//   the share that fit several places, and the share that one tap does not send where they went.
//   `node test/bench/klondike.js taps` runs this part alone.
// Reviews: the second plain player plays winnable one-deck deals until it has lost 100, and each loss
//   is reviewed from its record. The time is the processor's, so that a busy machine does not count.
//   `node test/bench/klondike.js reviews` runs this part alone.
// Memory: typed arrays and heap, sampled in a long search with only young garbage collected, and
//   again after a full collection. The longest step between two yields is from the same search.

import { readFileSync } from 'node:fs';
import { setFlagsFromString } from 'node:v8';
import { runInNewContext } from 'node:vm';
import { createGame } from '../../dist/lib/engine/create.js';
import { shuffleEffort } from '../../dist/lib/engine/klondike/dealer.js';
import { Random } from '../../dist/lib/engine/random.js';
import { klondike } from '../../dist/lib/engine/klondike/index.js';
import { play, transfersFrom } from '../../dist/lib/engine/klondike/play.js';
import { isEmpty, isFoundation } from '../../dist/lib/engine/klondike/table.js';
import { destinations } from '../../dist/lib/engine/klondike/tap.js';
import { solveKlondike } from '../../dist/lib/engine/klondike/solve.js';
import { decide } from '../../dist/lib/engine/klondike/solver/decide.js';
import { explore } from '../../dist/lib/engine/klondike/solver/explore.js';
import { reviewGame } from '../../dist/lib/engine/verify.js';
import { casualGame, casualWin } from '../engine/klondike/casual-player.js';
import { finish } from '../support/search.js';
import { figure, median, quantile, report, timed } from './report.js';

const DEALS = JSON.parse(
  readFileSync(new URL('../engine/klondike/data/deals.json', import.meta.url), 'utf8'),
);

const share = (items, holds) =>
  `${((100 * items.filter(holds).length) / items.length).toFixed(1)}%`;
const startOf = async (attributes) => (await createGame(klondike, attributes)).position;
const describe = (rules) =>
  Object.entries(rules)
    .map((entry) => entry.join(' '))
    .join(', ');

async function timedAsync(work) {
  const start = performance.now();
  const value = await work();
  return { ms: performance.now() - start, value };
}

async function solve({ layout, draw, winnable }) {
  const signal = AbortSignal.timeout(1000);
  const { ms, value } = await timedAsync(() => solveKlondike({ layout, draw }, { signal }));
  if (value.verdict === 'unknown') return { ms: Infinity, isWrong: false };
  if (value.verdict === 'unwinnable') return { ms, isWrong: winnable };
  const game = await createGame(klondike, { layout, draw });
  for (const move of value.moves) await game.play(move);
  return { ms, isWrong: game.status !== 'won' };
}

async function solverRows(draw) {
  const deals = DEALS.filter((deal) => deal.draw === draw);
  const runs = [];
  for (const deal of deals) runs.push(await solve(deal));
  const wrong = runs.filter((run) => run.isWrong).length;
  if (wrong) process.exitCode = 1;
  return [
    [`Draw ${draw}, wrong verdicts in ${deals.length} deals`, wrong],
    ...[10, 100, 1000].map((limit) => [
      `Draw ${draw}, decided within ${limit} ms`,
      share(runs, ({ ms }) => ms <= limit),
      share(deals, ({ peerMs }) => peerMs <= limit),
    ]),
  ];
}

async function acceptedRow(rules, deals, isWinnable = () => true) {
  const accepted = [];
  for (const deal of deals) {
    const start = await startOf({ ...rules, ...deal });
    const isKept = finish(explore(start).run(shuffleEffort(start.settings)));
    if (isKept || isWinnable(start)) accepted.push(isKept);
  }
  return [`Winnable deals accepted, ${describe(rules)}`, share(accepted, Boolean)];
}

async function dealRow(rules, count) {
  const times = [];
  for (let seed = 0; seed < count; seed++) {
    times.push((await timedAsync(() => createGame(klondike, { ...rules, seed }))).ms);
  }
  const tail = count < 100 ? 'slowest' : 'p99';
  const measured = `${figure(median(times))}, ${figure(quantile(times, 0.99))}`;
  return [`Deal, ${describe(rules)}: median and ${tail} ms`, measured];
}

async function gradeRow(rules, count) {
  const random = new Random(1);
  const wins = [];
  for (let seed = 0; seed < count; seed++) {
    wins.push(casualWin(await startOf({ ...rules, seed }), () => random.below(2 ** 20) / 2 ** 20));
  }
  return [`A plain player wins, ${describe(rules)}`, share(wins, Boolean)];
}

async function gradeRows(rules, count) {
  const rows = [];
  for (const difficulty of ['easy', 'medium', 'hard']) {
    rows.push(await gradeRow({ ...rules, difficulty }, count));
    rows.push(await dealRow({ ...rules, difficulty }, count));
  }
  return rows;
}

async function hintRows(rules) {
  const lengths = [];
  const times = [];
  for (let seed = 0; seed < 100; seed++) {
    const game = await createGame(klondike, { ...rules, seed });
    times.push((await timedAsync(() => game.hint())).ms);
    while (game.status !== 'won') await game.play((await game.hint()).move);
    lengths.push(game.result.moves);
  }
  return [
    [`Hint line, ${describe(rules)}: median moves`, median(lengths)],
    [`First hint, ${describe(rules)}: median ms`, figure(median(times))],
  ];
}

/** For each card or run that a line moves: whether it had a choice, and whether one tap is enough. */
function tapsOf(table, moves) {
  return moves.flatMap((text) => {
    const move = klondike.readMove(text);
    const before = table;
    const { position, effects } = play(table, move);
    table = position;
    if (move.kind !== 'transfer') return [];
    const transfers = transfersFrom(before, move.from).filter(
      ({ count }) => count === effects[0].cards.length,
    );
    const places = destinations(before, transfers);
    // Foundations are alike, and so are empty columns.
    const placeOf = ({ to }) =>
      isFoundation(to) ? 'up' : isEmpty(before.piles[to]) ? 'space' : to;
    const comesDown = isFoundation(move.from);
    return {
      hasChoice: comesDown || places.length > 1,
      isMissed: comesDown || placeOf(places[0]) !== placeOf(move),
    };
  });
}

async function tapRows(rules) {
  const random = new Random(1);
  const taps = { 'a plain player': [], hints: [] };
  for (let seed = 0; seed < 100; seed++) {
    const game = await createGame(klondike, { ...rules, seed });
    const start = game.position;
    const { moves } = casualGame(start, () => random.below(2 ** 20) / 2 ** 20);
    taps['a plain player'].push(...tapsOf(start, moves));
    while (game.status !== 'won') await game.play((await game.hint()).move);
    taps.hints.push(
      ...tapsOf(
        start,
        game.moves.map(({ move }) => move),
      ),
    );
  }
  return Object.entries(taps).map(([player, all]) => [
    `Cards moved by ${player}, ${describe(rules)}: with a choice, and needing a second tap`,
    `${share(all, ({ hasChoice }) => hasChoice)}, ${share(all, ({ isMissed }) => isMissed)}`,
  ]);
}

const allTapRows = async () => [...(await tapRows({ draw: 3 })), ...(await tapRows({ draw: 1 }))];

async function lostRecords(rules, count) {
  const random = new Random(1);
  const records = [];
  for (let seed = 0; records.length < count; seed++) {
    const game = await createGame(klondike, { ...rules, seed });
    const { moves, isWon } = casualGame(game.position, () => random.below(2 ** 20) / 2 ** 20);
    if (isWon) continue;
    for (const move of moves) await game.play(move);
    records.push(game.save());
  }
  return records;
}

async function reviewRows(rules) {
  const times = [];
  const reviews = [];
  for (const record of await lostRecords({ ...rules, difficulty: 'any' }, 100)) {
    const before = process.cpuUsage();
    reviews.push(await reviewGame(record));
    const { user, system } = process.cpuUsage(before);
    times.push((user + system) / 1000);
  }
  // The player also gives up games that can still be won, and those have no turning point.
  const isOpen = ({ moves }) => moves.at(-1).verdict === 'good';
  const lost = reviews.filter((review) => !isOpen(review));
  const lostTimes = times.filter((_, index) => !isOpen(reviews[index]));
  return [
    [`Review, ${describe(rules)}: given up while still winnable`, share(reviews, isOpen)],
    [
      `Review, ${describe(rules)}: turning point found in the rest`,
      share(lost, ({ turningPoint }) => turningPoint),
    ],
    [
      `Review, ${describe(rules)}: median, p90 and slowest ms`,
      [0.5, 0.9, 1].map((part) => figure(quantile(lostTimes, part))).join('; '),
    ],
  ];
}

async function allReviewRows() {
  return [
    ...(await reviewRows({ draw: 3 })),
    ...(await reviewRows({ draw: 1 })),
    ...(await reviewRows({ draw: 3, redeals: 2 })),
  ];
}

async function memoryRows() {
  setFlagsFromString('--expose-gc');
  const collect = runInNewContext('gc');
  const megabytes = () => {
    const { heapUsed, arrayBuffers } = process.memoryUsage();
    return (heapUsed + arrayBuffers) / 1e6;
  };
  const settled = () => {
    // Buffers are freed in the background, which a second collection waits for.
    collect();
    collect();
    return megabytes();
  };
  // Among the hardest in the data: both searches reach their largest tables on it.
  const { layout, draw } = DEALS[446];
  const search = decide(await startOf({ layout, draw }), 1_500_000);
  const before = settled();
  let peak = 0;
  let longest = 0;
  for (let steps = 0, done = false; !done; steps++) {
    const { ms, value } = timed(() => search.next());
    done = value.done;
    longest = Math.max(longest, ms);
    if (steps % 1000) continue;
    collect({ type: 'minor' });
    peak = Math.max(peak, megabytes());
  }
  return [
    ['Memory in a long search, peak MB', figure(peak - before)],
    ['Memory kept afterwards, MB', Math.max(0, settled() - before).toFixed(1)],
    ['Longest step between yields, ms', figure(longest)],
  ];
}

for (const deal of DEALS.slice(0, 15)) await solve(deal);
const part = { reviews: allReviewRows, taps: allTapRows }[process.argv[2]];
if (part) {
  report('Klondike', await part());
  process.exit();
}

const labelled = (draw) =>
  DEALS.filter((deal) => deal.draw === draw && deal.winnable).map(({ layout }) => ({ layout }));
const shuffles = Array.from({ length: 400 }, (_, seed) => ({ seed, guarantee: 'none' }));
const winsWithEffort = (start) => finish(explore(start).run(1_000_000));

report('Klondike', [
  ...(await solverRows(3)),
  ...(await solverRows(1)),
  await acceptedRow({ draw: 3 }, labelled(3)),
  await acceptedRow({ draw: 1 }, labelled(1)),
  await acceptedRow({ draw: 3, redeals: 2 }, shuffles, winsWithEffort),
  await acceptedRow({ draw: 1, redeals: 0 }, shuffles, winsWithEffort),
  await dealRow({ draw: 3 }, 1000),
  await dealRow({ draw: 1 }, 1000),
  await dealRow({ draw: 3, redeals: 2 }, 100),
  await dealRow({ draw: 1, redeals: 0 }, 30),
  await dealRow({ draw: 3, redeals: 0 }, 30),
  await dealRow({ decks: 2, draw: 3 }, 200),
  await dealRow({ decks: 2, draw: 3, redeals: 2 }, 30),
  await dealRow({ decks: 2, draw: 1, redeals: 0 }, 10),
  await gradeRow({ draw: 3, difficulty: 'any' }, 300),
  ...(await gradeRows({ draw: 3 }, 300)),
  ...(await gradeRows({ draw: 1 }, 300)),
  ...(await gradeRows({ draw: 3, redeals: 2 }, 100)),
  await gradeRow({ decks: 2, difficulty: 'medium' }, 50),
  await dealRow({ decks: 2, difficulty: 'medium' }, 50),
  ...(await hintRows({ draw: 3 })),
  ...(await hintRows({ draw: 1 })),
  ...(await allTapRows()),
  ...(await allReviewRows()),
  ...(await memoryRows()),
]);
