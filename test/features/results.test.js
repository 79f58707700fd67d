// Ways in which a reader's results could be lost, or come out better than they were.

import assert from 'node:assert/strict';
import { describe, it } from 'node:test';
import { seedState } from '../../src/engine/deal.ts';
import { writeDealCode } from '../../src/engine/klondike/deal-code.ts';
import { bubbles, createGame, mines, verify } from '../../src/engine/index.ts';
import { MAX_GAMES } from '../../src/features/saves/saved-games.ts';
import { ENTRIES_TO_SUM } from '../../src/features/saves/stored-data.ts';
import { winByHints as solve } from '../support/playing.js';
import { BLUNDER, PUZZLE, SOLUTION } from '../support/puzzles.js';
import { fakeStorage, fakeTime, visit } from '../support/sessions.js';

const DAY = 86_400_000;
const SMALL = { rows: 4, columns: 4, mines: 3 };
const open = (attributes, more) => visit(attributes, { storage: fakeStorage(), ...more }).settled();
const figures = ({ saves: { statistics } }, ...names) => names.map((name) => statistics[name]);
const counts = ({ game: { result } }, ...names) => names.map((name) => result[name]);
const flag = (tab) => tab.play(tab.game.legalMoves().findLast((each) => each.startsWith('flag')));
const move = (tab) => tab.play(tab.game.legalMoves().at(-1));

async function winByHints(tab) {
  while (tab.status !== 'won') await tab.play((await tab.hints.ask()).move);
  return tab;
}

/** Begins so many other games that every finished one gives way. */
async function crowd(storage) {
  for (let seed = 0; seed < MAX_GAMES; seed++) {
    await (await open({ seed, guarantee: 'none' }, { storage })).play('flag 1,1');
  }
}

describe('a rule that is changed and changed back', () => {
  for (const [tag, name, other, first] of [
    ['mine-field', 'difficulty', 'expert', 'beginner'],
    ['klondike-table', 'draw', '1', '3'],
    ['bubble-grid', 'mode', 'endless', 'levels'],
  ]) {
    it(`brings the first ${tag} as it was, counted once`, async () => {
      const tab = await open({}, { tag });
      await (tag === 'mine-field' ? tab.play('open 5,5') : move(tab));
      const { state } = tab.game;
      await move(await tab.choose(name, other));
      await tab.choose(name, first);
      assert.deepEqual(tab.game.state, state);
      assert.deepEqual(figures(await move(tab), 'played'), [1]);
    });
  }

  it('leads back to the game that New has left, and never to the one in hand', async () => {
    let tab = await (await open({})).play('open 5,5');
    const { state } = tab.game;
    tab = await (
      await (await tab.choose('difficulty', 'expert')).reload()
    ).choose('difficulty', 'beginner');
    assert.equal(tab.previous.isOffered, false);
    await (await tab.choose('difficulty', 'expert')).play('open 5,5');
    await (await tab.choose('difficulty', 'beginner')).press('new', 'back');
    assert.deepEqual(tab.game.state, state);
  });

  it('keeps the streak of a campaign', async () => {
    const tab = await move(
      await (await winByHints(await open({}, { tag: 'bubble-grid' }))).press('new'),
    );
    await (await tab.choose('mode', 'endless')).choose('mode', 'levels');
    assert.deepEqual(figures(await winByHints(tab), 'played', 'won', 'streak'), [2, 2, 2]);
  });
});

describe('pages that share a store', () => {
  it('keep their games, however many are begun and left on another', async () => {
    const storage = fakeStorage();
    const daily = await (await open({ seed: 'daily' }, { storage })).clear();
    const expert = await (await open({ difficulty: 'expert' }, { storage })).play('open 1,1');
    const free = await open({}, { storage });
    for (let left = MAX_GAMES + 5; left > 0; left--)
      await (await free.play('flag 1,1')).press('new');
    storage.limits.isFull = true;
    await free.play('flag 1,1');
    assert.deepEqual(
      [(await daily.reload()).status, (await expert.reload()).status],
      ['won', 'playing'],
    );
  });

  it('give no further round where there is no New', async () => {
    const tab = await (
      await (await open({ seed: 'daily' })).press('new')
    ).play('flag 1,1', 'flag 1,1');
    assert.deepEqual(counts(await tab.reload({ controls: 'all -new' }), 'round'), [1]);
  });

  it('open no level of a pack by a puzzle that stands alone, until it is reached', async () => {
    const tab = await (await open({ layout: PUZZLE })).clear();
    const later = await tab.reload({ layout: `x.x../ooooo|..x.x/ooooo|${PUZZLE}|x..x./ooooo` });
    assert.deepEqual([later.game.origin.level, later.highestLevel], [1, 1]);
    assert.equal((await tab.reload({ layout: `${PUZZLE}|x..x./ooooo` })).highestLevel, 2);
  });

  it('count no day that has yet to come', async () => {
    const tab = await (await open({ seed: '2027-03-02' })).clear();
    assert.deepEqual((await tab.reload({ seed: 'daily' })).wonDays, {});
  });

  it('keep the choices of the tab that was used last', async () => {
    const storage = fakeStorage();
    const idle = await (await (await open({}, { storage })).choose('odds', 'on')).play('open 1,1');
    const used = await (
      await (await open({}, { storage })).choose('odds', 'off')
    ).choose('rows', '12');
    for (const tab of [used, idle]) tab.leave();
    const { setup } = await open({}, { storage });
    assert.deepEqual(setup.choices, { rows: '12', odds: 'off' });
  });
});

describe('a deal remembers', () => {
  it('a loss and its time, through New and the way back to round 1', async () => {
    const tab = await (await open({ seed: 'daily', 'time-limit': 100 })).press('start');
    tab.time.pass(30_000);
    await move(await tab.press('end', 'new', 'start'));
    await (await tab.choose('round', '1')).press('restart');
    await tab.clear();
    assert.deepEqual(counts(tab, 'status', 'seconds', 'losses', 'assisted'), ['won', 30, 1, true]);
    assert.deepEqual(figures(tab, 'played', 'won', 'bestTime', 'streak'), [2, 1, null, 0]);
  });

  it('odds that were shown, though they are off again', async () => {
    let tab = await (await open({ seed: 'a' })).choose('odds', 'on');
    tab = await (await (await tab.reload()).choose('odds', 'off')).reload();
    assert.deepEqual(counts(await tab.clear(), 'hints', 'assisted'), [1, true]);
    assert.deepEqual(figures(tab, 'won', 'bestTime'), [1, null]);
  });

  it('no odds that were turned on for another page', async () => {
    const tab = await (await open({})).choose('odds', 'on');
    assert.deepEqual(counts(await tab.reload({ seed: 'daily' }), 'assisted'), [false]);
  });

  it('an End that was undone, as it does a loss', async () => {
    const tab = await (await open({ seed: 'a' })).clear();
    await (await (await tab.press('new')).play('flag 1,1', 'flag 1,1')).press('end', 'undo');
    assert.deepEqual(figures(await tab.clear(), 'won', 'streak'), [2, 0]);
  });

  it('a hint from a tab that this one has not heard from', async () => {
    const storage = fakeStorage();
    const [one, other] = [
      await open({ layout: PUZZLE }, { storage }),
      await open({ layout: PUZZLE }, { storage }),
    ];
    await other.press('hint');
    await one.play(...SOLUTION);
    assert.deepEqual(
      [...counts(one, 'assisted'), ...figures(one, 'won', 'bestTime')],
      [true, 1, null],
    );
  });

  it('its game, whether it is reached by a seed or by its code', async () => {
    const [tag, storage] = ['klondike-table', fakeStorage()];
    const seeded = await (
      await open({ seed: 'a', guarantee: 'none' }, { tag, storage })
    ).play('draw');
    const deal = writeDealCode({ rules: seeded.game.origin.settings, state: seedState('a', 1) });
    const coded = await (await open({ deal }, { tag, storage })).play('draw');
    assert.deepEqual([...counts(coded, 'moves'), ...figures(coded, 'played')], [2, 1]);
    assert.deepEqual(counts(await seeded.reload(), 'moves', 'seed'), [2, 'a']);
  });

  it('its first win, through a restart', async () => {
    const tab = await (await open({ seed: 'daily' })).clear();
    const again = await (await tab.press('restart', 'hint')).reload();
    assert.equal(again.results.entry.win.assisted, false);
    assert.deepEqual(figures(await again.clear(), 'played', 'won', 'dayStreak'), [1, 1, 1]);
  });
});

describe('one try', () => {
  const ONE_TRY = { layout: PUZZLE, 'time-limit': 60, controls: 'menu' };

  it('is not given again at another address, under another limit, or once the game has given way', async () => {
    const storage = fakeStorage();
    const tab = await (await (await open(ONE_TRY, { storage })).press('start')).play(BLUNDER);
    assert.equal((await tab.reload({}, { path: '/amp/' })).status, 'lost');
    assert.equal((await tab.reload({ 'time-limit': 90 })).status, 'lost');
    await crowd(storage);
    assert.deepEqual(counts(await tab.reload(), 'status', 'moves', 'losses'), ['lost', 0, 1]);
  });

  it('at a random deal outlasts another difficulty', async () => {
    const tab = await (await open({ ...ONE_TRY, layout: null })).press('start', 'end');
    await (await tab.choose('difficulty', 'expert')).choose('difficulty', 'beginner');
    assert.equal((await tab.reload({ 'time-limit': 61 })).status, 'lost');
  });

  it('is followed by another only through New, and the clock goes on', async () => {
    let tab = await (await open({ layout: PUZZLE, 'time-limit': 60 })).press('start');
    tab.time.pass(60_000);
    tab = await tab.reload({ 'time-limit': 120 });
    assert.equal(tab.game.outcome, 'time');
    tab = await (await (await tab.press('new')).reload()).press('start');
    tab.time.pass(119_000);
    assert.deepEqual(counts(await tab.clear(), 'status', 'seconds', 'assisted'), [
      'won',
      179,
      true,
    ]);
  });

  it('shows in one window at a time, and the time of both counts', async () => {
    const [storage, time] = [fakeStorage(), fakeTime()];
    const [one, other] = [
      await open(ONE_TRY, { storage, time }),
      await open(ONE_TRY, { storage, time }),
    ];
    for (const [shown, covered] of [
      [one, other],
      [other, one],
      [one, other],
    ]) {
      await shown.press('start');
      for (const tab of [covered, shown]) await tab.follow();
      time.pass(10_000);
      await covered.follow();
      assert.deepEqual([shown.status, covered.status], ['ready', 'paused']);
    }
    assert.deepEqual(counts(one, 'seconds'), [30]);
    await one.play(BLUNDER);
    const later = await (await one.reload()).press('undo');
    assert.equal((await later.follow()).status, 'playing');
  });
});

describe('a daily game', () => {
  it('shares no days with a season on another page', async () => {
    const [storage, time] = [fakeStorage(), fakeTime()];
    const daily = () => open({ seed: 'daily', ...SMALL }, { storage, time, path: '/daily' });
    const season = () =>
      open({ seed: 'daily', 'last-day': '2999-01-01' }, { storage, time, path: '/advent' });
    const streaks = [];
    for (const page of [daily, season, daily]) {
      const tab = await (await page()).clear();
      streaks.push(...figures(tab, 'dayStreak'));
      tab.leave();
      time.jump(DAY);
    }
    assert.deepEqual(streaks, [1, 1, 1]);
  });

  it('is in progress once it has been lost and started again', async () => {
    const tab = await (await open({ seed: 'daily' })).play('open 5,5');
    const status = () => tab.resultOn(tab.series.today).status;
    await tab.press('end');
    assert.equal(status(), 'lost');
    await tab.press('restart');
    assert.deepEqual([tab.status, status()], ['ready', 'playing']);
  });

  it('keeps its streak when the author changes the rules by weekday', async () => {
    let tab = await open({ seed: 'daily' });
    const streaks = [];
    for (const difficulty of ['beginner', 'beginner', 'intermediate', 'expert']) {
      tab = await (await tab.reload({ difficulty })).clear();
      streaks.push(...figures(tab, 'dayStreak'));
      tab.time.jump(DAY);
    }
    assert.deepEqual(streaks, [1, 2, 3, 4]);
  });

  it('writes as much for a move after 1,500 days as on the first', async () => {
    const storage = fakeStorage();
    const tab = await open({ seed: 'daily', ...SMALL }, { storage });
    const costs = [];
    for (let day = 0; day < 1500; day++) {
      const { written } = storage.limits;
      await tab.play(tab.game.legalMoves().find((each) => each.startsWith('mark')));
      costs.push(storage.limits.written - written);
      await tab.clear();
      tab.time.jump(DAY);
      await tab.press('new');
    }
    assert.ok(Math.max(...costs) < 1.2 * costs[0], `${Math.max(...costs)} against ${costs[0]}`);
    assert.deepEqual(figures(await tab.reload(), 'won', 'dayStreak'), [1500, 1500]);
  });
});

describe('levels', () => {
  it('that are won under easier rules open none under the usual ones', async () => {
    const tab = await (await open({}, { tag: 'bubble-grid' })).choose('match', '2');
    await (await winByHints(await (await winByHints(tab)).press('new'))).press('new');
    assert.equal((await tab.reload()).highestLevel, 3);
    await tab.choose('match', '3');
    assert.deepEqual([tab.game.origin.level, (await tab.reload()).highestLevel], [1, 1]);
  });

  it('that repeat a layout must each be won, and each win is told', async () => {
    const tab = await open({ layout: [PUZZLE, 'x.x../ooooo', PUZZLE, '..x.x/ooooo'].join('|') });
    for (const highest of [2, 3, 4]) {
      await tab.clear();
      assert.equal(tab.notices.at(-1).change.first.win, true);
      assert.equal((await tab.reload()).highestLevel, highest);
      await tab.press('new');
    }
  });
});

it('old random deals fold into totals, and no figure changes', async () => {
  const storage = fakeStorage();
  const tab = await open({ ...SMALL, guarantee: 'none' }, { storage });
  const games = 2 * ENTRIES_TO_SUM + MAX_GAMES;
  for (let game = 1; game <= games; game++) {
    await tab.play('mark 1,1');
    await (game % 7 ? tab.clear() : tab.press('end'));
    await tab.press('new');
  }
  const expected = [games, games - Math.floor(games / 7), games % 7, 13];
  assert.deepEqual(figures(await tab.reload(), 'played', 'won', 'streak', 'bestScore'), expected);
  assert.ok(
    Object.keys(storage).filter((key) => key.includes(':deal:')).length < games - ENTRIES_TO_SUM,
  );
});

describe('storage', () => {
  it('that is full is reported once, gives no fresh try, and is written when there is room', async () => {
    const storage = fakeStorage();
    storage.limits.isFull = true;
    const tab = await (
      await (await open({ layout: PUZZLE }, { storage })).play(BLUNDER)
    ).press('new');
    assert.deepEqual([tab.warnings, counts(tab, 'losses')], [['unsaved'], [1]]);
    storage.limits.isFull = false;
    assert.deepEqual(
      counts(await (await tab.play(SOLUTION[0])).reload(), 'moves', 'losses'),
      [1, 1],
    );
  });

  for (const kind of ['game', 'deal']) {
    it(`with a ${kind} cut short is reported once, keeps the text, and goes on`, async () => {
      const storage = fakeStorage();
      const first = await (await open({ layout: PUZZLE }, { storage })).play(BLUNDER);
      const key = Object.keys(storage).find((each) => each.includes(`:${kind}:`));
      const cut = (storage[key] = storage[key].slice(0, 20));
      const tab = await open(first.attributes, { storage });
      assert.deepEqual([tab.warnings, counts(tab, 'losses')], [['damaged'], [1]]);
      const later = await (await (await tab.press('undo')).play(SOLUTION[0])).reload();
      assert.deepEqual([later.warnings, counts(later, 'moves')], [[], [1]]);
      assert.ok(Object.values(storage).includes(cut));
    });
  }
});

it('an empty layout is an error, and never a random game', async () => {
  const record = (await createGame(mines)).save();
  for (const layout of ['', ' \n']) {
    await assert.rejects(createGame(bubbles, { layout }), { code: 'layout', message: /empty/ });
    await assert.rejects(verify(record, { layout }), { code: 'layout', message: /empty/ });
  }
});

describe('a deal that is seen and not played', () => {
  for (const [way, leave] of [
    ['its time runs out', (tab) => tab.time.pass(61_000)],
    ['it is left', () => {}],
  ]) {
    it(`stops a streak against the clock when ${way}`, async () => {
      const tab = await open({ seed: 'a', 'time-limit': 60 });
      await (await tab.press('start')).clear();
      await leave(await tab.press('new', 'start'));
      await (await tab.press('new', 'start')).clear();
      assert.deepEqual(figures(tab, 'played', 'won', 'streak'), [2, 2, 1]);
    });
  }
});

describe('with nothing stored', () => {
  it('a win after a loss is assisted on the same puzzle, and not on another deal', async () => {
    const puzzle = await visit({ layout: PUZZLE }).settled();
    await (await (await puzzle.play(BLUNDER)).press('new')).play(...SOLUTION);
    assert.deepEqual(counts(puzzle, 'status', 'assisted'), ['won', true]);
    const dealt = await visit({ seed: 'a' }).settled();
    await (await dealt.press('hint', 'new')).clear();
    assert.deepEqual(counts(dealt, 'status', 'assisted'), ['won', false]);
  });
});

describe('a board that is timed on one page and untimed on another', () => {
  const [UNTIMED, TIMED] = [{ seed: 'daily' }, { seed: 'daily', 'time-limit': 60 }];

  it('is two games, each with its own clock and end', async () => {
    const untimed = await flag(await open(UNTIMED));
    untimed.time.pass(90_000);
    const timed = await (await untimed.reload(TIMED)).press('start');
    assert.deepEqual(counts(timed, 'status', 'seconds'), ['ready', 0]);
    timed.time.pass(61_000);
    const again = await (await (await timed.reload({ 'time-limit': null })).press('undo')).clear();
    assert.deepEqual([again.status, again.wonDays], ['won', { '2027-03-01': true }]);
  });

  it('is assisted in one after a sight of the other, and not after a covered one', async () => {
    const seen = await (await (await open(UNTIMED)).look().reload(TIMED)).press('start');
    assert.deepEqual(counts(await seen.clear(), 'assisted'), [true]);
    const unseen = await (await open(TIMED)).look().reload({ 'time-limit': null });
    assert.deepEqual(counts(await unseen.look().clear(), 'assisted'), [false]);
  });

  it('gets no fresh limit from New and round 1, though nothing is stored', async () => {
    const tab = await (await visit({ seed: 'a', 'time-limit': 60 }).settled()).press('start');
    tab.time.pass(50_000);
    await (await tab.press('new')).choose('round', '1');
    assert.deepEqual([tab.session.timeLimit, ...counts(tab, 'seconds')], [60_000, 50]);
  });
});

describe('a win counts for its day', () => {
  const MINUTE = 60_000;
  for (const [name, start, begin, wait, isOnTime] of [
    [
      'within two hours of a midnight at which it was being played',
      '23:50',
      (tab) => tab.clear(9),
      125 * MINUTE,
      true,
    ],
    ['but not later', '23:50', (tab) => tab.clear(9), 135 * MINUTE, false],
    ['but not if it was left at noon', '12:00', (tab) => tab.clear(9), 730 * MINUTE, false],
    ['but not after a hint alone', '23:50', (tab) => tab.press('hint'), 20 * MINUTE, false],
  ]) {
    it(name, async () => {
      const tab = await begin(
        await open({ seed: 'daily' }, { time: fakeTime(`2027-03-01T${start}Z`) }),
      );
      tab.leave();
      tab.time.jump(wait);
      const later = await (await (await tab.reload()).pickDay('2027-03-01')).clear();
      assert.deepEqual(later.wonDays, { '2027-03-01': isOnTime });
    });
  }
});

describe('a season', () => {
  const SEASON = { seed: 'daily', ...SMALL, 'first-day': '2027-03-02', 'last-day': '2027-03-03' };

  it('has no game before its first day, and no new one after its last', async () => {
    const tab = await open(SEASON);
    assert.deepEqual([tab.status, tab.game], ['closed', null]);
    const days = [];
    for (let left = 4; left > 0; left--) {
      tab.time.jump(DAY);
      days.push((await tab.turnOver()).series.seedDate);
    }
    assert.deepEqual(days, ['2027-03-02', '2027-03-03', '2027-03-03', '2027-03-03']);
    assert.deepEqual(counts(await tab.press('new'), 'seed', 'round'), ['2027-03-03', 1]);
    assert.deepEqual((await tab.clear()).wonDays, { '2027-03-03': false });
  });
});

describe('bubbles', () => {
  const tag = 'bubble-grid';

  it('of the day are one board, and the day stays won after New and a reload', async () => {
    const tab = await winByHints(await open({ seed: 'daily' }, { tag }));
    const { moves } = tab.resultOn('2027-03-01').win;
    assert.equal(tab.series.hasNextLevel, false);
    const later = await (await move(await tab.press('new'))).reload();
    assert.deepEqual(counts(later, 'level', 'round'), [1, 2]);
    assert.equal(later.resultOn('2027-03-01').win.moves, moves);
  });

  it('start the clock at zero in a level that is played again, whose loss stops a streak', async () => {
    const { moves } = await solve(tag, {});
    const tab = await (await open({}, { tag })).play(moves[0]);
    tab.time.pass(9000);
    await (await (await tab.play(...moves.slice(1))).press('new')).choose('level', '1');
    await tab.play(moves[0]);
    tab.time.pass(4000);
    assert.deepEqual(
      figures(await tab.play(...moves.slice(1)), 'won', 'bestTime', 'streak'),
      [1, 4, 1],
    );
    await (await (await tab.press('new')).choose('level', '1')).press('end');
    assert.deepEqual(figures(tab, 'won', 'streak'), [1, 0]);
  });
});

describe('a reader who comes back', () => {
  it('finds the rules of their last move, though an idle tab was looked at since', async () => {
    const [storage, time] = [fakeStorage(), fakeTime()];
    const idle = await (await open({}, { storage, time })).play('open 5,5');
    (
      await (
        await (await open({}, { storage, time })).choose('difficulty', 'expert')
      ).play('open 5,5')
    ).leave();
    (await idle.follow()).look().time.pass(3000);
    assert.equal((await idle.reload()).game.result.settings.difficulty, 'expert');
  });

  it('has a clock that runs once the board is in view, and that a reload does not set back', async () => {
    const tab = (await (await flag(await open({ seed: 'a' }))).reload()).look();
    tab.time.pass(5000);
    assert.deepEqual(counts(await tab.reload(), 'seconds'), [5]);
  });

  it('gets a new board for a difficulty whose last game is over', async () => {
    const tab = await (await (await open({})).play('open 5,5')).clear();
    await (await tab.choose('difficulty', 'expert')).choose('difficulty', 'beginner');
    assert.equal(tab.status, 'ready');
  });

  it('can still go back to the game that New left, after playing another difficulty', async () => {
    const tab = await (await open({})).play('open 5,5');
    const { state } = tab.game;
    await (await (await tab.press('new')).choose('difficulty', 'expert')).play('open 5,5');
    await (await tab.choose('difficulty', 'beginner')).press('back');
    assert.deepEqual(tab.game.state, state);
  });
});

it('odds that are turned off before the first click leave the win unassisted', async () => {
  const tab = await (await (await open({})).choose('odds', 'on')).choose('odds', 'off');
  assert.deepEqual(counts(await (await tab.play('open 5,5')).clear(), 'status', 'assisted'), [
    'won',
    false,
  ]);
});
