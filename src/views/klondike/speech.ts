// What a screen reader is told of the table and of the moves made on it.

import { pileNames } from '../../engine/klondike/table.js';
import type { KlondikeTypes } from '../../engine/klondike/types.js';
import { openCount, type KlondikeScene, type Run } from './scene.js';
import { Words } from './words.js';

/** Every pile with its open cards. */
export function describeTable(scene: KlondikeScene): string {
  const words = new Words(scene);
  const lines = pileNames(scene.position).map((pile) => {
    const { down, up } = scene.position.piles[pile];
    const cards = up.slice(-openCount(scene, pile)).map((card) => words.card(card));
    if (!down.length && !up.length) cards.push(words.text('klondike.empty'));
    return `${[words.heading(pile), ...cards].join(', ')}.`;
  });
  return lines.join(' ');
}

export function describeHeld(scene: KlondikeScene, run: Run): string {
  const words = new Words(scene);
  const places = run.transfers.map(({ to }) => words.pile(to)).join(', ');
  return words.text('klondike.held', { card: words.cardAt(run), places });
}

/** `scene` is the one that the effect has led to. */
export function describeEffect(scene: KlondikeScene, effect: KlondikeTypes['effect']): string {
  const words = new Words(scene);
  const { text } = words;
  switch (effect.kind) {
    case 'flipped':
      return text('klondike.uncovered', { card: words.card(effect.card) });
    case 'redealt':
      return text('klondike.redealt');
    case 'drawn': {
      const { cards } = effect;
      return text('klondike.drew', { count: cards.length, card: words.card(cards.at(-1)!) });
    }
    case 'moved': {
      const { cards, from, to } = effect;
      const moved = text('klondike.moved', { card: words.card(cards[0]), to: words.pile(to) });
      const next = from === 'w' ? scene.position.piles.w.up.at(-1) : undefined;
      if (next === undefined) return moved;
      return `${moved} ${text('klondike.uncovered', { card: words.card(next) })}`;
    }
  }
}
