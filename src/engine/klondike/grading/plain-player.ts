// Frozen: a graded seed's game rests on every choice that this player makes, and on its use of chance.

import type { Random } from '../../random.js';
import { ACE, buildsOn, KING, rankOf, suitOf, type Card } from '../cards.js';
import { columnNames, redealsLeft, type Table } from '../table.js';

/** How much the player likes each kind of move, and how far a whim can add to that. */
const LIKING = { uncover: 6, sendUp: 4, build: 3, clear: 2, split: 0 };
const WHIM = 8;

/**
 * Plays one game as most people do: sensible moves in a somewhat random order, with no undo, no
 * planning and no sight of a face-down card. A deal takes hundreds of games to find, so the cards
 * are moved in place here, and not by `play`.
 */
export class PlainPlayer {
  readonly #random: Random;
  readonly #draw: number;
  readonly #columns: { down: Card[]; up: Card[] }[];
  /** For each foundation, the rank of its top card. Those of one suit are four apart. */
  readonly #heights: number[];
  #stock: Card[];
  #waste: Card[] = [];
  #redeals: number;
  #best: { liking: number; make(): void } | null = null;

  /** The table must be freshly dealt. */
  constructor(table: Table, random: Random) {
    this.#random = random;
    this.#draw = table.settings.draw;
    this.#columns = columnNames(table).map((name) => {
      const { down, up } = table.piles[name];
      return { down: [...down], up: [...up] };
    });
    this.#heights = Array(4 * table.settings.decks).fill(0);
    this.#stock = [...table.piles.stock.down];
    this.#redeals = redealsLeft(table);
  }

  wins(): boolean {
    // The player gives up after going through the whole stock with no move in sight.
    for (let idlePasses = 0, hasMoved = true; idlePasses < 2;) {
      const move = this.#choose(hasMoved);
      hasMoved = move !== null;
      if (move) {
        move.make();
        idlePasses = 0;
      } else if (this.#stock.length) {
        this.#waste.push(...this.#stock.splice(-this.#draw).reverse());
      } else if (this.#redeals-- > 0) {
        [this.#stock, this.#waste] = [this.#waste.reverse(), []];
        idlePasses++;
      } else break;
    }
    return this.#heights.every((height) => height === KING);
  }

  /** Turning the stock changes no column, so columns that had no move before it still have none. */
  #choose(hasMoved: boolean): { make(): void } | null {
    const columns = hasMoved ? this.#columns : [];
    for (const { down, up } of columns) {
      if (!up.length && down.length) up.push(down.pop()!);
    }
    this.#best = null;
    this.#considerTop(this.#waste, LIKING.sendUp);
    if (this.#waste.length) this.#considerRun(this.#waste, this.#waste.length - 1, LIKING.build);
    for (const { down, up } of columns) {
      if (!up.length) continue;
      this.#considerTop(up, down.length && up.length === 1 ? LIKING.uncover : LIKING.sendUp);
      if (down.length) this.#considerRun(up, 0, LIKING.uncover);
      else if (rankOf(up[0]) !== KING) this.#considerRun(up, 0, LIKING.clear);
      for (let start = 1; start < up.length; start++) {
        if (this.#foundationFor(up[start - 1]) >= 0) this.#considerSplit(up, start);
      }
    }
    return this.#best;
  }

  #foundationFor(card: Card): number {
    const heights = this.#heights;
    for (let place = suitOf(card); place < heights.length; place += 4) {
      if (heights[place] === rankOf(card) - ACE) return place;
    }
    return -1;
  }

  #columnFor(card: Card): Card[] | undefined {
    for (const { up } of this.#columns) {
      if (up.length ? buildsOn(card, up[up.length - 1]) : rankOf(card) === KING) return up;
    }
    return undefined;
  }

  #sendUp(pile: Card[]): void {
    this.#heights[this.#foundationFor(pile.pop()!)]++;
  }

  #considerTop(pile: Card[], liking: number): void {
    if (!pile.length || this.#foundationFor(pile[pile.length - 1]) < 0) return;
    this.#consider(liking, () => this.#sendUp(pile));
  }

  #considerRun(pile: Card[], start: number, liking: number): void {
    const column = this.#columnFor(pile[start]);
    if (column) this.#consider(liking, () => column.push(...pile.splice(start)));
  }

  /** Part of a run moves only so that the card beneath can go up. */
  #considerSplit(pile: Card[], start: number): void {
    const column = this.#columnFor(pile[start]);
    if (!column) return;
    this.#consider(LIKING.split, () => {
      column.push(...pile.splice(start));
      this.#sendUp(pile);
    });
  }

  #consider(liking: number, make: () => void): void {
    liking += this.#random.below(WHIM);
    if (liking > (this.#best?.liking ?? -1)) this.#best = { liking, make };
  }
}
