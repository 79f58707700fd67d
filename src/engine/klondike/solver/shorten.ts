import { Random } from '../../random.js';
import type { Search } from '../../search.js';
import type { Table } from '../table.js';
import { Choices } from './choices.js';
import { Explorer } from './explorer.js';
import { Sketch } from './sketch.js';
import { HOME, LOOSE, stepDraws, stepSource, STOCK, UP, type Step } from './step.js';

const TRIES = 6;
/** Whole new lines gain the most, so the start has more. */
const FIRST_TRIES = 40;
/** How many nearer cards are tried at a position, and the positions to visit for each, by deck. */
const NEAREST_TRIES = 4;
const NEAREST_EFFORT = 600;

/** Prefers the steps that take the fewest moves, as a player would. */
export class ThriftyChoices extends Choices {
  protected override noise = 50;

  override stir(): void {
    // Chance has its say from the start, and more of it would make the lines long.
  }

  protected override merit(step: Step): number {
    const source = stepSource(step);
    if (source === HOME) return 0;
    if (source === LOOSE) return 380;
    return source < LOOSE ? 410 : Math.max(0, 400 - 8 * stepDraws(step));
  }

  /** Going round the stock for a card costs moves, however safe the card is. */
  protected override isHarmless(): boolean {
    return false;
  }
}

/** The moves that a line takes beyond one for each card to go up, which every win takes. */
function extraMoves(line: readonly Step[]): number {
  return line.reduce(
    (sum, step) => sum + stepDraws(step) + (step & UP ? 0 : stepSource(step) === HOME ? 2 : 1),
    0,
  );
}

/**
 * Plays as a person would: the card that is nearest to hand, wherever a quick search shows that the
 * game can still be won after it. The solver's own lines go round the stock for card after card.
 */
function* takeNearest(table: Table, line: readonly Step[]): Search<Step[]> {
  const sketch = new Sketch(table);
  const nearest = new ThriftyChoices(sketch, new Random(0));
  const settled: Step[] = [];
  while (line.length) {
    nearest.list();
    // Each of these unlocks a card, so the walk comes to an end.
    const nearer = nearest.steps
      .splice(0)
      .filter((step) => stepSource(step) < LOOSE || stepSource(step) >= STOCK)
      .filter((step) => stepDraws(step) < stepDraws(line[0]))
      .sort((a, b) => stepDraws(a) - stepDraws(b));
    for (const step of nearer.slice(0, NEAREST_TRIES)) {
      sketch.shift(step, 1);
      const explorer = new Explorer(new Choices(sketch, new Random(0)));
      const isWon = yield* explorer.run(NEAREST_EFFORT * sketch.decks);
      if (isWon) line = [step, ...explorer.line];
      explorer.retreat();
      sketch.shift(step, -1);
      if (isWon) break;
    }
    settled.push(line[0]);
    sketch.shift(line[0], 1);
    line = line.slice(1);
  }
  return settled;
}

/** Walks along a winning line, and from each position has a few quick tries at a shorter ending. */
function* tryEndings(table: Table, line: readonly Step[]): Search<Step[]> {
  const sketch = new Sketch(table);
  const choices = new ThriftyChoices(sketch, new Random(0));
  const settled: Step[] = [];
  while (line.length) {
    for (let tries = settled.length ? TRIES : FIRST_TRIES; tries > 0; tries--) {
      const explorer = new Explorer(choices);
      const isWon = yield* explorer.run(line.length);
      if (isWon && extraMoves(explorer.line) < extraMoves(line)) line = explorer.line;
      explorer.retreat();
    }
    settled.push(line[0]);
    sketch.shift(line[0], 1);
    line = line.slice(1);
  }
  return settled;
}

/** A short win from a long one. */
export function* shorten(table: Table, line: readonly Step[]): Search<Step[]> {
  const nearest = yield* takeNearest(table, line);
  return yield* tryEndings(table, extraMoves(nearest) < extraMoves(line) ? nearest : line);
}
