import { rankOf } from '../../engine/klondike/cards.js';
import type { LegalMove } from '../../engine/klondike/moves.js';
import { isColumn, type PileName } from '../../engine/klondike/table.js';
import type { KlondikeTypes } from '../../engine/klondike/types.js';
import type { Advice } from '../../engine/rules.js';
import type { Values } from '../../locales/wording.js';
import { RANK_NAMES, Words } from '../../views/klondike/words.js';
import type { Sight } from '../shared/descriptor.js';
import { hintMessages } from './hint-messages.js';

export { createAdviser } from '../../engine/klondike/adviser.js';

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
  // A word for eight can begin with a vowel, which changes the article before it.
  const rank = rankOf(card) === 8 ? 'eight' : (RANK_NAMES[rankOf(card)] ?? 'number');
  return text('klondike.move', {
    card: text(`klondike.object.${rank}`, { card: words.card(card) }),
    from: text(`klondike.from.${from === 'w' ? 'waste' : kindOf(from)}`, valuesOf(from)),
    to: text(`klondike.to.${kindOf(to)}`, valuesOf(to)),
  });
}

export function explain(
  { move, reason }: Advice<KlondikeTypes>,
  scene: Sight<KlondikeTypes>,
): string {
  const hint = move ? instruction(move as LegalMove, scene) : '';
  return scene.wording(hintMessages)(`klondike.${reason}`, { hint });
}
