// The data of this test is a promise to players: add to it, and never rewrite it.

import assert from 'node:assert/strict';
import { describe, it } from 'node:test';
import { dataBeside } from '../support/data.js';
import { fakeStorage, fakeTime, visit } from '../support/sessions.js';

const FIXTURES = [2, 3, 4].flatMap((format) =>
  dataBeside(import.meta)(`stored-${format}`).map(({ value, ...fixture }) => ({
    format,
    storage: { [`pastimes:${fixture.tag}:/#1`]: value },
    ...fixture,
  })),
);

async function assertOpensWhole({ tag, attributes, date, opens }, storage) {
  const tab = await visit(attributes, { tag, storage, time: fakeTime(date) }).settled();
  const found = {
    status: tab.status,
    state: tab.game.state,
    result: { ...tab.game.result, settings: undefined },
    settings: { ...tab.game.origin.settings, ...tab.setup.options },
    statistics: { ...tab.saves.statistics, totalScore: tab.saves.totalScore ?? null },
    highestLevel: tab.highestLevel,
    offersBack: tab.previous.isOffered,
    wonDays: tab.wonDays,
  };
  // A later release may add fields. Those that the fixture names must stay.
  for (const [part, pinned] of Object.entries(opens)) {
    const expected = typeof pinned === 'object' ? { ...found[part], ...pinned } : pinned;
    assert.deepEqual(found[part], expected, part);
  }
  return tab;
}

const olderKeys = (storage) => Object.keys(storage).filter((key) => !key.startsWith('pastimes:4:'));

for (const fixture of FIXTURES) {
  describe(`format ${fixture.format} with ${fixture.name}`, () => {
    it('opens whole, is converted once, and opens whole again', async () => {
      const storage = fakeStorage(fixture.storage);
      const { warnings } = await assertOpensWhole(fixture, storage);
      assert.deepEqual([warnings, olderKeys(storage)], [[], []]);
      await assertOpensWhole(fixture, storage);
    });

    it('loses nothing if the store fills up, or the page is closed, at any write', async () => {
      for (let writes = 0, isCutShort = true; isCutShort; writes += 1 + (writes >> 2)) {
        const storage = fakeStorage(fixture.storage);
        storage.limits.writesLeft = writes;
        isCutShort = (await assertOpensWhole(fixture, storage)).warnings.length > 0;
        storage.limits.writesLeft = Infinity;
        await assertOpensWhole(fixture, storage);
        assert.deepEqual(olderKeys(storage), []);
      }
    });
  });
}
