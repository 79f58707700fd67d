// What a reader is promised, over any run of the things that readers and authors do. The reader here
// knows a deal by its rules and its board, and remembers only what they have seen.

import assert from 'node:assert/strict';
import { it } from 'node:test';
import fc from 'fast-check';
import { Game } from '../../src/engine/game.ts';
import { mines } from '../../src/engine/index.ts';
import { streakDays } from '../../src/features/daily/standing.ts';
import { check } from '../support/properties.js';
import { fakeStorage, fakeTime, visit } from '../support/sessions.js';

const DAY = 86_400_000;
const LEVELS = ['x.x../ooooo', '.x.x./ooooo', '..x.x/ooooo', 'x..x./ooooo', '.x..x/ooooo'];
const COUNTS = ['seconds', 'hints', 'losses'];

/** Each page's attributes after so many edits by its author. */
const PAGES = {
  // The rules are the same, and only their spelling changes.
  random: (edits) => ({
    rows: [6, ' 6 '][edits % 2],
    columns: 6,
    guarantee: [null, 'No-Guess'][edits % 2],
  }),
  daily: (edits) => ({ seed: 'daily', rows: 6, columns: 6, mines: 5 + (edits % 2) }),
  timed: (edits) => ({ seed: 'prize', rows: 5, columns: 7, mines: 6, 'time-limit': 600 + edits }),
  // The same board as the timed page's, and a daily game that is not the first one.
  untimed: () => ({ seed: 'prize', rows: 5, columns: 7, mines: 6 }),
  otherDaily: () => ({ seed: 'daily', rows: 5, columns: 5, mines: 4 }),
  levels: (edits) => ({ layout: LEVELS.slice(0, 2 + edits).join('|') }),
};

const rulesOf = ({ result: { authored, settings } }) =>
  authored ? 'authored' : JSON.stringify(settings);
const boardOf = (game) =>
  game.startLayout && [rulesOf(game), game.result.seed, game.startLayout].join();
/** Against the clock, and as a friend's challenge, a board is a game of its own. */
const kinds = new WeakMap();
const dealOf = (game) => boardOf(game) && `${boardOf(game)} ${kinds.get(game)}`;

function cellsOf(game, sign) {
  const cells = game.startLayout
    .split('/')
    .flatMap((row, r) =>
      [...row].flatMap((each, c) => (each === sign ? `open ${r + 1},${c + 1}` : [])),
    );
  return cells.filter((move) => game.legalMoves().includes(move));
}

class Reader {
  storage = fakeStorage();
  time = fakeTime();
  edits = 0;
  tabs = [];
  /** By deal: the highest counts seen, and the position while it is in progress. */
  deals = new Map();
  /** By rules: the deals that have had a move and a win, and the bests seen. */
  tallies = new Map();
  /** By rules: the random deal that is in progress under them. */
  random = new Map();
  /** By page: the days whose game was won there. */
  wonDays = { daily: new Set(), otherDaily: new Set() };
  /** The days that were won on the day itself, and those that surely came too late. */
  daysOnTime = new Set();
  /** By board: the kinds of game in which it has been played. */
  seenAs = new Map();
  /** The number of mines of the last move or choice on the random page, in any tab. */
  chosenMines = 4;
  highestLevel = 1;

  get stored() {
    return JSON.stringify(this.storage);
  }

  async focus(place) {
    this.tab?.leave();
    this.tab = this.tabs[(this.place = place)];
    if (this.tab) await this.tab.follow();
  }

  async open(page, path = page) {
    this.tab?.leave();
    const before = this.stored;
    this.tab = await visit(PAGES[page](this.edits), { ...this, tag: 'mine-field', path }).settled();
    this.tabs[this.place] = Object.assign(this.tab, { page, path });
    if (page === 'random')
      assert.equal(
        this.tab.game.result.settings.mines,
        this.chosenMines,
        'The last choice is gone.',
      );
    assert.equal(this.stored, before, 'Opening a page wrote something.');
    this.assertBack();
  }

  noteKind() {
    const { game, page, series } = this.tab;
    kinds.set(game, series.isVisiting ? 'challenge' : page === 'timed' ? 'timed' : 'plain');
  }

  /** The reader has asked for a game, and must get it as they left it. */
  assertBack() {
    this.noteKind();
    const { game, page } = this.tab;
    const random = page === 'random' && this.random.get(rulesOf(game));
    if (random) assert.equal(dealOf(game), random, 'A random game in progress is gone.');
    const { position } = this.deals.get(dealOf(game)) ?? {};
    if (position) assert.deepEqual(game.state, position, 'A game in progress is not as it was.');
  }

  async act(action) {
    if (this.tab.status === 'paused') await this.tab.press('start');
    this.time.pass(700);
    const before = this.stored;
    await action(this.tab);
    this.noteKind();
    const { game, page } = this.tab;
    if (page === 'random' && this.stored !== before) this.chosenMines = game.result.settings.mines;
    const isInProgress = game.status === 'playing';
    if (page === 'random') this.random.set(rulesOf(game), isInProgress && dealOf(game));
    if (!dealOf(game)) return;
    this.deals.set(dealOf(game), {
      ...this.deals.get(dealOf(game)),
      position: isInProgress && game.state,
    });
  }

  /** Opens a cell that holds a sign, or any before the mines are laid. */
  async openCell(sign) {
    const { game } = this.tab;
    const [move] = game.startLayout ? cellsOf(game, sign) : ['open 1,1'];
    if (!move || !game.legalMoves().includes(move)) return false;
    await this.act((tab) => tab.play(move));
    const { played, won } = this.tally;
    played.add(dealOf(game));
    const kind = kinds.get(game);
    const seenAs = this.seenAs
      .set(boardOf(game), new Set(this.seenAs.get(boardOf(game))).add(kind))
      .get(boardOf(game));
    if (game.status !== 'won') return true;
    const { seed, round, level, assisted } = game.result;
    if (seenAs.has('timed') && seenAs.has('plain') && !won.has(dealOf(game)))
      assert.ok(assisted, 'A win on a board that was seen in its other game is not assisted.');
    won.add(dealOf(game));
    if (round === 1 && this.wonDays[this.tab.page]) {
      this.wonDays[this.tab.page].add(seed);
      if (seed === this.tab.series.today) this.daysOnTime.add(seed);
    }
    if (level && kind !== 'challenge') this.highestLevel = Math.max(this.highestLevel, level + 1);
    return false;
  }

  get tally() {
    const rules = rulesOf(this.tab.game);
    if (!this.tallies.has(rules)) this.tallies.set(rules, { played: new Set(), won: new Set() });
    return this.tallies.get(rules);
  }

  assertNothingIsLost() {
    this.noteKind();
    const { game, page, saves, highestLevel, results } = this.tab;
    const seen = this.deals.get(dealOf(game)) ?? {};
    // A deal that is played again after its win, and a level after a loss, start their clocks at zero.
    const isPlayedAgain =
      this.tally.won.has(dealOf(game)) || (game.result.level && game.result.losses);
    if (page !== 'timed') assert.notEqual(game.outcome, 'time', 'An untimed game ran out of time.');
    for (const name of COUNTS.slice(isPlayedAgain ? 1 : 0)) {
      assert.ok(game.result[name] >= (seen[name] ?? 0), `The ${name} of a deal went down.`);
      seen[name] = game.result[name];
    }
    if (dealOf(game)) this.deals.set(dealOf(game), seen);

    const { tally } = this;
    const { played, won, bestTime, bestScore } = saves.statistics;
    assert.deepEqual(
      [played, won],
      [tally.played.size, tally.won.size],
      'Played and won are miscounted.',
    );
    assert.ok((bestTime ?? Infinity) <= (tally.bestTime ?? Infinity), 'The best time got worse.');
    assert.ok((bestScore ?? -1) >= (tally.bestScore ?? -1), 'The best score went down.');
    Object.assign(tally, { bestTime, bestScore });
    // The reader always moves by whole days from noon, so no win is in the two hours after midnight.
    const onTime = Object.entries(streakDays(results)).flatMap(([day, isOnTime]) =>
      isOnTime ? day : [],
    );
    assert.deepEqual(new Set(onTime), this.daysOnTime, 'A streak has gained or lost a day.');
    const day = results.current.day;
    // Rules that are edited and moved to another address on one day cannot be told from another game.
    if (this.wonDays[page] && day && !this.edits && this.tab.path === page) {
      assert.equal(
        this.tab.resultOn(day).status === 'won',
        this.wonDays[page].has(day),
        'A day is won on the wrong page.',
      );
    }
    if (page === 'levels' && !this.tab.series.isVisiting)
      assert.ok(highestLevel >= Math.min(this.highestLevel, game.result.levels));
  }
}

const page = (reader) => reader.tab.page;
const press = (button) => (reader) => reader.act((tab) => tab.press(button));

const STEPS = {
  move: (reader) => reader.openCell('.'),
  lose: (reader) => reader.openCell('x'),
  async win(reader) {
    while (await reader.openCell('.'));
  },
  ...Object.fromEntries(
    ['undo', 'restart', 'end', 'hint', 'new', 'back'].map((name) => [name, press(name)]),
  ),
  async chooseMines(reader, number) {
    if (reader.tab.page !== 'random') return;
    // The first of these is what the page has by default.
    reader.chosenMines = 4 + (number % 2);
    await reader.tab.choose('mines', String(reader.chosenMines));
    reader.assertBack();
  },
  async firstRound(reader) {
    if (!(reader.tab.game.result.round > 1)) return;
    await reader.tab.choose('round', '1');
    reader.assertBack();
  },
  async calendar(reader, number) {
    if (reader.tab.page !== 'daily') return;
    reader.tab.leave();
    const before = reader.stored;
    await reader.tab.pickDay(
      new Date(reader.time.date() - number * DAY).toISOString().slice(0, 10),
    );
    assert.equal(reader.stored, before, 'Looking at a day wrote something.');
    reader.assertBack();
  },
  /** A friend's link to the very level that is in hand. */
  async challenge(reader) {
    const { game, page, previous, series } = reader.tab;
    if (page !== 'levels' || series.isVisiting) return;
    await previous.leave(() => series.visit(async () => new Game(mines, game.origin)));
    await reader.tab.settled();
    reader.assertBack();
    if (!reader.deals.has(dealOf(reader.tab.game))) {
      assert.deepEqual([reader.tab.status, reader.tab.game.result.seconds], ['ready', 0]);
    }
  },
  reload: (reader) => reader.open(reader.tab.page),
  visit: (reader, number) => reader.open(Object.keys(PAGES)[number]),
  otherAddress: (reader, number) => reader.open(reader.tab.page, `/${page(reader)}/${number}/`),
  otherTab: (reader) => reader.focus(1 - reader.place),
  midnight(reader) {
    reader.tab.leave();
    reader.time.jump(DAY);
    return reader.tab.settled();
  },
  edit(reader) {
    reader.edits = Math.min(reader.edits + 1, LEVELS.length - 2);
    return reader.open(reader.tab.page);
  },
  /** What could not be written is written as soon as there is room. */
  async fullStorage(reader) {
    if (reader.tab.game.status !== 'playing') return;
    reader.storage.limits.isFull = true;
    await press('hint')(reader);
    reader.storage.limits.isFull = false;
    await press('hint')(reader);
  },
};

const step = fc.tuple(fc.constantFrom(...Object.keys(STEPS), 'move', 'move', 'reload'), fc.nat(5));

for (const page of Object.keys(PAGES)) {
  it(`no game, count or result is lost, whatever a reader of the ${page} page does`, () =>
    check(
      fc.asyncProperty(fc.array(step, { maxLength: 30, size: 'max' }), async (steps) => {
        const reader = new Reader();
        for (const place of [1, 0]) {
          await reader.focus(place);
          await reader.open(page);
        }
        for (const [name, number] of steps) {
          await STEPS[name](reader, number);
          reader.assertNothingIsLost();
        }
      }),
      40,
    ));
}
