import { KlondikeAdviser } from '../../engine/klondike/adviser.js';
import type { LegalMove } from '../../engine/klondike/moves.js';
import type { KlondikeTypes } from '../../engine/klondike/types.js';
import type { Advice, Adviser } from '../../engine/rules.js';
import { Words } from '../../views/klondike/words.js';
import type { Scene } from '../../views/view.js';
import { hintMessages } from './hint-messages.js';

export const createAdviser = (): Adviser<KlondikeTypes> => new KlondikeAdviser();

function instruction(move: LegalMove, scene: Scene<KlondikeTypes>): string {
  const words = new Words(scene);
  if (move.kind !== 'transfer') return words.turn(move);
  return scene.wording(hintMessages)('klondike.move', {
    card: words.cardAt({ pile: move.from, count: move.count }),
    from: words.pile(move.from),
    to: words.pile(move.to),
  });
}

export function explain(
  { move, reason }: Advice<KlondikeTypes>,
  scene: Scene<KlondikeTypes>,
): string {
  const hint = move ? instruction(move as LegalMove, scene) : '';
  return scene.wording(hintMessages)(`klondike.${reason}`, { hint });
}
