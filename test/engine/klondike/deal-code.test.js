import assert from 'node:assert/strict';
import { test } from 'node:test';
import fc from 'fast-check';
import { createGame, klondike, verify } from '../../../src/engine/index.ts';
import { readDealCode, writeDealCode } from '../../../src/engine/klondike/deal-code.ts';
import { readRecord } from '../../../src/engine/record-reader.ts';
import { writeRecord } from '../../../src/engine/record.ts';

const deal = (attributes) => createGame(klondike, attributes);
const codeOf = ({ origin }) => writeDealCode({ rules: origin.settings, state: origin.random });

const codedDeals = fc
  .record({
    difficulty: fc.constantFrom('any', 'easy', 'medium', 'hard', null),
    draw: fc.constantFrom(1, 3),
    decks: fc.constantFrom(1, 2),
    redeals: fc.oneof(fc.constant('unlimited'), fc.nat(99)),
    state: fc.integer({ min: 0, max: 2 ** 32 - 1 }),
  })
  .map(({ state, difficulty, ...rules }) => ({
    state,
    rules: {
      ...rules,
      difficulty: difficulty ?? 'any',
      guarantee: difficulty ? 'winnable' : 'none',
    },
  }));

test('a code reads back as it was written, and never with one sign wrong', () => {
  const signs = fc.constantFrom(...'0123456789ABCDEFGHJKMNPQRSTUVWXYZ');
  const property = fc.property(codedDeals, fc.nat(9), signs, (coded, place, sign) => {
    const code = writeDealCode(coded);
    assert.match(code, /^\w{5}-\w{5}$/);
    assert.deepEqual(readDealCode(code), coded);
    const slipped = [...code.replace('-', '')];
    if (slipped.splice(place, 1, sign)[0] === sign) return;
    assert.throws(() => readDealCode(slipped.join('')), { attribute: 'deal' });
  });
  fc.assert(property, { seed: 14, numRuns: 500 });
});

test('a code deals the same cards under the same rules, however it is typed', async () => {
  for (const rules of [
    {},
    { draw: 1, difficulty: 'hard' },
    { decks: 2, guarantee: 'none', redeals: 4 },
  ]) {
    const first = await deal(rules);
    const code = codeOf(first);
    const sloppy = code.toLowerCase().replace('-', ' ').replaceAll('0', 'o').replaceAll('1', 'l');
    const again = await deal({ deal: ` ${sloppy} ` });
    assert.equal(again.startLayout, first.startLayout);
    assert.deepEqual(again.result.settings, { ...first.result.settings, deal: code.toLowerCase() });
  }
});

test('a code beside other rules, or beside a seed, is an error', async () => {
  const code = codeOf(await deal({}));
  await assert.rejects(deal({ deal: code, draw: 1 }), /is for draw="3", not draw="1"/);
  await assert.rejects(deal({ deal: code, seed: 'a' }), /either deal or seed/);
  await assert.rejects(deal({ deal: 'abc' }), /ten letters and digits/);
});

test('a record that names a code but holds other cards is refused', async () => {
  const attributes = { deal: codeOf(await deal({})) };
  const record = (await deal(attributes)).save();
  await verify(record, attributes);
  const fields = readRecord(record);
  const origin = { ...fields.origin, layout: (await deal({ seed: 'a' })).startLayout };
  await assert.rejects(verify(writeRecord({ ...fields, origin }), attributes), /start position/);
});
