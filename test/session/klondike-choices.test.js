import assert from 'node:assert/strict';
import { it } from 'node:test';
import { choose } from '../../src/elements/menu/fields.ts';
import { visit } from '../support/sessions.js';

const tag = 'klondike-table';

it('a refused choice names the settings in its way that the player can change', async () => {
  const reason = async (attributes, chosen, refused) => {
    const tab = await visit(attributes, { tag }).settled();
    await tab.choose(...chosen);
    return (await choose(tab, ...refused)).obstacles.join();
  };
  assert.equal(await reason({}, ['guarantee', 'none'], ['difficulty', 'easy']), 'guarantee');
  assert.equal(await reason({}, ['difficulty', 'easy'], ['redeals', '0']), 'difficulty');
  assert.equal(await reason({}, ['difficulty', 'easy'], ['decks', '2']), 'difficulty,draw');
  assert.equal(await reason({ draw: '3' }, ['difficulty', 'easy'], ['decks', '2']), 'difficulty');
});

it('a rule that the player never chose still follows the others', async () => {
  const tab = await visit({}, { tag }).settled();
  await tab.choose('scoring', 'vegas');
  assert.deepEqual(tab.setup.choices, { scoring: 'vegas' });
  assert.equal(tab.game.origin.settings.redeals, 2);
});
