// A session with its features, put together as an element does, but with no page and a fake clock.

import { Hints } from '../../src/features/hints.ts';
import { Saves } from '../../src/features/saves/saves.ts';
import { GameSupplier } from '../../src/features/supplier.ts';
import { choose } from '../../src/session/choosing.ts';
import { statusIn } from '../../src/session/phase.ts';
import { Series } from '../../src/session/series.ts';
import { Session } from '../../src/session/session.ts';
import { Setup } from '../../src/session/setup.ts';
import { TakeBack } from '../../src/session/take-back.ts';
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

/** One key of a store. */
export function fakeCell(text = null) {
  const cell = { text, read: () => cell.text, write: (written) => (cell.text = written) };
  return cell;
}

/** Starts a visit. Its `attributes` can be changed, and `settled()` waits for any deal. */
export function visit(attributes, { tag = 'mine-field', time = fakeTime(), cell } = {}) {
  const rules = RULES[tag];
  const [notices, warnings] = [[], []];
  const warn = (error) => warnings.push(error);
  const session = new Session(time);
  const setup = new Setup(rules, (name) => attributes[name], warn);
  const supplier = new GameSupplier(rules, setup, time, {
    prepare: async () => {},
    warn,
    stored: (...wanted) => saves?.find(...wanted),
    storedLevel: (seed, pack) => saves && series.highestPlanned(seed, pack),
  });
  const series = new Series(session, setup, supplier, time);
  const takeBack = new TakeBack(session, series, setup);
  const parts = { session, setup, series, takeBack };
  const hints = new Hints(
    session,
    rules,
    time,
    async () => rules.createAdviser(),
    () => {},
  );
  const saves = cell && new Saves(parts, rules, cell, time, warn);
  session.subscribe((notice) => {
    for (const part of [series, takeBack, hints, saves]) part?.hear(notice);
    notices.push(notice);
  });
  const attend = (isAttended) => session.setConditions({ isAttended, isHelped: false });
  attend(true);
  saves?.recall();
  series.sync();

  const tab = {
    ...parts,
    ...{ attributes, hints, saves, time, notices, warnings, attend },
    get game() {
      return session.phase.game;
    },
    get status() {
      return statusIn(session.phase);
    },
    async settled() {
      while (session.pending) await session.pending;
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
    choose: (name, value) => (choose(parts, name, value), tab.settled()),
    pressNew: () => takeBack.startAnew(() => series.next()).then(tab.settled),
    pressRestart: () => takeBack.startAnew(() => session.step('restart')),
    leave() {
      attend(false);
      saves?.flush();
    },
    reload(changes) {
      tab.leave();
      return visit({ ...attributes, ...changes }, { tag, time, cell }).settled();
    },
  };
  return tab;
}
