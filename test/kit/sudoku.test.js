import assert from 'node:assert/strict';
import { it } from 'node:test';
import fc from 'fast-check';
import { createGame, reviewGame, verify } from 'pastimes/engine';
import { nextStep } from '../../demo/sudoku/logic.js';
import { rules } from '../../demo/sudoku/rules.js';
import { check } from '../support/properties.js';

const options = { games: [rules] };
const GRADES = ['easy', 'medium', 'hard'];
const seeds = fc.nat().map((number) => `seed-${number}`);
const NINE = [...Array(9).keys()];
const UNITS = NINE.flatMap((i) => [
  NINE.map((j) => i * 9 + j),
  NINE.map((j) => j * 9 + i),
  NINE.map((j) => Math.floor(i / 3) * 27 + (i % 3) * 3 + Math.floor(j / 3) * 9 + (j % 3)),
]);
const SEEN = Array.from({ length: 81 }, (_, cell) =>
  UNITS.filter((unit) => unit.includes(cell)).flat(),
);
const placeOf = (cell) => `${Math.floor(cell / 9) + 1},${(cell % 9) + 1}`;

const choicesIn = (digits) =>
  digits.map((digit, cell) =>
    digit
      ? []
      : NINE.map((i) => i + 1).filter((each) => SEEN[cell].every((at) => digits[at] !== each)),
  );

/** Every solution, by trying each digit in the cell that has the fewest. */
function bruteForce(digits) {
  const choices = choicesIn(digits);
  const [cell] = [...digits.keys()]
    .filter((at) => !digits[at])
    .sort((a, b) => choices[a].length - choices[b].length);
  if (cell === undefined) return [digits];
  return choices[cell].flatMap((digit) => bruteForce(digits.with(cell, digit)));
}

/** Whether singles finish a puzzle, with locked digits if those are allowed. */
function yieldsTo(givens, usesLocked) {
  const choices = choicesIn(givens).map(
    (each, cell) => new Set(givens[cell] ? [givens[cell]] : each),
  );
  for (let before; before !== (before = choices.reduce((sum, { size }) => sum + size, 0));) {
    for (const unit of UNITS) {
      for (let digit = 1; digit <= 9; digit++) {
        const lone = unit.find((cell) => choices[cell].size === 1 && choices[cell].has(digit));
        const places =
          lone === undefined ? unit.filter((cell) => choices[cell].has(digit)) : [lone];
        if (places.length === 1) choices[places[0]] = new Set([digit]);
        else if (!usesLocked) continue;
        for (const other of UNITS.filter((each) => places.every((cell) => each.includes(cell))))
          for (const cell of other) if (!places.includes(cell)) choices[cell].delete(digit);
      }
    }
  }
  return choices.every(({ size }) => size === 1);
}

for (const grade of GRADES) {
  it(`each ${grade} puzzle has one solution, needs its grade's techniques, and is won by its hints`, () =>
    check(
      fc.asyncProperty(seeds, async (seed) => {
        const game = await createGame(rules, { seed, grade });
        const { givens } = game.state;
        const solutions = bruteForce([...givens]);
        assert.equal(solutions.length, 1);
        const needed = yieldsTo(givens, false)
          ? 'easy'
          : yieldsTo(givens, true)
            ? 'medium'
            : 'hard';
        assert.deepEqual([needed, game.state.grade], [grade, grade]);

        let strikes = 0;
        while (game.status !== 'won') {
          strikes += nextStep(game.state.digits).strikes.length;
          assert.ok(await game.play((await game.hint()).move));
        }
        assert.equal(strikes > 0, grade !== 'easy');
        assert.deepEqual(game.state.digits, solutions[0]);
        assert.equal((await verify(game.save(), { seed, grade }, options)).status, 'won');
        await assert.rejects(verify(game.save(), { seed: 'other', grade }, options));
      }),
      5,
    ));
}

const anyMove = fc.tuple(
  fc.constantFrom('put', 'put', 'mark', 'erase'),
  fc.integer({ min: 1, max: 9 }),
  fc.nat(80),
);

it('hints win from any muddle, and the review finds each wrong digit', async () => {
  const layout = (await createGame(rules, { seed: 'a', grade: 'hard' })).state.givens.join('');
  const [solution] = bruteForce([...layout].map(Number));
  await check(
    fc.asyncProperty(fc.array(anyMove, { maxLength: 40, size: 'max' }), async (moves) => {
      const game = await createGame(rules, { layout });
      const wrong = [];
      for (const [verb, digit, cell] of moves) {
        const move = `${verb === 'erase' ? verb : `${verb} ${digit}`} ${placeOf(cell)}`;
        const isMade = await game.play(move);
        assert.ok(!isMade || layout[cell] === '0');
        if (isMade && verb === 'put' && digit !== solution[cell]) wrong.push(move);
      }
      while (game.status !== 'won') assert.ok(await game.play((await game.hint()).move));
      const judged = (await reviewGame(game.save(), options)).moves;
      assert.deepEqual(
        judged.filter(({ verdict }) => verdict !== 'good').map(({ move }) => move),
        wrong,
      );
    }),
    10,
  );
});

it('the week goes from easy to hard, and a date gives one puzzle', async () => {
  const on = async (seed) => (await createGame(rules, { seed, schedule: 'week' })).state;
  const days = await Promise.all(['2027-01-04', '2027-01-06', '2027-01-08'].map(on));
  assert.deepEqual(
    days.map(({ grade }) => grade),
    GRADES,
  );
  assert.deepEqual(await on('2027-01-04'), days[0]);
});

const { givens } = (await createGame(rules, { seed: 'a' })).state;
const signs = givens.join('').replaceAll('0', '.');

it('a digit rubs out the pencil marks that it rules out, and no others', async () => {
  const game = await createGame(rules, { layout: signs });
  const empty = [...givens.keys()].filter((cell) => !givens[cell]);
  for (const cell of empty)
    for (const digit of [5, 2]) await game.play(`mark ${digit} ${placeOf(cell)}`);
  await game.play(`put 5 ${placeOf(empty[0])}`);
  for (const cell of empty.slice(1))
    assert.deepEqual(game.state.marks[cell], SEEN[empty[0]].includes(cell) ? [2] : [2, 5]);
  for (const move of ['put 0', 'put', 'mark', 'erase 5', 'put 10'])
    assert.equal(await game.play(`${move} ${placeOf(empty[0])}`), false, move);
});

it('a layout is 81 signs or nine rows, and a bad one says what is wrong', async () => {
  const rows = signs.match(/.{9}/g);
  const spaced = rows.map((row) => [...row].join(' ')).join('\n');
  for (const layout of [signs, givens.join(''), rows.join('/'), `# Monday\n${spaced}`])
    assert.deepEqual((await createGame(rules, { layout })).state.givens, givens);
  for (const [layout, message] of [
    [signs.slice(1), /not 80 cells/],
    [`x${signs.slice(1)}`, /"x" is no cell/],
    ['.55'.padEnd(81, '.'), /5 in row 1, column 2 clashes/],
    ['123'.padEnd(81, '.'), /no single solution/],
  ])
    await assert.rejects(createGame(rules, { layout }), { code: 'layout', message });
});
