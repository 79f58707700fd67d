// Judges each move by whether the game could still be won, with every card known.

import { Random } from '../random.js';
import type { Reviewer } from '../review.js';
import type { Advice } from '../rules.js';
import type { Search } from '../search.js';
import { reviewByHalves, type Prover } from '../turning-point.js';
import type { Card } from './cards.js';
import type { Move } from './moves.js';
import { play } from './play.js';
import { purposeOf } from './purpose.js';
import { decide } from './solver/decide.js';
import { shorten } from './solver/shorten.js';
import { spellOut } from './solver/spell-out.js';
import type { Step } from './solver/step.js';
import { columnNames, isWon, redealsLeft, type PileName, type Table } from './table.js';
import type { KlondikeTypes } from './types.js';

/** Positions to visit for one table, in each round. */
const EFFORTS = [5_000, 50_000, 600_000];
/** How many other ways the unseen cards are laid, and the effort for each. */
const SAMPLES = 12;
const SAMPLE_EFFORT = 8_000;

/** The same table as the player sees it, with the cards that they have never seen shuffled. */
function reshuffled(table: Table, random: Random): Table {
  const names: PileName[] = [...columnNames(table), ...(table.redealt ? [] : ['stock' as const])];
  const unseen: Card[] = random.shuffle(names.flatMap((name) => table.piles[name].down));
  const piles = { ...table.piles };
  for (const name of names)
    piles[name] = { ...piles[name], down: unseen.splice(0, piles[name].down.length) };
  return { ...table, piles };
}

export class KlondikeProver implements Prover<KlondikeTypes> {
  readonly rounds: number;
  readonly #efforts: readonly number[];
  readonly #lines = new Map<Table, Step[]>();

  constructor(efforts = EFFORTS) {
    this.rounds = efforts.length;
    this.#efforts = efforts;
  }

  *canWin(table: Table, round: number): Search<boolean | null> {
    if (isWon(table)) return true;
    const line = yield* decide(table, this.#efforts[round]);
    if (line) this.#lines.set(table, line);
    return line && true;
  }

  /** With no limit on redeals, draws come round to any waste that a whole pass shows. */
  isNeutral(table: Table, { kind }: Move): boolean {
    const { w: waste, stock } = table.piles;
    const comesRound = !stock.down.length || waste.up.length % table.settings.draw === 0;
    return kind === 'flip' || (kind === 'draw' && redealsLeft(table) === Infinity && comesRound);
  }

  *advise(table: Table): Search<Advice<KlondikeTypes>> {
    const line = yield* spellOut(table, yield* shorten(table, this.#lines.get(table)!));
    return { move: line[0][1], certainty: 'proven', reason: purposeOf(line) };
  }

  isSameMove(table: Table, one: Move, other: Move): boolean {
    return JSON.stringify(play(table, one)) === JSON.stringify(play(table, other));
  }

  /**
   * A player could have judged the move only if it is the worse one however the unseen cards lie:
   * in most of the other layouts that the better move wins, it must lose as well.
   */
  *isUnlucky(table: Table, move: Move, better: Move): Search<boolean> {
    const random = new Random(0);
    let [won, thrownAway] = [0, 0];
    for (let left = SAMPLES; left > 0; left--) {
      const sample = reshuffled(table, random);
      if (JSON.stringify(sample.piles) === JSON.stringify(table.piles)) {
        [won, thrownAway] = [won + 1, thrownAway + 1];
        continue;
      }
      const played = yield* decide(play(sample, move)!.position, SAMPLE_EFFORT);
      const isWinnable = played || (yield* decide(play(sample, better)!.position, SAMPLE_EFFORT));
      if (isWinnable) won++;
      if (isWinnable && played === false) thrownAway++;
    }
    return thrownAway < 2 || thrownAway < 0.75 * won;
  }
}

export const review: Reviewer<KlondikeTypes> = (played) =>
  reviewByHalves(new KlondikeProver(), played);
