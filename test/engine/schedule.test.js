import assert from 'node:assert/strict';
import { describe, it } from 'node:test';
import fc from 'fast-check';
import {
  bubbles,
  createGame,
  GameError,
  klondike,
  mines,
  splitLayouts,
  verify,
} from '../../src/engine/index.ts';
import { RULES } from '../support/playing.js';
import { check } from '../support/properties.js';
import { fakeStorage, fakeTime, visit } from '../support/sessions.js';

const [MONDAY, SATURDAY, SUNDAY] = ['2027-01-04', '2027-01-09', '2027-01-10'];
const rulesOn = async (rules, seed, attributes) =>
  (await createGame(rules, { ...attributes, seed })).result.settings;

describe('a schedule', () => {
  it('lets a date beat a weekday, and a weekday the attributes', async () => {
    const attributes = {
      guarantee: 'none',
      scoring: 'none',
      schedule: `${SUNDAY}: draw=3 | sat sun: draw=1 scoring=vegas`,
    };
    const found = [];
    for (const day of [MONDAY, SATURDAY, SUNDAY])
      found.push(await rulesOn(klondike, day, attributes));
    assert.deepEqual(
      found.map(({ draw, scoring }) => `${draw} ${scoring}`),
      ['3 none', '1 vegas', '3 vegas'],
    );
    assert.equal(
      (await rulesOn(mines, MONDAY, { rows: 5, schedule: 'mon: difficulty=expert' })).rows,
      16,
    );
  });

  it('is read as people write it', async () => {
    for (const schedule of [
      'Fri–Mon : Rows = 7',
      'Saturdays, Sunday: rows=7, columns=9;',
      'weekend: rows=7\r\ntue: rows=8',
      'week | sat: rows=7 mines=12',
    ]) {
      assert.equal((await rulesOn(mines, SATURDAY, { schedule })).rows, 7, schedule);
    }
  });

  it('with a slip on any day is refused today, with the cause', async () => {
    for (const [schedule, message] of Object.entries({
      'sta: rows=7': /"sta" is not a day/,
      '2027-02-30: rows=7': /"2027-02-30" is not a day/,
      'sat rows=7': /colon/,
      'sat: rows=7 sun: rows=8': /with \| before/,
      'sat: hard': /"hard" is not a rule/,
      'sat: dificulty=expert': /"dificulty" is not a rule.*difficulty/,
      'sat: rows=7 | weekend: rows=8': /saturday has two values for rows/,
      '2031-12-25: mines=500': /on 2031-12-25, mines="500"/,
      'sat: logic=hard | 2027-01-09: rows=3': /on 2027-01-09, logic/,
    })) {
      await assert.rejects(createGame(mines, { seed: MONDAY, schedule }), {
        attribute: 'schedule',
        message,
      });
    }
    await assert.rejects(createGame(mines, { schedule: 'week' }), {
      message: /needs seed="daily"/,
    });
  });

  it('gives a game or a GameError, whatever is written', () => {
    const words = fc.constantFrom(
      'mon',
      'sun',
      'week',
      '-',
      ':',
      '|',
      '=',
      ' ',
      'rows',
      '7',
      MONDAY,
      'constructor',
      '__proto__',
    );
    return check(
      fc.asyncProperty(fc.array(words, { maxLength: 12 }), (parts) =>
        createGame(mines, { seed: MONDAY, schedule: parts.join('') }).then(
          () => {},
          (error) => assert.ok(error instanceof GameError, error),
        ),
      ),
      300,
    );
  });

  for (const [tag, rules] of Object.entries(RULES)) {
    it(`of a week gives ${tag} its own rules each day, which verify follows`, async () => {
      const [monday, saturday] = await Promise.all(
        [MONDAY, SATURDAY].map((seed) => createGame(rules, { seed, schedule: 'week' })),
      );
      assert.notDeepEqual(monday.result.settings, saturday.result.settings);
      await verify(saturday.save(), { seed: SATURDAY, schedule: 'week' });
      const plain = await createGame(rules, { ...monday.result.settings, seed: SATURDAY });
      await assert.rejects(verify(plain.save(), { seed: SATURDAY, schedule: 'week' }), {
        code: 'record',
      });
    });
  }
});

describe('dated levels', () => {
  const layout = `# ${MONDAY} The corner\n.x.x.\nooooo\n# 2027-02-03\nx.x..\nooooo`;

  it('are the games of their days, and other days are dealt', async () => {
    const game = await createGame(mines, { seed: '2027-02-03', layout });
    assert.deepEqual(
      [game.startLayout, game.result.seed, game.result.authored],
      ['x.x../ooooo', '2027-02-03', true],
    );
    await verify(game.save(), { seed: '2027-02-03', layout });
    await assert.rejects(verify(game.save(), { seed: MONDAY, layout }), { code: 'record' });
    const dealt = await createGame(mines, { seed: SATURDAY });
    assert.equal((await verify(dealt.save(), { seed: SATURDAY, layout })).authored, false);
  });

  it("take the author's limit on shots and par, but not those of our week", async () => {
    const attributes = { layout: `# ${SATURDAY}\n00....44`, schedule: 'week' };
    const { shots, par, pressure } = await rulesOn(bubbles, SATURDAY, attributes);
    assert.deepEqual([shots, par, pressure], [null, null, 3]);
    const own = await rulesOn(bubbles, SATURDAY, { ...attributes, shots: 40, par: 2 });
    assert.deepEqual([own.shots, own.par], [40, 2]);
  });

  for (const title of [
    '# 2027/02/03 Two',
    '# 2027.2.3',
    '# Mercoledì 2027-02-03',
    '# 2027–02–03',
    '// Wed 2027-02-03',
    'Wednesday, 2027-02-03',
    '2027-02-03 Two',
    '2027-02-03\t\t',
  ]) {
    it(`may be headed ${JSON.stringify(title)}`, async () => {
      const more = { time: fakeTime('2027-02-03T12:00Z') };
      const levels = `${title}\nx.x..\nooooo\n\n${title.replace('3', '4')}\n.x.x.\nooooo`;
      const tab = await visit({ seed: 'daily', layout: levels }, more).settled();
      assert.deepEqual(
        [tab.game.startLayout, tab.setup.isDaily, tab.series.pack, tab.warnings],
        ['x.x../ooooo', true, undefined, []],
      );
    });
  }

  it('need no blank line between them, though a dated note among rows parts nothing', () => {
    assert.equal(splitLayouts('# 2027/02/03\nTx.\noo.\n# 2027/02/04\nxT.\noo.').length, 2);
    assert.deepEqual(splitLayouts('# Corner\nTx.\n# 3.4.2024 moved this mine\noo.'), ['Tx.\noo.']);
  });

  it('with the year last are left out with a message, and the game stays a daily one', async () => {
    const tab = await visit({ seed: 'daily', layout: '# 04/01/2027\nx.x..\nooooo' }).settled();
    assert.deepEqual([tab.game.result.authored, tab.setup.isDaily], [false, true]);
    assert.match(tab.warnings[0].message, /year first/);
  });

  it('count for the streak, and come back after a reload', async () => {
    const more = { storage: fakeStorage(), time: fakeTime('2027-01-03T12:00Z') };
    let tab = await (await visit({ seed: 'daily', layout }, more).settled()).clear();
    tab.time.jump(86_400_000);
    tab = await (await (await tab.reload()).play('open 1,1')).reload();
    assert.deepEqual([tab.game.startLayout, tab.game.cursor], ['.x.x./ooooo', 1]);
    assert.equal((await tab.clear()).saves.statistics.dayStreak, 2);
  });

  it('report a slip on a later day at once', async () => {
    for (const slip of [
      '# 2027-13-01\nx../ooo',
      `# ${MONDAY}\nx../ooo`,
      '# No date\nx../ooo',
      '# 2027-05-01\nxq./ooo',
    ]) {
      const attributes = { seed: 'daily', layout: `${layout}\n\n${slip}` };
      const tab = await visit(attributes).settled();
      assert.deepEqual([tab.status, tab.warnings.length], ['ready', 1], slip);
      await assert.rejects(createGame(mines, attributes), { message: /level from line \d/ });
    }
  });

  it('without any date are played in turn, as they are without a seed', async () => {
    const tab = await visit({ seed: 'daily', layout: '.x.x./ooooo|x.x../ooooo' }).settled();
    assert.deepEqual([tab.game.result.levels, tab.setup.isDaily], [2, false]);
  });
});
