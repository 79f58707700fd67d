import assert from 'node:assert/strict';
import { it } from 'node:test';
import fc from 'fast-check';
import {
  createGame,
  dealKey,
  GameError,
  loadGame,
  reviewGame,
  verify,
} from '../../src/engine/index.ts';
import { check } from '../support/properties.js';

/** Count down to nothing. Any other move is kept as a note. */
const rules = {
  name: 'count-down',
  settings: { most: { default: 5, range: [3, 9] } },
  week: 'mon-fri: most=3 | sat sun: most=9',
  *deal({ most }, random) {
    yield;
    return String(2 + random.below(most));
  },
  start(layout) {
    if (!/^\d+$/.test(layout)) throw new GameError('Write a number.');
    return { left: +layout, notes: [] };
  },
  apply: ({ left, notes }, move) =>
    move === 'one' || move === 'two'
      ? { left: left - (move === 'one' ? 1 : 2), notes }
      : move.startsWith('note')
        ? { left, notes: [...notes, move] }
        : null,
  outcome: ({ left }) => (left < 0 ? 'overshot' : left ? null : 'won'),
  hint: () => 'one',
  judge: ({ left }, move) => (left === 1 && move === 'two' ? 'losing' : 'good'),
};
const options = { games: [rules] };

it('a game from the kit is dealt by seed and week, played, saved, verified and reviewed', async () => {
  const attributes = { seed: '2027-01-02', schedule: 'week' };
  const game = await createGame(rules, attributes);
  assert.equal(game.result.settings.most, 9);
  assert.equal(await game.play('three'), false);
  while (game.status !== 'won') await game.play((await game.hint()).move);
  const record = game.save();
  assert.equal((await verify(record, attributes, options)).status, 'won');
  assert.equal(dealKey(record, options), dealKey((await createGame(rules, attributes)).save()));
  await assert.rejects(loadGame(record), /another game/);

  const lost = await createGame(rules, { layout: '# Three\n3' });
  for (const move of ['two', 'TWO']) await lost.play(move);
  const { turningPoint, moves } = await reviewGame(lost.save(), options);
  assert.deepEqual([lost.status, turningPoint, moves[1].better], ['lost', 2, 'one']);
  await assert.rejects(createGame(rules, { layout: 'x' }), {
    code: 'layout',
    message: 'Write a number.',
  });
});

it('any move reads back from a record as it was made', () =>
  check(
    fc.asyncProperty(fc.stringMatching(/^[a-z0-9,.:é-]{0,60}$/), async (text) => {
      const game = await createGame(rules, { layout: '3' });
      for (const move of [`note${text}`, 'note007', `note${'9'.repeat(30)}`])
        assert.ok(await game.play(move));
      assert.deepEqual((await loadGame(game.save(), options)).state, game.state);
    }),
  ));

for (const [change, message] of [
  [{ name: 'Countdown' }, /rules.name must be a tag/],
  [{ apply: undefined }, /count-down: rules.apply must be of type function/],
  [{ hints() {} }, /rules.hints is not known/],
  [
    { settings: { most: { default: 1, range: [3, 9] } } },
    /rules.settings.most must have a default/,
  ],
  [{ deal: () => 7 }, /rules.deal must give a layout as text/],
  [{ outcome: () => true }, /rules.outcome must give/],
  [{ apply() {} }, /rules.apply must give a position, or null/],
  [{ apply: (position) => (position.left--, position) }, /rules.apply changed the position/],
  [
    {
      *deal({ nothing }) {
        yield;
        return nothing.more;
      },
    },
    /rules.deal threw/,
  ],
  [{ hint: ({ nothing }) => nothing.more }, /rules.hint threw/],
  [{ start: (layout) => layout.nothing.more }, /rules.start threw/],
]) {
  it(`a mistake names its member: ${message.source}`, () =>
    assert.rejects(
      async () => {
        const game = await createGame({ ...rules, ...change }, { seed: 'a' });
        await game.play((await game.hint()).move);
      },
      { message },
    ));
}
