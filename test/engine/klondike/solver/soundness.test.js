import assert from 'node:assert/strict';
import { test } from 'node:test';
import { klondike } from '../../../../src/engine/klondike/index.ts';
import { explore } from '../../../../src/engine/klondike/solver/explore.ts';
import { Explorer } from '../../../../src/engine/klondike/solver/explorer.ts';
import { Sketch } from '../../../../src/engine/klondike/solver/sketch.ts';
import { RelaxedChoices } from '../../../../src/engine/klondike/solver/relaxed.ts';
import { spellOut } from '../../../../src/engine/klondike/solver/spell-out.ts';
import { Random } from '../../../../src/engine/random.ts';
import { finish } from '../../../support/search.js';
import { naiveVerdict } from '../naive.js';
import { after, DEALS, smallTable, startOf } from '../tables.js';

const SCALE = Number(process.env.FC_SCALE ?? 1);
const TABLES = 30 * SCALE;

function isRefuted(table, kept) {
  const choices = new RelaxedChoices(new Sketch(table), new Random(0), kept);
  return finish(new Explorer(choices, 0).run(5000)) === false;
}

function assertWins(table, line) {
  const moves = finish(spellOut(table, line)).map(([, move]) => move);
  assert.equal(klondike.outcome(after(table, ...moves)), 'won');
}

for (const decks of [1, 2]) {
  for (const draw of [1, 3]) {
    for (const redeals of ['unlimited', 0, 2]) {
      test(`late games get the verdict of trying every move: decks ${decks}, draw ${draw}, redeals ${redeals}`, () => {
        const random = new Random(Number(process.env.FC_SEED ?? 1));
        const counts = { won: 0, lost: 0, refuted: 0 };
        for (let count = 0; count < TABLES; count++) {
          const flip = random.pick(['auto', 'manual']);
          const table = smallTable(random, { decks, draw, redeals, flip });
          const explorer = explore(table);
          const isWon = finish(explorer.run());
          const refuted = [0, 1, 4, 7, 99].some((kept) => isRefuted(table, kept));
          if (isWon) {
            assertWins(table, explorer.line);
            assert.ok(!refuted, JSON.stringify(table));
            counts.won++;
          } else {
            const naive = naiveVerdict(table, SCALE > 1 ? 3000 : 300);
            assert.notEqual(naive, true, JSON.stringify(table));
            if (naive === false) counts.lost++;
            if (refuted) counts.refuted++;
          }
        }
        assert.ok(counts.won && counts.lost && counts.refuted, JSON.stringify(counts));
      });
    }
  }
}

test('no position on a winning line of a whole game is refuted', () => {
  const starts = [
    ...DEALS.slice(0, 8).map((deal) => startOf(deal)),
    ...DEALS.slice(-8).map((deal) => startOf(deal, { redeals: 2 })),
    ...[0, 2].map((n) => startOf({ layout: `${DEALS[n].layout} ${DEALS[n + 1].layout}`, draw: 3 })),
  ];
  let checked = 0;
  for (const start of starts) {
    const explorer = explore(start);
    if (!finish(explorer.run(5000))) continue;
    for (const [index, [table]] of finish(spellOut(start, explorer.line)).entries()) {
      if (index % 7) continue;
      assert.ok(!isRefuted(table, index % 25), JSON.stringify(table));
      checked++;
    }
  }
  assert.ok(checked > 200);
});
