import { cardStyles } from '../../views/klondike/card-styles.js';
import { pictureStyles } from '../../views/klondike/diagram/styles.js';
import { markStyles } from '../../views/klondike/mark-styles.js';
import { tableStyles } from '../../views/klondike/table-styles.js';
import { DiagramElement } from '../diagram/diagram-element.js';
import { draw } from './draw.js';

/**
 * A picture of a Klondike position, or of some of its piles.
 *
 * @tagname klondike-diagram
 *
 * @csspart board - The table.
 * @csspart pile - A pile, with its kind (`stock`, `waste`, `foundation`, `column`) and its name in moves, as `pile column t3`. Where `move` takes cards, also `target`.
 * @csspart slot - The outline that an empty pile leaves.
 * @csspart card - A card: `card down`, or face up with its colour and suit, as `card up red hearts`. With a ring, also `highlight`.
 * @csspart arrow - The arrow of `move`.
 * @csspart label - The text that `labels` puts on a card.
 *
 * @cssprop --pastimes-felt - The table.
 * @cssprop --pastimes-slot - The outlines of empty piles.
 * @cssprop --pastimes-target - The tint of the place where `move` takes cards.
 * @cssprop --pastimes-mark - Rings, labels and the arrow.
 * @cssprop --pastimes-card - The paper of the cards.
 * @cssprop --pastimes-card-back - The backs of the cards.
 * @cssprop --pastimes-card-red - Hearts and diamonds.
 * @cssprop --pastimes-card-black - Clubs and spades.
 * @cssprop --pastimes-card-gold - Crowns and ornaments.
 * @cssprop --pastimes-card-robe - The robes of the black jacks, queens and kings.
 */
export class KlondikeDiagram extends DiagramElement {
  /** @internal */
  static override styles = [
    DiagramElement.styles,
    tableStyles,
    cardStyles,
    markStyles,
    pictureStyles,
  ];

  constructor() {
    super(draw);
  }
}
