// Each card lies in a spot of its own, which stays put while the card is dragged or animated.

import { html, nothing, type TemplateResult } from 'lit';
import { guard } from 'lit/directives/guard.js';
import { cardName, isRed, suitOf, type Card } from '../../engine/klondike/cards.js';
import type { LegalMove } from '../../engine/klondike/moves.js';
import {
  columnNames,
  foundationNames,
  type PileName,
  type Table,
} from '../../engine/klondike/table.js';
import type { KlondikeTable } from './element.js';
import { renderFace, renderSlotSign } from './faces.js';
import { turningMove, type Hand } from './hand.js';
import { pileKind, reach, type KlondikeStage, type Spot } from './spots.js';
import { SUIT_NAMES, type Words } from './words.js';

interface Scene {
  readonly stage: KlondikeStage;
  readonly words: Words;
  readonly hand: Hand;
  readonly cursor: Spot;
}

/** How many cards of a squared pile are painted: a draw of three, and one to lie beneath it. */
const STACK_DEPTH = 4;

const when = (isOn: unknown, token: string): string => (isOn ? ` ${token}` : '');

export function spotId({ piles }: Table, { pile, count }: Spot): string {
  return `${pile}-${piles[pile].down.length + piles[pile].up.length + 1 - count}`;
}

/** How many cards of a pile a hint points at. */
function hintedCount(move: LegalMove | undefined, pile: PileName): number {
  if (move?.kind === 'transfer') return move.from === pile ? move.count : 0;
  return move && pile === (move.kind === 'flip' ? move.pile : 'stock') ? 1 : 0;
}

function renderCard(card: Card | undefined, marks: string, hasFace: boolean): TemplateResult {
  const isUp = card !== undefined;
  const side = isUp ? `up ${isRed(card) ? 'red' : 'black'} ${SUIT_NAMES[suitOf(card)]}` : 'down';
  const tokens = `card ${side}${marks}`;
  return html`<div class=${tokens} part=${tokens} data-card=${isUp ? cardName(card) : nothing}>
    ${guard([card, hasFace], () => (isUp && hasFace ? renderFace(card) : nothing))}
  </div>`;
}

function renderPile({ stage, words, hand, cursor }: Scene, pile: PileName): TemplateResult {
  const { state, advice } = stage;
  const { down, up } = state.piles[pile];
  const kind = pileKind(pile);
  const size = down.length + up.length;
  const open = reach(state, pile);
  const hint = advice?.move as LegalMove | undefined;
  const hinted = hintedCount(hint, pile);
  const held = hand.held?.pile === pile ? hand.held.count : 0;
  const focused = cursor.pile === pile ? cursor.count : 0;
  const fanned = pile === 'w' ? state.fanned : 0;
  const turning = !open && turningMove(state, pile);
  const isTarget = hand.moves.some(({ to }) => to === pile);
  const isGoal = hint?.kind === 'transfer' && hint.to === pile;

  /** Spot 0 holds the slot, and the others a card each, from the bottom up. */
  const renderSpot = (index: number): TemplateResult => {
    const count = size + 1 - index;
    const card = index > down.length ? up.at(-count) : undefined;
    const isButton = count <= (open || 1);
    const isNamed = isButton || count <= fanned;
    const isBuried = index > 0 && kind !== 'column' && count > STACK_DEPTH;
    const marks = when(count <= held, 'held') + when(count <= hinted, 'hint');
    const classes =
      when(count <= open, 'open') +
      when(turning, 'turning') +
      when(isBuried, 'buried') +
      when(count < fanned, `fan-${fanned - count}`) +
      when(count === focused, 'cursor');
    const name = (): string => {
      if (card !== undefined) return words.card(card);
      return turning ? words.instruction(turning) : words.text('empty');
    };
    return html`<div
      class="spot${classes}"
      id=${isButton ? spotId(state, { pile, count }) : nothing}
      role=${isButton ? 'button' : isNamed ? 'img' : nothing}
      aria-label=${isNamed ? name() : nothing}
      aria-pressed=${count === held || nothing}
    >
      ${
        index
          ? renderCard(card, marks, !isBuried || kind === 'foundation')
          : html`<div class="slot${marks}" part="slot">
              ${guard([pile, !turning], () => renderSlotSign(kind, !!turning))}
            </div>`
      }
    </div>`;
  };

  // Most piles are as they were. The heading and the author's messages stand for the language.
  const heading = words.heading(pile);
  const { messages } = stage.host as KlondikeTable;
  const inputs = [down, up, hinted, held, focused, fanned, !turning, heading, messages];
  const tokens = `pile ${kind}${when(kind !== pile, pile)}${when(isTarget, 'target')}`;
  return html`<div
    class="${tokens}${when(isGoal, 'goal')}"
    part=${tokens}
    data-pile=${pile}
    data-count=${(pile === 'stock' && size) || nothing}
    role="group"
    aria-label=${heading}
  >
    ${guard(inputs, () => Array.from({ length: size + 1 }, (_, index) => renderSpot(index)))}
  </div>`;
}

export function renderPiles(scene: Scene): TemplateResult {
  const { state } = scene.stage;
  const piles = (names: PileName[]): TemplateResult[] =>
    names.map((name) => renderPile(scene, name));
  return html`<div class="top-row">
      ${piles(['stock', 'w'])}
      <div class="foundations">${piles(foundationNames(state))}</div>
    </div>
    <div class="columns">${piles(columnNames(state))}</div>`;
}
