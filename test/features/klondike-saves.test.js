import assert from 'node:assert/strict';
import { it } from 'node:test';
import { fakeStorage, visit } from '../support/sessions.js';

const open = (attributes, storage = fakeStorage()) =>
  visit(attributes, { tag: 'klondike-table', storage }).settled();

it("a default table keeps the first release's statistics, and easy deals have their own", async () => {
  const rules = 'draw=3 decks=1 guarantee=winnable redeals=unlimited scoring=standard flip=auto';
  const counts = { played: 9, won: 4, streak: 2, bestTime: 200, bestScore: 600, undecided: false };
  const stored = { version: 1, game: null, choices: {}, statistics: { [rules]: counts } };
  const tab = await open(
    {},
    fakeStorage({ 'pastimes:klondike-table:/#1': JSON.stringify(stored) }),
  );
  await tab.play('draw');
  assert.equal(tab.game.origin.settings.difficulty, 'medium');
  assert.deepEqual([tab.saves.statistics.played, tab.saves.statistics.won], [10, 4]);
  await tab.choose('difficulty', 'easy');
  assert.equal(tab.saves.statistics.played, 0);
});

it('a Vegas total runs on through new games, undo, restart and reloads', async () => {
  const layout = 't1: QH; t2: KH; t3: (KS) QS; stock: KC KD; foundations: JH JS QD QC';
  const score = 5 * 46 - 52;
  let tab = await open({ layout, scoring: 'vegas' });
  assert.equal(tab.saves.totalScore, 0);
  await tab.play('t1-f', 't2-f');
  await tab.session.step('undo');
  assert.equal(tab.saves.totalScore, score + 5);
  await tab.press('restart');
  assert.equal(tab.saves.totalScore, score);
  tab = await tab.reload();
  await tab.press('back');
  assert.equal(tab.saves.totalScore, score + 5);
  await tab.play('t2-f', 't3-f', 't3-f');
  while (tab.status !== 'won') await tab.play((await tab.hints.ask()).move);
  await tab.press('restart');
  await tab.play('t1-f');
  assert.equal((await tab.reload()).saves.totalScore, 5 * 52 - 52, 'A win stays.');
});

it('a dealt Vegas game costs 52 once it is begun, and other scoring keeps no total', async () => {
  const tab = await (await open({ scoring: 'vegas' })).play('draw');
  await tab.press('new');
  await tab.play('draw');
  assert.equal(tab.saves.totalScore, -104);
  assert.equal((await (await open({})).play('draw')).saves.totalScore, undefined);
});
