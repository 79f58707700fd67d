// Frozen: a graded seed's game rests on every choice that this player makes, and on its use of chance.

import type { Random } from '../../random.js';
import { ACE, buildsOn, freshCards, isRed, KING, rankOf, suitOf, type Card } from '../cards.js';
import { columnNames, redealsLeft, type Table } from '../table.js';

/** How much the player likes each kind of move, and how far a whim can add to that. */
const LIKING = { uncover: 6, sendUp: 4, build: 3, clear: 2, split: 0 };
const WHIM = 8;

/** By card, one bit for its rank and colour. Two bits lower are the cards of a rank less. */
const KINDS = freshCards(2).map((card) => 1 << (2 * rankOf(card) + Number(isRed(card))));
const BUILT_ON = KINDS.map((_, card) => KINDS[card ^ 1] >> 2);
const KINGS = 3 << (2 * KING);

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
  /** The kinds of card that some column takes. Most cards fit none, and this tells so at once. */
  #wanted = 0;
  /** The move that is liked most so far: a run that goes to a column, or a card that goes up, or both. */
  readonly #best = { liking: -1, pile: [] as Card[], start: 0, goesUp: false };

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
      this.#best.liking = -1;
      if (hasMoved) this.#lookAtColumns();
      this.#considerWaste();
      // Turning the stock changes no column, so columns that had no move before it still have none.
      if (hasMoved) this.#considerColumns();
      hasMoved = this.#best.liking >= 0;
      if (hasMoved) {
        this.#makeBest();
        idlePasses = 0;
      } else if (this.#stock.length) {
        for (let left = this.#draw; left && this.#stock.length; left--) {
          this.#waste.push(this.#stock.pop()!);
        }
      } else if (this.#redeals-- > 0) {
        this.#stock = this.#waste.reverse();
        this.#waste = [];
        idlePasses++;
      } else break;
    }
    return this.#heights.every((height) => height === KING);
  }

  #lookAtColumns(): void {
    this.#wanted = 0;
    for (let place = 0; place < this.#columns.length; place++) {
      const { down, up } = this.#columns[place];
      if (!up.length && down.length) up.push(down.pop()!);
      this.#wanted |= up.length ? BUILT_ON[up[up.length - 1]] : KINGS;
    }
  }

  #considerWaste(): void {
    const waste = this.#waste;
    const top = waste.length - 1;
    if (top < 0) return;
    if (this.#foundationFor(waste[top]) >= 0) this.#consider(LIKING.sendUp, waste, top + 1, true);
    if (this.#wanted & KINDS[waste[top]]) this.#consider(LIKING.build, waste, top, false);
  }

  #considerColumns(): void {
    for (let place = 0; place < this.#columns.length; place++) {
      const { down, up } = this.#columns[place];
      if (!up.length) continue;
      if (this.#foundationFor(up[up.length - 1]) >= 0) {
        const liking = down.length && up.length === 1 ? LIKING.uncover : LIKING.sendUp;
        this.#consider(liking, up, up.length, true);
      }
      if (this.#wanted & KINDS[up[0]] && (down.length || rankOf(up[0]) !== KING)) {
        this.#consider(down.length ? LIKING.uncover : LIKING.clear, up, 0, false);
      }
      // Part of a run moves only so that the card beneath can go up.
      for (let start = 1; start < up.length; start++) {
        if (this.#wanted & KINDS[up[start]] && this.#foundationFor(up[start - 1]) >= 0) {
          this.#consider(LIKING.split, up, start, true);
        }
      }
    }
  }

  /** The cards of `pile` from `start` on go to a column. Then its top card may go up. */
  #consider(liking: number, pile: Card[], start: number, goesUp: boolean): void {
    const best = this.#best;
    liking += this.#random.below(WHIM);
    if (liking <= best.liking) return;
    best.liking = liking;
    best.pile = pile;
    best.start = start;
    best.goesUp = goesUp;
  }

  #makeBest(): void {
    const { pile, start, goesUp } = this.#best;
    if (start < pile.length) this.#columnFor(pile[start]).push(...pile.splice(start));
    if (goesUp) this.#heights[this.#foundationFor(pile.pop()!)]++;
  }

  #foundationFor(card: Card): number {
    const heights = this.#heights;
    for (let place = suitOf(card); place < heights.length; place += 4) {
      if (heights[place] === rankOf(card) - ACE) return place;
    }
    return -1;
  }

  #columnFor(card: Card): Card[] {
    const takes = ({ up }: { up: Card[] }): boolean =>
      up.length ? buildsOn(card, up[up.length - 1]) : rankOf(card) === KING;
    return this.#columns.find(takes)!.up;
  }
}
