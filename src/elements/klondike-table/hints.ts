import { rankOf, type Card } from '../../engine/klondike/cards.js';
import type { LegalMove } from '../../engine/klondike/moves.js';
import { isColumn, type PileName } from '../../engine/klondike/table.js';
import type { KlondikeTypes } from '../../engine/klondike/types.js';
import type { Advice } from '../../engine/rules.js';
import type { Values } from '../../locales/wording.js';
import { RANK_NAMES, Words } from '../../views/klondike/words.js';
import type { Sight } from '../shared/descriptor.js';
import { hintMessages } from './hint-messages.js';

export { createAdviser } from '../../engine/klondike/adviser.js';

/** A card's name as the object of a sentence. */
function objectName(card: Card, scene: Sight<KlondikeTypes>): string {
  // A word for eight can begin with a vowel, which changes the article before it.
  const rank = rankOf(card) === 8 ? 'eight' : (RANK_NAMES[rankOf(card)] ?? 'number');
  return scene.wording(hintMessages)(`klondike.object.${rank}`, {
    card: new Words(scene).card(card),
  });
}

export function instruction(move: LegalMove, scene: Sight<KlondikeTypes>): string {
  const words = new Words(scene);
  if (move.kind !== 'transfer') return words.turn(move);
  const text = scene.wording(hintMessages);
  const { from, to, count } = move;
  const card = scene.position.piles[from].up.at(-count)!;
  const kindOf = (pile: PileName): 'foundation' | 'column' =>
    isColumn(pile) ? 'column' : 'foundation';
  // The number is for languages that decline the pile's name.
  const valuesOf = (pile: PileName): Values => ({ pile: words.pile(pile), number: +pile.slice(1) });
  return text('klondike.move', {
    card: objectName(card, scene),
    from: text(`klondike.from.${from === 'w' ? 'waste' : kindOf(from)}`, valuesOf(from)),
    to: text(`klondike.to.${kindOf(to)}`, valuesOf(to)),
  });
}

export function explain(
  { move, certainty, reason }: Advice<KlondikeTypes>,
  scene: Sight<KlondikeTypes>,
): string {
  const text = scene.wording(hintMessages);
  if (typeof reason === 'string') return text(`klondike.${reason}`);
  let hint = instruction(move as LegalMove, scene);
  if (reason.kind !== 'plain') {
    const card = 'card' in reason ? objectName(reason.card, scene) : '';
    hint = text(`klondike.why.${reason.kind}`, { hint, card });
  }
  return text(certainty === 'proven' ? 'klondike.wins' : 'klondike.unsure', { hint });
}
