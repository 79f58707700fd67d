import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { test } from 'node:test';
import { bubbles } from '../../../src/engine/bubbles/index.ts';
import { traceShot } from '../../../src/engine/bubbles/shot.ts';
import { createGame } from '../../../src/engine/create.ts';
import { verify } from '../../../src/engine/verify.ts';

const linesOf = (mode) =>
  readFileSync(new URL(`data/three-stars-${mode}.txt`, import.meta.url), 'utf8')
    .trim()
    .split(/\r?\n/)
    .map((line) => line.split(', '));

async function played(attributes, moves) {
  const game = await createGame(bubbles, attributes);
  for (const move of moves) assert.ok(await game.play(move), move);
  return game;
}

for (const [mode, count] of [
  ['levels', 40],
  ['arcade', 48],
]) {
  test(`every level of ${mode} gives three stars to shots that may be half a degree out`, async () => {
    const lines = linesOf(mode);
    assert.equal(lines.length, count);
    for (const [index, moves] of lines.entries()) {
      const attributes = { mode, level: index + 1 };
      const game = await createGame(bubbles, attributes);
      for (const move of moves) {
        const { angle } = bubbles.readMove(move);
        const cells = [-5, 0, 5].map(
          (off) => traceShot(game.position.board, (angle ?? 0) + off).cell,
        );
        if (move !== 'swap') assert.equal(new Set(cells).size, 1, `level ${index + 1}, ${move}`);
        await game.play(move);
      }
      assert.equal((await verify(game.save(), attributes)).stars, 3, `level ${index + 1}`);
    }
  });
}

test('a win has three stars at par, two at half as many shots again, and else one', async () => {
  // Three pairs take three shots. Swaps are no shots.
  const moves = ['swap', 'swap', 'place 2,1', 'place 2,4', 'place 2,7'];
  const starsAt = async (par, line = moves) =>
    (await played({ mode: 'place', layout: '00.00.00', queue: '0', par }, line)).result.stars;
  const stars = await Promise.all([4, 3, 2, 1, null].map((par) => starsAt(par)));
  assert.deepEqual(stars, [3, 3, 2, 1, null]);
  assert.equal(await starsAt(3, moves.slice(0, -1)), null);
});

test("an author's par takes the place of a level's own, and leaves the level as it is", async () => {
  const game = await played({ level: 1, par: 1 }, linesOf('levels')[0]);
  assert.deepEqual([game.status, game.result.stars], ['won', 1]);
  await assert.rejects(verify(game.save(), { level: 1 }), /par differs/);
});

test('a generated board has no par', async () => {
  for (const attributes of [{ seed: 'a' }, { pressure: 7 }]) {
    const game = await createGame(bubbles, attributes);
    while (game.status !== 'won') await game.play((await game.hint()).move);
    assert.equal(game.result.stars, null);
  }
});
