import { html, nothing, type TemplateResult } from 'lit';
import type { LegalMove } from '../../../engine/klondike/moves.js';
import { isColumn, type PileName } from '../../../engine/klondike/table.js';
import { renderPile, type Picture } from '../piles.js';
import { goalOf, renderArrow } from './arrow.js';
import type { Plan } from './plan.js';

/** All that a diagram shows. Its position has only the piles to draw. */
export interface Diagram extends Omit<Picture, 'lookOf'> {
  readonly move: LegalMove | null;
}

export function renderDiagram(diagram: Diagram, plan: Plan): TemplateResult {
  const { position, move } = diagram;
  const goal = move?.kind === 'transfer' ? goalOf(position, move) : null;
  const pile = (name: PileName): unknown =>
    renderPile(diagram, name, {
      open: isColumn(name) ? position.piles[name].up.length : 0,
      held: 0,
      hinted: 0,
      focused: 0,
      turning: name === 'stock' ? { kind: 'draw' } : undefined,
      isTarget: name === goal,
      isGoal: false,
    });
  const { hand, foundations, columns } = plan;
  const topRow = html`<div class="top-row">
    ${hand.map(pile)}
    ${foundations.length ? html`<div class="foundations">${foundations.map(pile)}</div>` : nothing}
  </div>`;
  return html`<div class="felt" part="board" aria-hidden="true">
    <div class="table">
      ${hand.length || foundations.length ? topRow : nothing}
      ${columns.length ? html`<div class="columns">${columns.map(pile)}</div>` : nothing}
      ${move ? renderArrow(position, plan, move) : nothing}
    </div>
  </div>`;
}
