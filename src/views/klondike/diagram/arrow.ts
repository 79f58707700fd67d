import { html, type TemplateResult } from 'lit';
import type { LegalMove } from '../../../engine/klondike/moves.js';
import type { PileName, Table } from '../../../engine/klondike/table.js';
import type { Spot } from '../spots.js';
import { FACE_STEP, type Plan, type Point } from './plan.js';

const HEAD_LENGTH = 0.3;
const HEAD_WIDTH = 0.3;
/** How far down a top card the arrow meets it: below its index, and above its label. */
const MEETING = 0.72;

/** The pile that a move leaves its cards on. */
export function goalOf({ piles }: Table, move: LegalMove): PileName {
  if (move.kind === 'draw') return piles.stock.down.length ? 'w' : 'stock';
  return move.kind === 'flip' ? move.pile : move.to;
}

function endsOf(table: Table, plan: Plan, move: LegalMove): [Point, Point] {
  const pointOn = (spot: Spot, across: number): Point => {
    const [x, y] = plan.corner(spot);
    return [x + across, y + (spot.count > 1 ? FACE_STEP / 2 : MEETING)];
  };
  const goal: Spot = { pile: goalOf(table, move), count: 1 };
  if (move.kind === 'flip') return [pointOn(goal, 0.1), pointOn(goal, 0.95)];
  const start: Spot =
    move.kind === 'draw'
      ? { pile: goal.pile === 'w' ? 'stock' : 'w', count: 1 }
      : { pile: move.from, count: move.count };
  // A run is taken by the edge of its first card, which leaves that card's index and label clear.
  const edge = plan.corner(goal)[0] < plan.corner(start)[0] ? 0 : 1;
  return [pointOn(start, start.count > 1 ? edge : 0.5), pointOn(goal, 0.5)];
}

/** A gentle arch from the card that moves to the place where it lands. */
export function renderArrow(table: Table, plan: Plan, move: LegalMove): TemplateResult {
  const [[startX, startY], [endX, endY]] = endsOf(table, plan, move);
  const [across, down] = [endX - startX, endY - startY];
  const length = Math.hypot(across, down);
  // It bows downward, clear of the indices along the tops of the cards.
  const bow = (Math.min(0.22 * length, 0.6) / length) * (across < 0 ? -1 : 1);
  const bendX = startX + across / 2 - down * bow;
  const bendY = startY + down / 2 + across * bow;

  const reach = Math.hypot(endX - bendX, endY - bendY);
  const [aheadX, aheadY] = [(endX - bendX) / reach, (endY - bendY) / reach];
  const [neckX, neckY] = [endX - aheadX * HEAD_LENGTH, endY - aheadY * HEAD_LENGTH];
  const [wingX, wingY] = [(-aheadY * HEAD_WIDTH) / 2, (aheadX * HEAD_WIDTH) / 2];
  const shaft = `M${startX} ${startY}Q${bendX} ${bendY} ${neckX} ${neckY}`;
  const head = `M${endX} ${endY}L${neckX + wingX} ${neckY + wingY} ${neckX - wingX} ${neckY - wingY}z`;
  return html`<svg class="arrow" part="arrow" viewBox="0 0 ${plan.width} ${plan.height}">
    <path class="shaft casing" d=${shaft} />
    <path class="head casing" d=${head} />
    <path class="shaft" d=${shaft} />
    <path class="head" d=${head} />
  </svg>`;
}
