import assert from 'node:assert/strict';
import { describe, it } from 'node:test';
import { fakeStorage, visit } from '../support/sessions.js';

const open = (attributes = {}, storage) =>
  visit(attributes, { tag: 'bubble-grid', storage }).settled();
const placeOf = ({ game: { origin } }) => `${origin.settings.mode} ${origin.level}`;
const winningsOf = (tab, level) => tab.levels.winnings({ ...tab.game.origin, level });

async function win(tab) {
  while (tab.status !== 'won') await tab.play((await tab.hints.ask()).move);
  return tab;
}

describe('the two campaigns', () => {
  it('each keep their own level, through a change of mode and a reload', async () => {
    let tab = await open({}, fakeStorage());
    await (await win(tab)).press('new');
    await (await win(tab)).press('new');
    assert.equal(placeOf(await tab.choose('mode', 'arcade')), 'arcade 1');
    assert.equal(tab.highestLevel, 1);
    await (await win(tab)).press('new');
    tab = await tab.reload();
    assert.equal(placeOf(tab), 'arcade 2');
    assert.deepEqual(winningsOf(tab, 2), { stars: 0, score: 0 });
    assert.equal(placeOf(await tab.choose('mode', 'levels')), 'levels 3');
    assert.equal(winningsOf(tab, 2).stars, 3);
  });

  it('keep their levels apart without persist too', async () => {
    const tab = await open();
    await (await win(tab)).press('new');
    assert.equal(placeOf(await tab.choose('mode', 'arcade')), 'arcade 1');
    assert.equal(placeOf(await tab.choose('mode', 'levels')), 'levels 2');
  });

  it('go on in the arcade after a replay of it is taken over', async () => {
    const { game } = await win(await open({ mode: 'arcade', level: 8 }));
    game.undo();
    const tab = await open({ replay: game.save(), 'replay-from': game.cursor });
    await tab.session.branch();
    await (await win(tab)).press('new');
    assert.deepEqual([placeOf(tab), tab.game.origin.settings.colors], ['arcade 9', 4]);
  });
});

describe("a level's stars and score", () => {
  const pack = { mode: 'place', layout: '00.00|11...', queue: '0', par: 1 };
  const winningsOfFirst = (tab) => tab.levels.winnings(tab.game.origin);

  it('rise with a better win, never fall, and outlast a reload', async () => {
    let tab = await open(pack, fakeStorage());
    await tab.play('place 2,1', 'place 2,4');
    assert.deepEqual(winningsOfFirst(tab), { stars: 2, score: 60 });
    await tab.press('restart');
    await tab.play('place 1,3');
    assert.deepEqual(winningsOfFirst(tab), { stars: 3, score: 60 });
    tab = await tab.reload({ layout: '22...|00.00|11...' });
    assert.deepEqual(winningsOfFirst(tab), { stars: 3, score: 60 });
  });

  it('are not won under changed rules', async () => {
    const tab = await win(await open({ match: 2 }));
    assert.deepEqual(winningsOf(tab, 1), { stars: 0, score: 0 });
  });
});

it('a setting belongs to the mode that it was chosen in', async () => {
  let tab = await open({}, fakeStorage());
  const builtIn = tab.game.startLayout;
  await tab.choose('mode', 'endless');
  await tab.choose('colors', '7');
  assert.equal((await tab.choose('mode', 'levels')).game.startLayout, builtIn);
  tab = await tab.reload();
  assert.equal((await tab.choose('mode', 'endless')).game.origin.settings.colors, 7);
});
