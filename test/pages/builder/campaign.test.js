import assert from 'node:assert/strict';
import { it } from 'node:test';
import { isCampaign } from '../../../src/builder/games/bubbles/campaign.ts';
import { bubbles, createGame, dealKey } from '../../../src/engine/index.ts';

const CHANGED = {
  ...{ columns: '9', rows: '14', colors: '2', match: '4' },
  ...{ pressure: '3', queue: '01', shots: '30', swap: 'off', par: '9' },
};

it('a leaderboard goes without a seed only where all readers get the same bubbles', async () => {
  assert.deepEqual(Object.keys(bubbles.settings).sort(), ['mode', ...Object.keys(CHANGED)].sort());
  const cases = [
    ...['levels', 'arcade', 'endless', 'place'].map((mode) => ({ mode })),
    ...Object.entries(CHANGED).map(([name, value]) => ({ [name]: value })),
  ];
  for (const attributes of cases) {
    const deal = async () => dealKey((await createGame(bubbles, attributes)).save());
    const isShared = (await deal()) === (await deal());
    assert.equal(isCampaign('bubble-grid', attributes), isShared, JSON.stringify(attributes));
  }
});
