// The data of this test is a promise to players: add to it, and never rewrite it.

import assert from 'node:assert/strict';
import { it } from 'node:test';
import { dataBeside } from '../support/data.js';
import { fakeStorage, fakeTime, visit } from '../support/sessions.js';

for (const { name, tag, attributes, date, value, opens } of dataBeside(import.meta)('stored-2')) {
  it(`format 2 opens whole with ${name}`, async () => {
    const storage = fakeStorage({ [`pastimes:${tag}:/#1`]: value });
    const tab = await visit(attributes, { tag, storage, time: fakeTime(date) }).settled();
    const found = {
      status: tab.status,
      state: tab.game.state,
      result: { ...tab.game.result, settings: undefined },
      settings: { ...tab.game.origin.settings, ...tab.setup.options },
      statistics: { ...tab.saves.statistics, totalScore: tab.saves.totalScore ?? null },
      highestLevel: tab.highestLevel,
      offersBack: tab.previous.isOffered,
    };
    // A later release may add fields. Those that the fixture names must stay.
    for (const [part, pinned] of Object.entries(opens)) {
      const expected = typeof pinned === 'object' ? { ...found[part], ...pinned } : pinned;
      assert.deepEqual(found[part], expected, part);
    }
    assert.deepEqual(tab.warnings, []);
  });
}
