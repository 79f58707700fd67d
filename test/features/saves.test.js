import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { describe, it } from 'node:test';
import { MAX_GAMES } from '../../src/features/saves/saved-games.ts';
import { winByHints } from '../support/playing.js';
import { BLUNDER, PUZZLE, SOLUTION } from '../support/puzzles.js';
import { fakeStorage, fakeTime, visit } from '../support/sessions.js';

const HOUR = 3_600_000;
const LEVELS = [PUZZLE, 'x.x../ooooo', '..x.x/ooooo'];
const open = (attributes = { layout: PUZZLE }, more) =>
  visit(attributes, { storage: fakeStorage(), ...more }).settled();
const figures = ({ saves: { statistics } }, ...names) => names.map((name) => statistics[name]);

async function winLevel(tab, attributes) {
  const { moves } = await winByHints('bubble-grid', attributes);
  return tab.play(...moves);
}

describe('saved games', () => {
  it('are kept apart by the rules that the player chose, in two tabs', async () => {
    const storage = fakeStorage();
    const [one, other] = [await open({}, { storage }), await open({}, { storage })];
    await one.choose('difficulty', 'expert');
    await other.choose('difficulty', 'intermediate');
    for (const tab of [other, one]) await tab.play('open 1,1');
    one.time.pass(1000);
    const back = await one.reload();
    assert.equal(back.game.startLayout, one.game.startLayout);
    await back.choose('difficulty', 'intermediate');
    assert.equal(back.game.startLayout, other.game.startLayout);
  });

  it('give way at the bound: finished ones first, and then the one played longest ago', async () => {
    const storage = fakeStorage();
    const play = async (seed) =>
      (await open({ seed, guarantee: 'none' }, { storage })).play('flag 1,1');
    for (let seed = 0; seed < MAX_GAMES; seed++) await play(seed);
    await play(0);
    await (await play(9)).press('end');
    for (const seed of ['more', 'yet more']) await play(seed);
    const moves = async (seed) =>
      (await open({ seed, guarantee: 'none' }, { storage })).game.cursor;
    assert.deepEqual(
      [await moves(0), await moves(1), await moves(2), await moves(9)],
      [2, 0, 1, 0],
    );
  });

  for (const [name, slip] of Object.entries({
    New: (tab) => tab.press('new'),
    Restart: (tab) => tab.press('restart'),
    'a change of rules': (tab) => tab.choose('rows', '12'),
  })) {
    it(`can be taken back after ${name} and a reload`, async () => {
      const tab = await (await open({})).play('open 5,5');
      const { state } = tab.game;
      await slip(tab);
      const back = await tab.reload();
      await back.press('back');
      assert.deepEqual(back.game.state, state);
      const again = await back.reload();
      assert.deepEqual([again.game.state, again.previous.isOffered], [state, false]);
    });
  }

  it('stay paused, and a restored clock waits until the board is in view', async () => {
    let tab = await (await open()).play(SOLUTION[0]);
    tab.time.pass(3000);
    tab = await tab.reload();
    tab.time.pass(60_000);
    await tab.session.setPaused(true);
    tab = await tab.reload();
    tab.time.pass(60_000);
    assert.deepEqual([tab.status, tab.game.result.seconds], ['paused', 3]);
  });

  it('give no time back against a limit', async () => {
    let tab = await open({ layout: PUZZLE, 'time-limit': 10 });
    await tab.session.setPaused(false);
    tab.time.pass(6500);
    tab = await tab.reload();
    assert.deepEqual([tab.status, tab.game.result.seconds], ['paused', 6.5]);
    await tab.session.setPaused(false);
    tab.time.pass(3500);
    assert.equal((await tab.reload()).game.outcome, 'time');
  });
});

describe('levels that were reached', () => {
  it('stay open after the last is won, and when the author adds one', async () => {
    let tab = await open({ layout: LEVELS.slice(0, 2).join('|') });
    for (let level = 0; level < 2; level++) await (await tab.clear()).press('new');
    assert.deepEqual([tab.game.origin.level, tab.highestLevel], [1, 2]);
    tab = await tab.reload({ layout: LEVELS.join('|') });
    assert.deepEqual([tab.game.origin.levels, tab.highestLevel], [3, 3]);
  });

  it('keep their game, under its new number, when the author puts one in front', async () => {
    const tab = await (await open({ layout: LEVELS.slice(0, 2).join('|') })).play(SOLUTION[0]);
    const { game } = await tab.reload({ layout: [LEVELS[2], ...LEVELS.slice(0, 2)].join('|') });
    assert.deepEqual([game.origin.level, game.cursor], [2, 1]);
  });

  it('stay open through another mode, with no storage too', async () => {
    const tab = await winLevel(await visit({}, { tag: 'bubble-grid' }).settled(), {});
    await tab.choose('mode', 'endless');
    await tab.choose('mode', 'levels');
    assert.equal(tab.game.origin.level, 2);
  });
});

describe('statistics', () => {
  it('are not changed by End on an untouched deal', async () => {
    const tab = await (await open({ seed: 'a' })).clear();
    await tab.press('new', 'end');
    assert.deepEqual(figures(tab, 'played', 'streak'), [1, 1]);

    const vegas = await open({ scoring: 'vegas' }, { tag: 'klondike-table' });
    await vegas.session.step('end');
    assert.deepEqual(figures(vegas, 'played', 'bestScore'), [0, null]);
  });

  it('count a win after a loss or a hint, and take no best from it', async () => {
    let tab = await (await open()).play(BLUNDER);
    await tab.session.step('undo');
    await tab.clear();
    assert.deepEqual(figures(tab, 'won', 'streak', 'bestTime'), [1, 0, null]);
    tab = await (await tab.reload({ layout: LEVELS[1] })).press('hint');
    await tab.clear();
    assert.deepEqual(figures(tab, 'won', 'streak', 'bestTime', 'bestScore'), [2, 1, null, 5]);
  });

  it('can be read for a puzzle whose timezone, which it has no use for, is misspelt', async () => {
    const tab = await (await open({ layout: PUZZLE, timezone: 'Europe/Roma' })).clear();
    assert.deepEqual(figures(tab, 'played', 'won'), [1, 1]);
  });

  it('have the highest score made, in a game that is left unfinished too', async () => {
    const tab = await open(
      { mode: 'endless', layout: '00../...', queue: '0' },
      { tag: 'bubble-grid' },
    );
    while (!tab.game.score) await tab.play(tab.game.legalMoves()[0]);
    assert.deepEqual(figures(await tab.reload(), 'bestScore'), [tab.game.score]);
  });
});

describe('a daily game', () => {
  const daily = (date, more, tag) =>
    open({ seed: 'daily', ...more }, { time: fakeTime(date), tag });

  it('begun before midnight can be finished after a reload, and counts for its own day', async () => {
    let tab = await (await daily('2027-03-01T23:59Z')).play('flag 1,1', 'flag 1,1', 'mark 9,9');
    await tab.clear(tab.game.startLayout.match(/\./g).length - 1);
    tab.time.pass(120_000);
    tab = await (await tab.reload()).clear();
    assert.deepEqual(tab.wonDays, { '2027-03-01': true });
    tab = await tab.reload();
    assert.deepEqual([tab.series.seedDate, ...figures(tab, 'dayStreak')], ['2027-03-02', 1]);
  });

  it('keeps a streak across daylight saving, which a late win does not mend', async () => {
    let tab = await daily('2027-03-27T00:30+01:00', { timezone: 'Europe/Rome' });
    for (const hours of [24, 46.5, 48]) {
      await tab.clear();
      tab.time.pass(hours * HOUR);
      tab = await tab.reload();
    }
    assert.deepEqual(Object.keys(tab.wonDays), ['2027-03-27', '2027-03-28', '2027-03-30']);
    await tab.pickDay('2027-03-29');
    await tab.clear();
    assert.equal(tab.wonDays['2027-03-29'], false);
    assert.deepEqual(figures(tab, 'won', 'dayStreak', 'bestDayStreak'), [4, 0, 2]);
  });

  it("starts the new day from its own first game, after yesterday's levels", async () => {
    const tab = await daily('2027-03-01T23:50Z', {}, 'bubble-grid');
    await (await winLevel(tab, { seed: '2027-03-01' })).press('new');
    await winLevel(tab, { seed: '2027-03-01', level: 2 });
    tab.time.pass(HOUR);
    const { seed, level, round } = (await tab.press('new')).game.origin;
    assert.deepEqual([seed, level, round], ['2027-03-02', 1, 1]);
  });

  for (const seed of ['hello', '2027-13-45']) {
    it(`keeps its streak when a record with the seed ${seed} is loaded and won`, async () => {
      const tab = await (await daily('2027-03-01T12:00Z')).clear();
      const other = await open({ seed });
      await tab.series.load(other.game.save());
      await tab.clear();
      assert.deepEqual(tab.warnings, []);
      assert.deepEqual(figures(await tab.reload(), 'won', 'dayStreak'), [2, 1]);
    });
  }

  it("opens the day's own game from the calendar, after a further round", async () => {
    const tab = await (await (await daily('2027-03-01T12:00Z')).press('new')).play('flag 1,1');
    assert.equal(tab.game.origin.round, 2);
    await tab.pickDay('2027-03-01');
    assert.equal(tab.game.origin.round, 1);
  });

  it('from the calendar outlasts a reload, until the reader has been away for two hours', async () => {
    let tab = await daily('2027-03-09T12:00Z');
    await tab.pickDay('2027-03-01');
    tab = await (await tab.play('flag 1,1')).reload();
    assert.deepEqual([tab.series.seedDate, tab.game.cursor], ['2027-03-01', 1]);
    tab.time.pass(2 * HOUR);
    assert.equal((await tab.reload()).series.seedDate, '2027-03-09');
  });

  it('against a limit stays past midnight once it is started, even with no move', async () => {
    const tab = await daily('2027-03-01T23:59Z', { 'time-limit': 300 });
    await tab.session.setPaused(false);
    tab.time.pass(120_000);
    assert.equal((await tab.reload()).series.seedDate, '2027-03-01');
  });

  it('in an open tab gives way once it has lain for two hours, and can be gone back to', async () => {
    const tab = await daily('2027-03-01T23:50Z');
    await tab.play(tab.game.legalMoves().findLast((move) => move.startsWith('flag')));
    const { state } = tab.game;
    tab.time.pass(HOUR);
    assert.equal((await tab.turnOver(HOUR)).series.seedDate, '2027-03-01');
    tab.time.pass(HOUR);
    assert.equal((await tab.turnOver(2 * HOUR)).series.seedDate, '2027-03-02');
    assert.deepEqual((await tab.press('back')).game.state, state);
  });

  it('is known to be in progress or lost while another day’s is in hand', async () => {
    const tab = await daily('2027-03-02T12:00Z');
    const standing = async () => {
      await tab.pickDay('2027-03-01');
      const { status } = tab.resultOn('2027-03-02');
      return (await tab.pickDay('2027-03-02'), status);
    };
    assert.equal(await standing(), 'ready');
    await tab.play(tab.game.legalMoves().findLast((move) => move.startsWith('flag')));
    assert.equal(await standing(), 'playing');
    await tab.press('end');
    assert.equal(await standing(), 'lost');
  });

  it('that is untouched gives way at midnight', async () => {
    const tab = await daily('2027-03-01T23:50Z');
    tab.time.pass(HOUR);
    tab.turnOver();
    assert.equal((await tab.settled()).series.seedDate, '2027-03-02');
  });
});

describe('what format 1 stored', () => {
  const fixtures = JSON.parse(
    readFileSync(new URL('../elements/common/data/stored-1.json', import.meta.url)),
  );
  for (const { markup, value, state, settings } of fixtures) {
    it(`is converted, and stays whole after the player acts, in ${markup}`, async () => {
      const [, tag] = /<([\w-]+)/.exec(markup);
      const pairs = [...markup.matchAll(/(\w+)="([^"]*)"/g)].map(([, name, text]) => [name, text]);
      const key = `pastimes:${tag}:k`;
      const storage = fakeStorage({ [key]: value });
      const tab = await (await open(Object.fromEntries(pairs), { tag, storage })).reload();
      await tab.session.step('redo');
      await tab.session.step('undo');
      assert.equal(storage[key], undefined);

      const after = await tab.reload();
      const inForce = { ...after.game.origin.settings, ...after.setup.options };
      assert.deepEqual([after.game.state, inForce], [state, { ...inForce, ...settings }]);
      const [{ undecided, ...old }] = Object.values(JSON.parse(value).statistics);
      assert.equal(undecided, true);
      assert.deepEqual(figures(after, ...Object.keys(old)), Object.values(old));
      assert.equal(after.highestLevel, after.game.origin.level ?? 1);
    });
  }

  it('keeps the level that was reached before a change of mode', async () => {
    const choices = { mode: 'endless', reached: '7' };
    const storage = fakeStorage({
      'pastimes:bubble-grid:/#1': JSON.stringify({
        version: 1,
        game: null,
        choices,
        statistics: {},
      }),
    });
    const tab = await open({}, { tag: 'bubble-grid', storage });
    assert.equal(tab.game.origin.settings.mode, 'endless');
    assert.equal((await (await tab.choose('mode', 'levels')).reload()).game.origin.level, 7);
  });
});
