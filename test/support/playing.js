import fc from 'fast-check';
import { bubbles, createGame, klondike, mines } from '../../src/engine/index.ts';

export const RULES = { 'mine-field': mines, 'klondike-table': klondike, 'bubble-grid': bubbles };

const oneOf = fc.constantFrom;
const seed = fc.string({ unit: 'binary', minLength: 1, maxLength: 8 }).map((text) => `s${text}.`);

/** Attributes that deal quickly, across each game's rules. */
export const ATTRIBUTES = {
  'mine-field': fc.record({
    seed,
    rows: fc.integer({ min: 6, max: 10 }),
    columns: fc.integer({ min: 6, max: 10 }),
    mines: fc.integer({ min: 5, max: 9 }),
    guarantee: oneOf('no-guess', 'opening', 'safe', 'none'),
  }),
  'klondike-table': fc.record({
    seed,
    guarantee: oneOf('none'),
    draw: oneOf(1, 3),
    decks: oneOf(1, 2),
    redeals: oneOf('unlimited', 0, 2),
    scoring: oneOf('standard', 'vegas', 'none'),
    flip: oneOf('auto', 'manual'),
  }),
  'bubble-grid': fc.record({
    seed,
    mode: oneOf('levels', 'endless', 'place'),
    columns: fc.integer({ min: 5, max: 8 }),
    rows: oneOf(8, 10),
    colors: fc.integer({ min: 2, max: 4 }),
    pressure: oneOf(0, 3),
  }),
};

/** Each number picks one of the legal moves. */
export const picks = fc.array(fc.nat(), { minLength: 1, maxLength: 30, size: 'max' });

/** Plays the picks until the game ends, and calls back after each move. */
export async function playPicks(game, numbers, afterMove = () => {}) {
  for (const [index, number] of numbers.entries()) {
    const moves = game.legalMoves();
    if (!moves.length) return;
    const move = moves[number % moves.length];
    if (!(await game.play(move, { at: index * 700 + (number % 700) }))) {
      throw new Error(`The legal move ${move} was refused.`);
    }
    afterMove(move);
  }
}

/** Deals a game and wins it by its own hints. */
export async function winByHints(tag, attributes) {
  const game = await createGame(RULES[tag], attributes);
  const moves = [];
  while (game.status !== 'won') {
    const { move } = await game.hint();
    if (!move || moves.push(move) > 1000) throw new Error(`Hints did not win ${tag}.`);
    await game.play(move, { at: moves.length * 900 });
  }
  return { game, moves };
}
