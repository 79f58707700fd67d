// Two tabs on one key, against a model: a list of games, each with a count of writes.

import assert from 'node:assert/strict';
import { it } from 'node:test';
import fc from 'fast-check';
import { check } from '../support/properties.js';
import { fakeCell, fakeTime, visit } from '../support/sessions.js';

const DAY = 86_400_000;
const LEVELS = ['x.x../ooooo', '.x.x./ooooo', '..x.x/ooooo', 'x..x./ooooo', '.x..x/ooooo'];

class World {
  cell = fakeCell();
  time = fakeTime();
  levels = 2;
  day = 0;
  order = 0;
  /** By name: the level, the moves made, whether it is won, and how often it has been written. */
  games = new Map();
  wins = { levels: 0, daily: 0 };
  wonDays = new Set();
  highestWon = 0;
  tabs = [];

  stored(name) {
    const level = name === 'levels' ? 1 : null;
    return this.games.get(name) ?? { level, moves: 0, isWon: false, writes: 0 };
  }

  async open(place, page) {
    if (this.tabs[place]) this.leave(this.tabs[place]);
    const attributes =
      page === 'daily'
        ? { seed: 'daily', rows: 6, columns: 6, mines: 6 }
        : { layout: LEVELS.slice(0, this.levels).join('|') };
    const before = this.cell.text;
    const real = await visit(attributes, this).settled();
    assert.equal(this.cell.text, before, 'Looking wrote something.');
    const day = this.dayToOpen();
    const name = page === 'daily' ? `day ${day}` : page;
    this.tabs[place] = { real, page, name, day, shown: this.stored(name) };
    if (page === 'levels') {
      assert.equal(real.series.highestLevel, Math.min(this.highestWon + 1, this.levels));
    }
  }

  /** Leaving stores the clock if that has run on, which puts the other tab behind. */
  leave({ real, name }) {
    const before = this.cell.text;
    real.leave();
    const stored = this.stored(name);
    if (this.cell.text !== before) this.games.set(name, { ...stored, writes: stored.writes + 1 });
  }

  /** An earlier day's game comes first if it is unfinished, and was the last one played just now. */
  dayToOpen() {
    const [latest] = Array.from({ length: this.day + 1 }, (_, day) => ({
      day,
      ...this.stored(`day ${day}`),
    })).sort((a, b) => (b.order ?? 0) - (a.order ?? 0));
    return !latest.isWon && latest.playedOn === this.day ? latest.day : this.day;
  }

  /** A tab that is behind catches up in place of what was asked. */
  write(tab, change) {
    const stored = this.stored(tab.name);
    const isBehind = stored.writes !== tab.shown.writes;
    const stamps = { writes: stored.writes + 1, playedOn: this.day, order: ++this.order };
    if (!isBehind) this.games.set(tab.name, { ...stored, ...change, ...stamps });
    tab.shown = this.stored(tab.name);
    return !isBehind;
  }

  async follow(tab) {
    tab.real.saves.follow();
    await tab.real.settled();
    tab.shown = this.stored(tab.name);
  }

  async move(tab) {
    if (tab.shown.isWon) return;
    await tab.real.play(tab.real.game.legalMoves().find((move) => move.startsWith('mark')));
    this.write(tab, { moves: tab.shown.moves + 1 });
  }

  async win(tab) {
    await this.follow(tab);
    if (tab.shown.isWon) return;
    await tab.real.clear();
    this.write(tab, { moves: tab.real.game.cursor, isWon: true });
    this.wins[tab.page]++;
    if (tab.page === 'daily') this.wonDays.add(tab.day);
    else this.highestWon = Math.max(this.highestWon, tab.shown.level);
  }

  async next(tab) {
    const { isWon, level } = tab.shown;
    if (!isWon || !level) return;
    const { levels } = tab.real.game.origin;
    await tab.real.pressNew();
    this.write(tab, { level: level === levels ? 1 : level + 1, moves: 0, isWon: false });
  }

  midnight() {
    this.time.jump(DAY);
    this.day++;
  }

  /** The author adds a level. Pages that are open get it by a reload. */
  async edit() {
    this.levels = Math.min(this.levels + 1, LEVELS.length);
    for (const [place, { page }] of this.tabs.entries()) await this.open(place, page);
  }

  assertAgrees() {
    for (const { real, page, shown } of this.tabs) {
      const { origin, cursor, status } = real.game;
      assert.deepEqual(
        [origin.level, cursor, status === 'won'],
        [shown.level, shown.moves, shown.isWon],
      );
      assert.equal(real.saves.statistics.won, this.wins[page]);
      if (page === 'daily') assert.equal(Object.keys(real.saves.wonDays).length, this.wonDays.size);
      assert.deepEqual(real.warnings, []);
    }
  }
}

const step = fc.tuple(
  fc.constantFrom(
    'move',
    'move',
    'win',
    'win',
    'next',
    'next',
    'follow',
    'reload',
    'daily',
    'levels',
    'midnight',
    'edit',
  ),
  fc.nat(1),
);

it('no order of moves, reloads, tabs, midnights and edits loses a game, a level or a win', () =>
  check(
    fc.asyncProperty(fc.array(step, { maxLength: 30, size: 'max' }), async (steps) => {
      const world = new World();
      for (const place of [0, 1]) await world.open(place, 'levels');
      for (const [name, place] of steps) {
        const tab = world.tabs[place];
        if (name === 'reload') await world.open(place, tab.page);
        else if (name === 'daily' || name === 'levels') await world.open(place, name);
        else await world[name](tab);
        world.assertAgrees();
      }
    }),
    200,
  ));
