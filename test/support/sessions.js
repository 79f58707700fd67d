// A session with its features, put together as an element does, but with no page and a fake clock.

import { choose } from '../../src/elements/menu/fields.ts';
import { Core } from '../../src/features/core.ts';
import { turnOver } from '../../src/features/daily/turn-over.ts';
import { resultOn, wonDays } from '../../src/features/daily/standing.ts';
import { HintSearch } from '../../src/features/hints/search.ts';
import { Saves } from '../../src/features/saves/saves.ts';
import { StoredData } from '../../src/features/saves/stored-data.ts';
import { statusIn } from '../../src/session/phase.ts';
import { Setup } from '../../src/session/setup.ts';
import { RULES } from './playing.js';

export function fakeTime(date = '2027-03-01T12:00Z') {
  const timers = new Set();
  let now = 0;
  return {
    now: () => now,
    date: () => Date.parse(date) + now,
    after(delay, run) {
      const timer = { at: now + delay, run };
      timers.add(timer);
      return () => timers.delete(timer);
    },
    /** Lets time pass, and runs each timer at its moment. */
    pass(span) {
      const end = now + span;
      for (;;) {
        const [due] = [...timers].filter(({ at }) => at <= end).sort((a, b) => a.at - b.at);
        if (!due) break;
        timers.delete(due);
        now = Math.max(now, due.at);
        due.run();
      }
      now = end;
    },
    /** Lets time pass with no timer run, as in a tab that the browser has put to sleep. */
    jump: (span) => (now += span),
  };
}

/** As `localStorage`, its keys are its own properties. `written` counts characters. */
export function fakeStorage(items = {}) {
  const storage = Object.create({
    limits: { isFull: false, writesLeft: Infinity, written: 0 },
    getItem: (key) => storage[key] ?? null,
    removeItem: (key) => delete storage[key],
    setItem(key, text) {
      if (storage.limits.isFull || storage.limits.writesLeft-- <= 0)
        throw new Error('The quota has been exceeded.');
      storage.limits.written += text.length;
      storage[key] = text;
    },
  });
  return Object.assign(storage, items);
}

/**
 * Starts a visit to a page at `path`. With `storage`, the game has `persist`. `settled()` waits for
 * any deal. A tab hears of other tabs only when it is told to `follow()`.
 */
export function visit(
  attributes,
  { tag = 'mine-field', time = fakeTime(), storage, path = '/' } = {},
) {
  const rules = RULES[tag];
  const [notices, warnings] = [[], []];
  const warn = (error) => warnings.push(error);
  const setup = new Setup(rules, () => ({ ...attributes }), warn, 'odds');
  const core = new Core(setup, time, {
    prepare: async () => saves?.prepare(),
    memory: () => saves?.finder,
    address: () => path,
    warn,
  });
  const { session, series, previous } = core;
  const hints = new HintSearch(
    session,
    rules,
    time,
    async () => rules.createAdviser(),
    () => {},
  );
  const name = attributes.persist ?? '';
  const access = { storage: () => storage, onFault: warn, onWrite() {} };
  const page = {
    copyNumber: () => 0,
    pageNames: () => ({ own: [name || `${path}#1`], others: [] }),
  };
  const saves = storage && new Saves(core, new StoredData(tag, name, access), page);
  session.subscribe((notice) => {
    hints.beforeShow(notice);
    saves?.onNotice(notice);
    notices.push(notice);
  });
  const attend = (isAttended, isInView = false) => {
    session.setConditions({ isAttended, isInView, isHelped: setup.isHelped });
    if (isInView) core.results.noteSight();
  };
  series.sync();
  attend(true);

  const BUTTONS = {
    new: () => previous.leave(() => series.next()),
    restart: () => previous.leave(() => session.step('restart')),
    hint: () => hints.ask(),
    start: () => session.setPaused(false),
    back: () => previous.goBack(),
  };
  const tab = {
    ...core,
    ...{ attributes, hints, saves, notices, warnings, attend },
    get game() {
      return session.phase.game;
    },
    get status() {
      return statusIn(session.phase);
    },
    get highestLevel() {
      return core.levels.highest;
    },
    get wonDays() {
      return wonDays(core.results, saves?.data.totals.values());
    },
    resultOn: (day) => resultOn(core.results, day),
    /** Scrolls the board into view. */
    look: () => (attend(true, true), tab),
    async settled() {
      while (session.pending) await session.pending;
      attend(true);
      return tab;
    },
    async play(...moves) {
      for (const move of moves) await session.play(move);
      return tab.settled();
    },
    /** Opens the safe cells of a minefield, all but the last few. */
    async clear(left = 0) {
      const rows = tab.game.startLayout.split('/');
      const safe = rows.flatMap((row, r) =>
        [...row].flatMap((sign, c) => (sign === '.' ? `open ${r + 1},${c + 1}` : [])),
      );
      const { game } = tab;
      for (const move of safe.slice(0, safe.length - left))
        if (tab.game === game) await tab.play(move);
      return tab;
    },
    async press(...buttons) {
      for (const button of buttons) await (BUTTONS[button]?.() ?? session.step(button));
      return tab.settled();
    },
    choose: (name, value) => choose(core, name, value).then(tab.settled),
    pickDay: (day) => previous.leave(() => series.goToSeed(day)).then(tab.settled),
    turnOver: (idleMs) => (turnOver(core, idleMs), tab.settled()),
    follow: () => (saves.data.store.reread(), saves.follow(), tab.settled()),
    leave() {
      attend(false);
      saves?.flush();
    },
    reload(changes, more) {
      tab.leave();
      return visit({ ...attributes, ...changes }, { tag, time, storage, path, ...more }).settled();
    },
  };
  return tab;
}
