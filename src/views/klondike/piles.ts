// Draws the piles and their cards, and knows nothing of input or motion.
// Each card lies in a spot of its own, which stays put while the card is dragged or animated.

import { html, type TemplateResult } from 'lit';
import { guard } from 'lit/directives/guard.js';
import { cardName, isRed, suitOf, type Card } from '../../engine/klondike/cards.js';
import type { Turning } from '../../engine/klondike/moves.js';
import {
  columnNames,
  foundationNames,
  type PileName,
  type Table,
} from '../../engine/klondike/table.js';
import type { Mark } from '../../engine/marks.js';
import type { Wording } from '../../locales/wording.js';
import { renderFace, renderSlotSign } from './faces.js';
import { pileDom, type SpotDescription } from './pile-dom.js';
import { pileKind, spotId } from './spots.js';
import { SUIT_NAMES, Words } from './words.js';

/** What a pile shows besides its cards. Each number counts cards from the top, and 0 is none. */
export interface PileLook {
  /** The cards that can be picked up, which a column spreads out. */
  readonly open: number;
  readonly held: number;
  readonly hinted: number;
  /** The card that the keyboard is on. */
  readonly focused: number;
  /** What a tap on it turns over. */
  readonly turning: Turning | undefined;
  /** Whether the held cards may go there. */
  readonly isTarget: boolean;
  /** Whether a hint's cards should go there. */
  readonly isGoal: boolean;
  /** Whether a fingertip shows how to tap its top card. */
  readonly isTaught?: boolean;
}

export interface Picture {
  readonly position: Table;
  readonly wording: Wording;
  readonly authorMarks: readonly Mark[];
  lookOf(pile: PileName): PileLook;
  /** Where a card's face comes from, if it is not to be drawn anew. */
  readonly faceOf?: (card: Card) => Node;
}

/** How many cards of a squared pile are painted: a draw of three, and one to lie beneath it. */
const STACK_DEPTH = 4;

const when = (isOn: unknown, token: string): string => (isOn ? ` ${token}` : '');

const fannedCount = ({ fanned }: Table, pile: PileName): number => (pile === 'w' ? fanned : 0);

export const markOn = (marks: readonly Mark[], card: Card): Mark | undefined =>
  marks.find(({ target }) => target === cardName(card));

function describeCard(card: Card | undefined, marks = ''): SpotDescription['content'] {
  const isUp = card !== undefined;
  const side = isUp ? `up ${isRed(card) ? 'red' : 'black'} ${SUIT_NAMES[suitOf(card)]}` : 'down';
  const tokens = `card ${side}${marks}`;
  return { class: tokens, part: tokens, 'data-card': isUp ? cardName(card) : undefined };
}

/** Most cards lie face down with nothing to show. They share these, and so need no comparing. */
const COVERED = { attributes: { class: 'spot' }, content: describeCard(undefined) };
const BURIED = { ...COVERED, attributes: { class: 'spot buried' } };

export function renderPile(
  picture: Omit<Picture, 'lookOf'>,
  pile: PileName,
  look: PileLook,
): unknown {
  const { position, authorMarks, faceOf = renderFace } = picture;
  const { open, held, hinted, focused, turning, isTarget, isGoal, isTaught } = look;
  const { down, up } = position.piles[pile];
  const words = new Words(picture);
  const kind = pileKind(pile);
  const size = down.length + up.length;
  const fanned = fannedCount(position, pile);

  /** Spot 0 holds the slot, and the others a card each, from the bottom up. */
  const describeSpot = (index: number): SpotDescription => {
    const count = size + 1 - index;
    const card = index > down.length ? up.at(-count) : undefined;
    const isButton = count <= (open || 1);
    const isNamed = isButton || count <= fanned;
    const isBuried = index > 0 && kind !== 'column' && count > STACK_DEPTH;
    if (index && card === undefined && !isNamed && count > Math.max(held, hinted, focused)) {
      return isBuried ? BURIED : COVERED;
    }
    // A buried card of the waste needs no face. Those of a foundation come into sight after a win.
    if (isBuried && kind === 'waste') return { ...BURIED, content: describeCard(card) };
    const isShown = card !== undefined && (kind === 'column' || isNamed);
    const mark = isShown ? markOn(authorMarks, card) : undefined;
    const marks =
      when(count <= held, 'held') +
      when(count <= hinted, 'hint') +
      when(mark?.isRinged, 'highlight');
    const classes =
      when(count <= open, 'open') +
      when(turning, 'turning') +
      when(mark?.isRinged, 'ringed') +
      when(isBuried, 'buried') +
      when(count < fanned, `fan-${fanned - count}`) +
      when(count === focused, 'cursor');
    const name = (): string => {
      if (card !== undefined) return words.marked(card, mark);
      return turning ? words.turn(turning) : words.text('klondike.empty');
    };
    const attributes = {
      class: `spot${classes}`,
      id: isButton ? spotId(position, { pile, count }) : undefined,
      role: isButton ? 'button' : isNamed ? 'img' : undefined,
      'aria-label': isNamed ? name() : undefined,
      'aria-pressed': count === held ? 'true' : undefined,
    };
    if (!index) {
      const sign = { key: kind + !turning, draw: () => renderSlotSign(kind, !!turning) };
      return { attributes, content: { class: `slot${marks}`, part: 'slot' }, picture: sign };
    }
    const face = card === undefined ? undefined : { key: card, draw: () => faceOf(card) };
    return { attributes, content: describeCard(card, marks), picture: face, label: mark?.label };
  };

  const tokens = `pile ${kind}${when(kind !== pile, pile)}${when(isTarget, 'target')}`;
  return pileDom(
    {
      class: tokens + when(isGoal, 'goal') + when(isTaught, 'taught'),
      part: tokens,
      'data-pile': pile,
      'data-count': pile === 'stock' && size ? String(size) : undefined,
      role: 'group',
      'aria-label': words.heading(pile),
    },
    Array.from({ length: size + 1 }, (_, index) => describeSpot(index)),
  );
}

/** A move leaves most piles as they were, and those are not drawn again. */
function renderIfChanged(picture: Picture, pile: PileName): unknown {
  const { position, wording, authorMarks } = picture;
  const look = picture.lookOf(pile);
  const inputs = [
    position.piles[pile],
    fannedCount(position, pile),
    wording,
    authorMarks,
    ...Object.values(look),
  ];
  return guard(inputs, () => renderPile(picture, pile, look));
}

export function renderPiles(picture: Picture): TemplateResult {
  const { position } = picture;
  const piles = (names: PileName[]): unknown[] =>
    names.map((name) => renderIfChanged(picture, name));
  return html`<div class="top-row">
      ${piles(['stock', 'w'])}
      <div class="foundations">${piles(foundationNames(position))}</div>
    </div>
    <div class="columns">${piles(columnNames(position))}</div>`;
}
