import assert from 'node:assert/strict';
import { it } from 'node:test';
import { wordRefusal } from '../../src/elements/klondike-table/menu.ts';
import { speechOf } from '../../src/locales/speech.ts';
import { visit } from '../support/sessions.js';

const tag = 'klondike-table';

it('a refused choice names the settings in its way that the player can change', async () => {
  const { wording } = speechOf('en', []);
  const reason = async (attributes, chosen, refused) => {
    const tab = await visit(attributes, { tag }).settled();
    await tab.choose(...chosen);
    return wordRefusal(tab.setup, wording, refused)?.split(': ')[1];
  };
  assert.equal(await reason({}, ['guarantee', 'none'], ['difficulty', 'easy']), 'Guarantee.');
  assert.equal(await reason({}, ['difficulty', 'easy'], ['redeals', '0']), 'Difficulty.');
  assert.equal(
    await reason({}, ['difficulty', 'easy'], ['decks', '2']),
    'Difficulty, Cards per draw.',
  );
  assert.equal(await reason({ draw: '3' }, ['difficulty', 'easy'], ['decks', '2']), 'Difficulty.');
});

it('a rule that the player never chose still follows the others', async () => {
  const tab = await visit({}, { tag }).settled();
  tab.setup.rulesInPlay = () => tab.game.origin.settings;
  await tab.choose('scoring', 'vegas');
  assert.deepEqual(tab.setup.choices, { scoring: 'vegas' });
  assert.equal(tab.game.origin.settings.redeals, 2);
});
