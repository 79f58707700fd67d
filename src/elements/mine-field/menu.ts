// Minesweeper's own part of the menu: the figures that fans compare, which a casual reader can skip.

import { html, nothing } from 'lit';
import type { MinesTypes } from '../../engine/mines/position.js';
import type { MenuParts } from '../shared/descriptor.js';
import { frameMessages } from '../shared/messages.js';
import { menuMessages } from './menu-messages.js';

export { menuMessages };

function figuresOf({ core: { session, setup }, wording }: MenuParts<MinesTypes>): string[] {
  const { game } = session.phase;
  if (game?.outcome !== 'won' || game.position.targetsLeft !== null) return [];
  const text = wording(menuMessages);
  const { moves, seconds } = game.result;
  const bbbv = game.position.bbbv!;
  const figures = [text('mines.bbbv', { value: bbbv })];
  // What an author opened is not the player's work. A dealt opening is one click, though no move.
  const startsOpen = game.startLayout!.includes('o');
  if (game.origin.authored && startsOpen) return figures;
  if (seconds && setup.controls.has('timer')) {
    figures.push(text('mines.speed', { value: (bbbv / seconds).toFixed(2) }));
  }
  const percent = Math.round((100 * bbbv) / (moves + +startsOpen));
  return [...figures, text('mines.efficiency', { percent })];
}

export function renderSection(parts: MenuParts<MinesTypes>): unknown {
  const figures = figuresOf(parts).join(parts.wording(frameMessages)('separator'));
  return figures ? html`<p .textContent=${figures}></p>` : nothing;
}
