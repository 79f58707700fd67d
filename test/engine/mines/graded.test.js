// Grades are held against a solver that tries every way to fill the cells around one or two numbers.

import assert from 'node:assert/strict';
import { describe, it } from 'node:test';
import { createGame, mines, verify } from '../../../src/engine/index.ts';

/** Whether a layout is won by looking at no more than `most` numbers at a time, and never at the count of mines. */
function isWonWith(layout, most) {
  const rows = layout.split('/');
  const cells = rows.flatMap((row, r) =>
    [...row].map((sign, c) => ({ r, c, isMine: sign === 'x', isKnown: sign === 'o' })),
  );
  const within = (cell, reach) =>
    cells.filter(({ r, c }) => Math.max(Math.abs(r - cell.r), Math.abs(c - cell.c)) <= reach);
  for (const cell of cells) [cell.around, cell.near] = [within(cell, 1), within(cell, 2)];
  const unknownOf = (clue) => clue.around.filter(({ isKnown }) => !isKnown);
  const isClue = (cell) => cell.isKnown && !cell.isMine && unknownOf(cell).length;

  function settle(clues) {
    const unknown = [...new Set(clues.flatMap(unknownOf))];
    const maskOf = (list) => list.reduce((mask, cell) => mask | (1 << unknown.indexOf(cell)), 0);
    const ones = (mask) => (mask ? 1 + ones(mask & (mask - 1)) : 0);
    const [truth, masks] = [
      maskOf(unknown.filter(({ isMine }) => isMine)),
      clues.map((clue) => maskOf(unknownOf(clue))),
    ];
    let doubtful = 0;
    for (let fill = 0; fill < 1 << unknown.length; fill++) {
      if (masks.every((mask) => ones(fill & mask) === ones(truth & mask))) doubtful |= fill ^ truth;
    }
    const sure = unknown.filter((_, index) => !(doubtful & (1 << index)));
    for (const cell of sure) cell.isKnown = true;
    return sure.length > 0;
  }
  const bySingles = () => cells.filter((cell) => isClue(cell) && settle([cell])).length;
  const byPair = () =>
    cells.some(
      (one) => isClue(one) && one.near.some((other) => isClue(other) && settle([one, other])),
    );
  while (bySingles() || (most > 1 && byPair()));
  return cells.every(({ isMine, isKnown }) => isMine || isKnown);
}

const gradeOf = (layout) =>
  isWonWith(layout, 1) ? 'easy' : isWonWith(layout, 2) ? 'medium' : 'hard';

describe('a graded board', () => {
  for (const logic of ['easy', 'medium', 'hard']) {
    for (const [difficulty, boards] of Object.entries({
      beginner: 16,
      intermediate: 4,
      expert: 2,
    })) {
      it(`asks for ${logic} logic and no guess, on ${difficulty}`, async () => {
        for (let board = 0; board < boards; board++) {
          const game = await createGame(mines, {
            difficulty,
            logic,
            seed: board % 2 ? board : null,
          });
          if (!game.startLayout) await game.play('open 1,1');
          assert.equal(gradeOf(game.startLayout), logic, game.startLayout);
          while (game.status !== 'won') {
            const { move, certainty } = await game.hint();
            assert.deepEqual([certainty, await game.play(move)], ['proven', true]);
          }
        }
      });
    }
  }

  it('is another game than its seed gives without a grade', async () => {
    const record = (await createGame(mines, { seed: 'a', logic: 'hard' })).save();
    await verify(record, { seed: 'a', logic: ' Hard ' });
    await assert.rejects(verify(record, { seed: 'a' }), { message: /logic differs/ });
  });

  it('that cannot be had is an error that names what would work', async () => {
    for (const [attributes, message] of [
      [{ logic: 'easy', mines: 27 }, /4 to \d+ mines on a board of 9 by 9/],
      [{ logic: 'hard', rows: 3 }, /sides from 6 to 30/],
      [{ logic: 'hard', guarantee: 'safe' }, /no-guess/],
    ]) {
      await assert.rejects(createGame(mines, attributes), { attribute: 'logic', message });
    }
  });
});
