// What a screen reader is told of the table and of the moves made on it.

import type { Card } from '../../engine/klondike/cards.js';
import {
  isEmpty,
  pileNames,
  redealsLeft,
  shownCards,
  type PileName,
  type Table,
} from '../../engine/klondike/table.js';
import type { KlondikeTypes } from '../../engine/klondike/types.js';
import { markOn } from './piles.js';
import type { KlondikeScene, Run } from './scene.js';
import { Words } from './words.js';

const joined = (sentences: (string | false)[]): string => sentences.filter(Boolean).join(' ');

function describeRedeals(scene: KlondikeScene): string | false {
  const number = redealsLeft(scene.position);
  return number < Infinity && new Words(scene).text('klondike.redealsLeft', { number });
}

/** The cards of a draw that show beneath its top card, from the top down. */
function describeFan(words: Words, names: string[]): string | false {
  return names.length > 0 && words.text('klondike.under', { cards: names.join(', ') });
}

/** A pile with every card whose face shows. A column is read from its deepest card. */
export function describePile(scene: KlondikeScene, pile: PileName): string {
  const { position, authorMarks } = scene;
  const words = new Words(scene);
  const nameOf = (card: Card): string => words.marked(card, markOn(authorMarks, card));
  const cards = shownCards(position, pile).map(nameOf);
  const fan = pile === 'w' ? cards.splice(0, cards.length - 1).reverse() : [];
  if (isEmpty(position.piles[pile])) cards.push(words.text('klondike.empty'));
  return joined([
    `${[words.heading(pile), ...cards].join(', ')}.`,
    describeFan(words, fan),
    pile === 'stock' && describeRedeals(scene),
  ]);
}

/** Every pile, or only those that differ from an earlier table. */
export function describePiles(scene: KlondikeScene, before?: Table): string {
  const { position } = scene;
  const differs = (pile: PileName): boolean =>
    JSON.stringify(position.piles[pile]) !== JSON.stringify(before?.piles[pile]);
  return joined(pileNames(position).map((pile) => differs(pile) && describePile(scene, pile)));
}

/** What the Finish button and the line below the table show, unless an earlier scene did too. */
export function describeOutlook(scene: KlondikeScene, before?: KlondikeScene): string {
  const { text } = new Words(scene);
  const isFinishable = scene.playable && scene.finish.length > 0;
  return joined([
    isFinishable && !before?.finish.length && text('klondike.finishable'),
    scene.isBlocked && !before?.isBlocked && text('klondike.blocked'),
  ]);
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
  const { piles } = scene.position;
  switch (effect.kind) {
    case 'flipped':
      return text('klondike.uncovered', { card: words.card(effect.card) });
    case 'redealt':
      return joined([text('klondike.redealt'), describeRedeals(scene)]);
    case 'drawn': {
      const [card, ...fan] = effect.cards.map((each) => words.card(each)).reverse();
      return joined([
        text('klondike.drew', { count: effect.cards.length, card }),
        describeFan(words, fan),
        isEmpty(piles.stock) && describePile(scene, 'stock'),
      ]);
    }
    case 'moved': {
      const { cards, from, to } = effect;
      const next = piles[from].up.at(-1);
      return joined([
        text('klondike.moved', { card: words.card(cards[0]), to: words.pile(to) }),
        // The pile is now empty, or its top card waits to be turned up.
        next === undefined
          ? describePile(scene, from)
          : from === 'w' && text('klondike.uncovered', { card: words.card(next) }),
      ]);
    }
  }
}
