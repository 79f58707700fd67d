import assert from 'node:assert/strict';
import { test } from 'node:test';
import { createAdviser } from '../../../src/engine/mines/adviser.ts';
import { mines } from '../../../src/engine/mines/index.ts';
import { finish } from '../../support/search.js';
import { create, played } from './games.js';

const reasonOf = (position) => finish(mines.createAdviser().advise([position])).reason;
const stepsFor = async (layout) => reasonOf((await played(layout)).position).steps;
const key = ({ row, column }) => `${row},${column}`;
const outline = (steps) => steps.map(({ kind, cells }) => `${kind} ${cells.map(key).join(' ')}`);

function coveredAround(view, { row, column }) {
  return [-1, 0, 1]
    .flatMap((down) => [-1, 0, 1].map((across) => ({ row: row + down, column: column + across })))
    .filter((cell) => /[#F]/.test(view[cell.row - 1]?.[cell.column - 1] ?? ''))
    .map(key);
}

/** Every way to lay mines around some numbers that fits them and what is known, as sets of mines. */
function waysAround(view, numbers, known) {
  const around = numbers.map((cell) => coveredAround(view, cell));
  const free = [...new Set(around.flat())].filter((cell) => !known.has(cell));
  const fixed = around.flat().filter((cell) => known.get(cell) === 'mine');
  return Array.from(
    { length: 2 ** free.length },
    (_, bits) => new Set([...fixed, ...free.filter((_, place) => (bits >> place) & 1)]),
  ).filter((way) =>
    numbers.every(
      ({ row, column }, place) =>
        around[place].filter((cell) => way.has(cell)).length === +view[row - 1][column - 1],
    ),
  );
}

/** Checks each step by listing, from its own numbers and the earlier steps alone. */
function assertFollows({ view, board }, { cell: hinted, steps }) {
  const known = new Map();
  const held = [];
  let counted = 0;
  for (const { kind, cells, verdict, clue, other } of steps) {
    const numbers = [clue, other].filter(Boolean).map(({ cell }) => cell);
    const ways = waysAround(view, numbers, known);
    const minesIn = (way) => cells.filter((cell) => way.has(key(cell))).length;
    const where = `${kind} in ${view.join('/')}`;
    if (kind === 'overfull' || kind === 'starved') return assert.deepEqual(ways, [], where);
    if (numbers.length) {
      const wanted = { mine: cells.length, safe: 0 }[verdict] ?? clue.need;
      assert.ok(
        ways.every((way) => minesIn(way) === wanted),
        where,
      );
    }
    if (kind === 'suppose') assert.deepEqual(cells, [hinted], where);
    if (kind === 'holds' || kind === 'total') held.push(...cells.map(key));
    if (kind === 'total') assert.equal(counted, board.mineCount, where);
    counted += kind === 'holds' ? clue.need : verdict === 'mine' ? cells.length : 0;
    if (verdict) for (const cell of cells) known.set(key(cell), verdict);
  }
  assert.equal(new Set(held).size, held.length);
  assert.ok(steps.at(-1).cells.map(key).includes(key(hinted)), view.join('/'));
  assert.equal(known.get(key(hinted)), 'safe');
}

test('each step of a hint follows from its numbers and the steps before it', async () => {
  const kinds = new Set();
  for (const [size, games] of [
    [{ mines: 22 }, 25],
    [{ rows: 5, columns: 5, mines: 6, guarantee: 'safe' }, 150],
  ]) {
    for (let seed = 0; seed < games; seed++) {
      let { position } = await create({ ...size, seed });
      while (!position.outcome) {
        const reason = reasonOf(position);
        if (reason.steps.length || ['clue', 'pair'].includes(reason.kind))
          assertFollows(position, reason);
        for (const { kind } of reason.steps) kinds.add(kind);
        position = mines.apply(position, { action: 'open', ...reason.cell }).position;
      }
    }
  }
  assert.equal(
    [...kinds].sort().join(' '),
    'full holds overfull satisfied starved subset suppose surplus total',
  );
});

test('a hint on a 1-2-1 first finds the mine, and names the pattern', async () => {
  const steps = await stepsFor('xTx/121/000');
  assert.deepEqual(
    steps.map(({ kind }) => kind),
    ['surplus', 'satisfied'],
  );
  assert.deepEqual([steps[0].pattern.name, steps[0].pattern.within.name], ['1-2', '1-2-1']);
  assert.equal((await stepsFor('.xx./1221/0000'))[0].pattern.within.name, '1-2-2-1');
  assert.deepEqual((await stepsFor('x..x./ooooo'))[0].pattern, { name: '1-1' });
});

test('a puzzle teaches its 1-2 pattern, though a 1-1 from the edge would be shorter', async () => {
  for (const [layout, name] of [
    ['TxTxT/ooooo', '1-2-1'],
    ['xTTxxTTx/oooooooo', '1-2-2-1'],
    ['Too/xoo/ToF/xoo/Too', '1-2'],
  ]) {
    const { position } = await played(layout);
    const reason = reasonOf(position);
    const { pattern } = reason.steps.find((step) => step.pattern);
    assert.equal((pattern.within ?? pattern).name, name);
    assertFollows(position, reason);
  }
  assert.deepEqual((await stepsFor('.x.x./ooooo'))[0].pattern, { name: '1-1' });
});

test('a hint that goes by an author’s marks is as sound as any other', async () => {
  for (let seed = 0; seed < 10; seed++) {
    let { position } = await create({ mines: 22, seed });
    const marks = [2, 4, 6, 8].flatMap((row) => [3, 4, 7].map((column) => ({ row, column })));
    while (!position.outcome) {
      const { reason } = finish(createAdviser(() => marks).advise([position]));
      if (['clue', 'pair'].includes(reason.kind)) assertFollows(position, reason);
      position = mines.apply(position, { action: 'open', ...reason.cell }).position;
    }
    assert.equal(position.outcome, 'won');
  }
});

test('a hint from the number of mines shows where they all are', async () => {
  const steps = await stepsFor('...../...../.oxxo/..o.x');
  assert.deepEqual(
    steps.map(({ kind }) => kind),
    ['holds', 'holds', 'total'],
  );
});

test('a chain starts from the author’s flags that it needs', async () => {
  assert.deepEqual(outline(await stepsFor('Fo..xF')), ['given 1,1', 'satisfied 1,3']);
});
