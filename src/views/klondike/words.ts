import { rankOf, suitOf, type Card } from '../../engine/klondike/cards.js';
import type { LegalMove } from '../../engine/klondike/moves.js';
import type { Effect } from '../../engine/klondike/play.js';
import { pileNames, type PileName } from '../../engine/klondike/table.js';
import type { Values } from '../../shell/language.js';
import { pileKind, reach, type KlondikeStage, type Spot } from './spots.js';

export const SUIT_NAMES = ['clubs', 'diamonds', 'spades', 'hearts'];
const RANK_NAMES: Record<number, string> = { 1: 'ace', 11: 'jack', 12: 'queen', 13: 'king' };

/** Puts cards, piles and moves into the reader's language. */
export class Words {
  readonly #stage: KlondikeStage;

  constructor(stage: KlondikeStage) {
    this.#stage = stage;
  }

  text(key: string, values?: Values): string {
    return this.#stage.text(`klondike.${key}`, values);
  }

  say(key: string, values?: Values): void {
    this.#stage.say(this.text(key, values));
  }

  card(card: Card): string {
    const rank = rankOf(card);
    return this.text('card', {
      rank: rank in RANK_NAMES ? this.text(RANK_NAMES[rank]) : rank,
      suit: this.text(SUIT_NAMES[suitOf(card)]),
    });
  }

  cardAt({ pile, count }: Spot): string {
    return this.card(this.#stage.state.piles[pile].up.at(-count)!);
  }

  pile(pile: PileName): string {
    return this.text(pileKind(pile), { number: pile.slice(1) });
  }

  /** A pile's name, with the count of its face-down cards. */
  heading(pile: PileName): string {
    const count = this.#stage.state.piles[pile].down.length;
    return count ? this.text('covered', { pile: this.pile(pile), count }) : this.pile(pile);
  }

  /** Every pile with its open cards. */
  table(): string {
    const table = this.#stage.state;
    const lines = pileNames(table).map((pile) => {
      const { down, up } = table.piles[pile];
      const cards = up.slice(-reach(table, pile)).map((card) => this.card(card));
      if (!down.length && !up.length) cards.push(this.text('empty'));
      return `${[this.heading(pile), ...cards].join(', ')}.`;
    });
    return lines.join(' ');
  }

  instruction(move: LegalMove): string {
    if (move.kind === 'flip') return this.text('flip', { pile: this.pile(move.pile) });
    if (move.kind === 'draw') {
      return this.text(this.#stage.state.piles.stock.down.length ? 'draw' : 'redeal');
    }
    const card = this.cardAt({ pile: move.from, count: move.count });
    return this.text('move', { card, from: this.pile(move.from), to: this.pile(move.to) });
  }

  announce(effect: Effect): void {
    if (effect.kind === 'flipped') return this.say('uncovered', { card: this.card(effect.card) });
    const { cards } = effect;
    if (effect.kind === 'redealt') return this.say('redealt');
    if (effect.kind !== 'moved') {
      return this.say('drew', { count: cards.length, card: this.card(cards.at(-1)!) });
    }
    this.say('moved', { card: this.card(cards[0]), to: this.pile(effect.to) });
    if (effect.from === 'w' && reach(this.#stage.state, 'w')) {
      this.say('uncovered', { card: this.cardAt({ pile: 'w', count: 1 }) });
    }
  }
}
