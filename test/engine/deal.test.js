import assert from 'node:assert/strict';
import { describe, it } from 'node:test';
import { bubbles, createGame, klondike, mines } from '../../src/engine/index.ts';
import { RULES } from '../support/playing.js';

const layoutOf = async (rules, attributes) => (await createGame(rules, attributes)).startLayout;

describe('a seed', () => {
  for (const [tag, rules] of Object.entries(RULES)) {
    it(`gives one series of ${tag} games, and another seed another`, async () => {
      const first = await layoutOf(rules, { seed: 'a' });
      assert.equal(await layoutOf(rules, { seed: ' “a” ', round: 1 }), first);
      assert.notEqual(await layoutOf(rules, { seed: 'a', round: 2 }), first);
      assert.notEqual(await layoutOf(rules, { seed: 'A' }), first);
    });
  }

  it('stands for the UTC date when it is daily', async (t) => {
    t.mock.timers.enable({ apis: ['Date'], now: Date.UTC(2027, 0, 31, 23, 59) });
    const game = await createGame(mines, { seed: 'daily' });
    assert.equal(game.result.seed, '2027-01-31');
    assert.equal(game.startLayout, await layoutOf(mines, { seed: '2027-01-31' }));
  });

  it('may be 200 characters long and no longer', async () => {
    await createGame(mines, { seed: 'a'.repeat(200) });
    await assert.rejects(createGame(mines, { seed: 'a'.repeat(201) }), {
      code: 'limit',
      attribute: 'seed',
    });
  });

  it('is not needed: without one each game is fresh', async () => {
    const attributes = { guarantee: 'none' };
    assert.notEqual(await layoutOf(klondike, attributes), await layoutOf(klondike, attributes));
  });
});

describe('settings', () => {
  it('forgive case, spaces, curly quotes and other spellings', async () => {
    const { result } = await createGame(mines, {
      difficulty: ' “HARD” ',
      guarantee: 'No Guess',
      mines: '９０',
      rows: '',
      columns: null,
    });
    assert.deepEqual(result.settings, {
      difficulty: null,
      rows: 16,
      columns: 30,
      mines: 90,
      guarantee: 'no-guess',
      logic: 'any',
    });
  });

  for (const [rules, attribute, value, allowed] of [
    [mines, 'mines', 'lots', 'a whole number'],
    [mines, 'rows', '100000', '1 to 100'],
    [mines, 'rows', '9.5', '1 to 100'],
    [mines, 'difficulty', 'constructor', 'beginner, intermediate or expert'],
    [klondike, 'redeals', '-1', 'unlimited or a whole number'],
    [bubbles, 'queue', '089', 'digits from 0 to 7'],
    [bubbles, 'level', '0', 'from 1'],
  ]) {
    it(`refuse ${attribute}="${value}" and say what is allowed`, () =>
      assert.rejects(createGame(rules, { [attribute]: value }), {
        code: 'setting',
        attribute,
        message: new RegExp(`^${attribute}="${value}".*${allowed}`),
      }));
  }

  it('refuse a game that is given by its name', () =>
    assert.rejects(createGame('mine-field'), {
      name: 'GameError',
      message: /Pass a game's rules/,
    }));

  it('refuse a name that the game does not have', () =>
    assert.rejects(createGame(mines, { dificulty: 'expert' }), /no setting "dificulty"/));
});

describe('several layouts', () => {
  const layout = 'x../... | .x./... | ..x/...';

  it('are levels', async () => {
    const { result, startLayout } = await createGame(mines, { layout, level: '2', seed: 'a' });
    assert.equal(startLayout, '.x./...');
    assert.deepEqual(
      [result.level, result.levels, result.authored, result.seed],
      [2, 3, true, null],
    );
  });

  it('have no level past the last', () =>
    assert.rejects(createGame(mines, { layout, level: 4 }), /level="4".*at most 3/));

  it('are all checked at once, and a bad one is named with its line', () =>
    assert.rejects(createGame(mines, { layout: 'x..\n...\n\n# Two\nx..\n..' }), {
      code: 'layout',
      message: /^Level 2, from line 5: .*ow 2/,
    }));

  it('may not be won already', () =>
    assert.rejects(createGame(mines, { layout: 'xo/oo' }), /already won/));
});
