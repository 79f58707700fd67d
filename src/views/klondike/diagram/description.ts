import type { LegalMove } from '../../../engine/klondike/moves.js';
import { pileNames, shownCards, type PileName } from '../../../engine/klondike/table.js';
import { markOn } from '../piles.js';
import { Words } from '../words.js';
import { diagramMessages } from './messages.js';
import type { Diagram } from './picture.js';

const capitalised = (sentence: string): string => sentence.replace(/^./u, (c) => c.toUpperCase());

/** Says what the picture shows, pile by pile and deepest card first, and nothing that it hides. */
export function describeDiagram(diagram: Diagram): string {
  const { position, authorMarks, move } = diagram;
  const words = new Words(diagram);
  const text = diagram.wording(diagramMessages);

  const describePile = (name: PileName): string => {
    const count = position.piles[name].down.length;
    const cards = [
      ...(count ? [text('klondike.down', { count })] : []),
      ...shownCards(position, name).map((card) => words.marked(card, markOn(authorMarks, card))),
    ].join('; ');
    return text('klondike.pile', {
      pile: words.pile(name),
      cards: cards || words.text('klondike.empty'),
    });
  };
  const describeMove = (move: LegalMove): string => {
    if (move.kind !== 'transfer') return text('klondike.turning', { move: words.turn(move) });
    return text('klondike.arrow', {
      card: words.cardAt({ pile: move.from, count: move.count }),
      from: words.pile(move.from),
      to: words.pile(move.to),
    });
  };

  return [
    text('klondike.diagram'),
    ...pileNames(position).map(describePile).map(capitalised),
    ...(move ? [describeMove(move)] : []),
  ].join(' ');
}
