import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { describe, it } from 'node:test';
import { createGame, klondike, solveKlondike, verify } from '../../src/engine/index.ts';
import { writePosition } from '../../src/engine/klondike/position.ts';
import { drawn, heard, PHONE, playByMouse, usePages } from '../support/pages.js';

const source = readFileSync(new URL('../../demo/winning-move.html', import.meta.url), 'utf8');
const attribute = (id, name) => new RegExp(`id="${id}"[^>]*?${name}="([^"]+)"`).exec(source)[1];
const layout = attribute('puzzle', 'layout');

async function after(...moves) {
  const game = await createGame(klondike, { layout });
  for (const move of moves) await game.play(move);
  return game;
}

describe('the puzzle of the winning move', () => {
  it('has three moves, of which the solver wins after only one', async () => {
    const verdicts = {};
    for (const move of (await after()).legalMoves()) {
      const { position } = await after(move);
      verdicts[move] = (await solveKlondike({ layout: writePosition(position) })).verdict;
    }
    assert.deepEqual(verdicts, {
      't1-t7': 'winnable',
      't3-t7': 'unwinnable',
      't5-t7': 'unwinnable',
    });
  });

  it('comes to the dead end that the diagram shows', async () => {
    const { position } = await after('t5-t7', 't5-t6');
    const asSeen = writePosition(position).replace(
      /\(.*?\)/g,
      (down) => `(${down.split(' ').length})`,
    );
    assert.equal(attribute('dead-end', 'layout'), asSeen);
  });

  it('is won by the replay', async () => {
    assert.equal((await verify(attribute('solution', 'replay'), { layout })).status, 'won');
  });
});

describe('the page of the winning move', () => {
  const pages = usePages();
  const visit = (options) => pages.visit(`${pages.site.origin}/demo/winning-move.html`, options);

  it('draws every diagram and game on a phone, without an error', async () => {
    const page = await visit(PHONE);
    for (const element of await page.locator('klondike-diagram, klondike-table').all()) {
      await element.evaluate((each) => each.scrollIntoView());
      await element.locator('[part~=card]').first().waitFor({ state: 'attached' });
    }
    assert.deepEqual(await heard(page, 'error'), []);
    assert.ok(await page.evaluate(() => document.documentElement.scrollWidth <= innerWidth));
  });

  it('labels the kings until the reader moves one', async () => {
    const puzzle = (await visit()).locator('#puzzle');
    await puzzle.evaluate((element) => element.scrollIntoView());
    await drawn(puzzle);
    await puzzle.getByRole('button', { name: 'king of spades, labelled A' }).waitFor();
    await playByMouse(puzzle, 't1-t7');
    assert.equal(await puzzle.locator('[part~=label]').count(), 0);
  });
});
