import { rankOf, suitOf, type Card } from '../../engine/klondike/cards.js';
import type { Turning } from '../../engine/klondike/moves.js';
import type { PileName, Table } from '../../engine/klondike/table.js';
import type { Mark } from '../../engine/marks.js';
import type { Text, Wording } from '../../locales/wording.js';
import { klondikeMessages } from './messages.js';
import { pileKind, type Spot } from './spots.js';

export const SUIT_NAMES = ['clubs', 'diamonds', 'spades', 'hearts'] as const;
export const RANK_NAMES: Partial<Record<number, 'ace' | 'jack' | 'queen' | 'king'>> = {
  1: 'ace',
  11: 'jack',
  12: 'queen',
  13: 'king',
};

/** Names the cards and piles of one position in the reader's language. */
export class Words {
  readonly text: Text<typeof klondikeMessages>;
  readonly #table: Table;

  constructor({ position, wording }: { readonly position: Table; readonly wording: Wording }) {
    this.text = wording(klondikeMessages);
    this.#table = position;
  }

  card(card: Card): string {
    const rankName = RANK_NAMES[rankOf(card)];
    return this.text('klondike.card', {
      rank: rankName ? this.text(`klondike.${rankName}`) : rankOf(card),
      suit: this.text(`klondike.${SUIT_NAMES[suitOf(card)]}`),
    });
  }

  /** A card's name, with what an author has put on it. */
  marked(card: Card, mark: Mark | undefined): string {
    let name = this.card(card);
    if (mark?.isRinged) name = this.text('klondike.ringed', { card: name });
    return mark?.label ? this.text('klondike.labelled', { card: name, label: mark.label }) : name;
  }

  cardAt({ pile, count }: Spot): string {
    return this.card(this.#table.piles[pile].up.at(-count)!);
  }

  pile(pile: PileName): string {
    return this.text(`klondike.${pileKind(pile)}`, { number: +pile.slice(1) });
  }

  /** A pile's name, with the count of its face-down cards. */
  heading(pile: PileName): string {
    const count = this.#table.piles[pile].down.length;
    const name = this.pile(pile);
    return count ? this.text('klondike.covered', { pile: name, count }) : name;
  }

  /** A move that turns cards over, as an instruction. */
  turn(move: Turning): string {
    if (move.kind === 'flip') return this.text('klondike.flip', { pile: this.pile(move.pile) });
    return this.text(this.#table.piles.stock.down.length ? 'klondike.draw' : 'klondike.redeal');
  }
}
