import assert from 'node:assert/strict';
import { it } from 'node:test';
import { loadGame } from '../../src/engine/index.ts';
import { fakeStorage, visit } from '../support/sessions.js';

const layout = 't1: (QS) QH; t2: KS; t3: KC; stock: KH KD; foundations: JH JS QD QC';
const start = () =>
  visit({ layout, persist: '' }, { tag: 'klondike-table', storage: fakeStorage() }).settled();
const movesOf = ({ game }) => game.moves.map(({ move }) => move);

it('a move that replaces another is saved as the only one, and the win is unassisted', async () => {
  const first = await start();
  await first.play('t1-t2');
  assert.equal(await first.session.playInstead('t1-f1', 1), true);

  const tab = await first.reload();
  assert.deepEqual(movesOf(tab), ['t1-f1']);
  await tab.play('t1-f', 't2-f', 't3-f', 'draw', 'w-f', 'w-f');
  const { result } = await loadGame(tab.game.save());
  assert.deepEqual([result.status, result.undos, result.assisted], ['won', 0, false]);
});

it('a replacement changes nothing if it is illegal, reaches too far back or comes in a pause', async () => {
  const tab = await start();
  await tab.play('t1-t2');
  assert.equal(await tab.session.playInstead('t1-f2', 1), false);
  assert.equal(await tab.session.playInstead('t1-t3', 2), false);
  await tab.session.setPaused(true);
  assert.equal(await tab.session.playInstead('t1-t3', 1), false);
  assert.deepEqual([movesOf(tab), tab.game.cursor], [['t1-t2'], 1]);
});
