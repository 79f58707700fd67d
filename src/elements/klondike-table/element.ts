import { property } from 'lit/decorators/property.js';
import type { KlondikeTypes } from '../../engine/klondike/types.js';
import { cardStyles } from '../../views/klondike/card-styles.js';
import { tableStyles } from '../../views/klondike/table-styles.js';
import { GameElement, type Given } from '../game/game-element.js';
import { descriptor } from './descriptor.js';

/**
 * Klondike solitaire, with one deck or two.
 *
 * @tagname klondike-table
 *
 * @csspart pile - A pile, with its kind (`stock`, `waste`, `foundation`, `column`) and its name in moves, as `pile column t3`. It also has `target` while the held cards may go there.
 * @csspart slot - The outline that an empty pile leaves.
 * @csspart card - A card: `card down`, or face up with its colour and suit, as `card up red hearts`. A held, hinted or ringed card also has `held`, `hint` or `highlight`.
 * @csspart lesson - How to play, until the reader's first move.
 * @csspart label - The text that `labels` puts on a card.
 *
 * @cssprop --pastimes-felt - The table.
 * @cssprop --pastimes-slot - The outlines of empty piles.
 * @cssprop --pastimes-target - The ring around a place where the cards in hand may go.
 * @cssprop --pastimes-mark - The rings and labels of `highlight` and `labels`.
 * @cssprop --pastimes-card - The paper of the cards.
 * @cssprop --pastimes-card-back - The backs of the cards: a colour, or a picture as `url(…)`.
 * @cssprop --pastimes-card-back-fit - With `contain`, all of that picture shows. By default it is cropped to fill the card.
 * @cssprop --pastimes-card-red - Hearts and diamonds.
 * @cssprop --pastimes-card-black - Clubs and spades.
 * @cssprop --pastimes-card-gold - Crowns and ornaments.
 * @cssprop --pastimes-card-robe - The robes of the black jacks, queens and kings.
 */
export class KlondikeTable extends GameElement<KlondikeTypes> {
  /** @internal */
  static override styles = [GameElement.styles, tableStyles, cardStyles];

  /** How hard the deal is: `easy`, `medium`, `hard` or `any`. The default is `medium` where the rules allow it, and `any` with a `seed`. */
  @property() difficulty: Given = null;
  /** A deal code from the menu, such as `JWCSD-TWKA5`. It sets both the cards and the rules. */
  @property() deal: Given = null;
  /** How many cards a draw turns: `3` (default) or `1`. */
  @property() draw: Given = null;
  /** `1` (default), or `2`: 104 cards, nine columns and eight foundations. */
  @property() decks: Given = null;
  /** `winnable` (default) deals only games that can be won with all cards known. `none` deals any shuffle. */
  @property() guarantee: Given = null;
  /** How often the waste may be turned over: `unlimited` (default) or a count. Vegas defaults to 2 with draw 3, and 0 with draw 1. */
  @property() redeals: Given = null;
  /** `standard` (default), `vegas` or `none`. */
  @property() scoring: Given = null;
  /** `auto` (default), or `manual`: an uncovered card waits for a click. */
  @property() flip: Given = null;
  /** `left` (default), or `right`, which mirrors the top row. */
  @property() stock: Given = null;
  /** `off` (default), or `safe`: cards that no column can need go to the foundations by themselves. With draw 3, the waste is left alone. */
  @property() autoplay: Given = null;
  /** The pattern on the backs of the cards: `lattice` (default), `stripes`, `dots` or `plaid`. */
  @property() back: Given = null;

  constructor() {
    super(descriptor);
  }
}
