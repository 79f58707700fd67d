import assert from 'node:assert/strict';
import { test } from 'node:test';
import { RANKS } from '../../../../src/engine/klondike/cards.ts';
import { klondike } from '../../../../src/engine/klondike/index.ts';
import { decide } from '../../../../src/engine/klondike/solver/decide.ts';
import { Sketch } from '../../../../src/engine/klondike/solver/sketch.ts';
import { spellOut } from '../../../../src/engine/klondike/solver/spell-out.ts';
import { STOCK, stepOf, UP } from '../../../../src/engine/klondike/solver/step.ts';
import { Random } from '../../../../src/engine/random.ts';
import { finish } from '../../../support/search.js';
import { naiveMoves, naiveTable, naiveVerdict } from '../naive.js';
import { startOf } from '../tables.js';

const SCALE = Number(process.env.FC_SCALE ?? 1);
const rank = (card) => RANKS.indexOf(card[0]);
const isRed = (card) => 'DH'.includes(card[1]);

/** A late position with runs, a waste and a stock. Its cards crowd a few piles, so many are lost. */
function randomPosition(random, { decks, flip }) {
  const suits = [...'CDSH'.repeat(decks)].map((suit) => {
    const cards = [...RANKS].map((rank) => rank + suit);
    return { rest: cards.splice(-1 - random.below(decks > 1 ? 5 : 6)), top: cards.at(-1) };
  });
  const rest = random.shuffle(suits.flatMap((suit) => suit.rest));
  const waste = rest.splice(0, random.below(5));
  const stock = rest.splice(0, random.below(5));
  const columns = [];
  // Twins give so many ways out that two decks are seldom lost on more columns.
  const most = 1 + random.below(decks > 1 ? 2 : 5);
  while (rest.length) {
    const up = flip === 'manual' && !random.below(4) ? [] : [rest.pop()];
    while (up.length && random.below(2)) {
      const top = up.at(-1);
      const child = rest.findIndex((c) => rank(c) === rank(top) - 1 && isRed(c) !== isRed(top));
      if (child >= 0) up.push(...rest.splice(child, 1));
    }
    const down = rest.splice(0, columns.length + 1 === most ? Infinity : random.below(12));
    columns.push(`t${columns.length + 1}: (${down.join(' ')}) ${up.join(' ')}`);
  }
  const tops = suits.map(({ top }) => top);
  return `${columns.join(';')}; waste: ${waste}; stock: ${stock}; foundations: ${tops}`;
}

/** Plays the line under the naive rules. */
function assertWins(start, line, layout) {
  let table = naiveTable(start);
  for (const [, move] of finish(spellOut(start, line))) {
    table = new Map(naiveMoves(table)).get(klondike.writeMove(move));
    assert.ok(table, layout);
  }
  const inPlay = Object.entries(table.piles).filter(([name]) => name[0] !== 'f');
  assert.deepEqual(
    inPlay.flatMap(([, { down, up }]) => [...down, ...up]),
    [],
    layout,
  );
}

for (const decks of [1, 2]) {
  for (const draw of [1, 3]) {
    for (const redeals of ['unlimited', 0, 1]) {
      test(`positions get the verdict of trying every move: decks ${decks}, draw ${draw}, redeals ${redeals}`, (t) => {
        const random = new Random(Number(process.env.FC_SEED ?? 1));
        const counts = { won: 0, lost: 0, unchecked: 0 };
        for (let count = 0; count < 30 * SCALE; count++) {
          const flip = random.pick(['auto', 'manual']);
          const layout = randomPosition(random, { decks, flip });
          const table = startOf({ layout, draw }, { redeals, flip });
          const line = finish(decide(table, Infinity));
          if (line) assertWins(table, line, layout);
          const naive = line ? true : naiveVerdict(table, 200);
          assert.notEqual(naive, !line, layout);
          counts[line ? 'won' : naive === false ? 'lost' : 'unchecked']++;
        }
        t.diagnostic(JSON.stringify(counts));
        assert.ok(counts.won && counts.lost, JSON.stringify(counts));
      });
    }
  }
}

/** Two decks, from the aces up. */
const SORTED = [...RANKS].flatMap((rank) => [...'CCDDSSHH'].map((suit) => rank + suit));
const BACKWARD = [...SORTED].reverse();
const column = (cards) => `(${cards.slice(0, -1)}) ${cards.at(-1)}`;

test('piles longer than any deal has are won', () => {
  for (const [layout, draw, redeals] of [
    [`stock: ${BACKWARD}`, 1, 'unlimited'],
    [`stock: ${BACKWARD}`, 1, 1],
    [`waste: ${SORTED}`, 3, 'unlimited'],
    [`t9: ${column(BACKWARD)}`, 3, 0],
    [`t1: ${column(BACKWARD.slice(0, 50))}; t2: ${column(BACKWARD.slice(50))}`, 3, 0],
  ]) {
    const table = startOf({ layout, draw }, { redeals });
    assertWins(table, finish(decide(table, 50_000)), layout);
  }
});

test('no two cards of long piles count alike in a key', () => {
  for (const inStock of [0, 66]) {
    const rest = SORTED.slice(inStock);
    const layout = `stock: ${SORTED.slice(0, inStock)}; t1: ${column(rest.slice(0, 20))}; t2: ${column(rest.slice(20))}`;
    const sketch = new Sketch(startOf({ layout, draw: 1 }));
    const changes = new Set();
    const play = (step) => {
      const before = sketch.key(0);
      sketch.shift(step, 1);
      changes.add((sketch.key(0) - before) | 0);
    };
    // Every step names one face, so that only the card's place tells them apart.
    while (sketch.stockSize) play(stepOf(12, STOCK) | UP);
    for (const source of [0, 1]) while (sketch.heights[source]) play(stepOf(12, source) | UP);
    assert.equal(changes.size, SORTED.length);
  }
});
