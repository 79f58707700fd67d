// Aim lines and rings, from plain points and cells in the engine's own coordinates.

import { html, svg, type TemplateResult } from 'lit';
import type { Board, Cell } from '../../engine/bubbles/board.js';
import { centerOf, type Point } from '../../engine/bubbles/geometry.js';

/** A line along a path and a ring round a cell. Either may be left out. */
export interface Course {
  readonly path: readonly Point[] | null;
  readonly cell: Cell | null;
}

/** The player's own aim, dotted in the colour of the loaded bubble. */
export interface Guide extends Course {
  readonly color: number;
  readonly style: 'short' | 'full' | 'cursor' | 'off';
}

// In diameters, which on a large field are too small to draw with: there `weight` is above 1.
const WIDTH = 0.12;
const EDGED_WIDTH = 0.17;
const DOT_GAP = 0.4;
const SHORT_DOTS = 12;

const weightOf = ({ columns, height }: Board): number => Math.max(1, columns / 14, height / 18);

/** Drawn twice, the wider stroke beneath, so that any colour shows on any backdrop. */
function edged(board: Board, shape: TemplateResult): TemplateResult {
  const weight = weightOf(board);
  return svg`<g class="edge" stroke-width=${EDGED_WIDTH * weight}>${shape}</g>
    <g stroke-width=${WIDTH * weight}>${shape}</g>`;
}

function line(board: Board, path: Course['path'], dashes: string): TemplateResult | '' {
  if (!path) return '';
  const points = path.map(({ x, y }) => `${x},${y}`).join();
  return edged(board, svg`<polyline points=${points} stroke-dasharray=${dashes} />`);
}

function ring(board: Board, cell: Course['cell']): TemplateResult | '' {
  if (cell === null) return '';
  const { x, y } = centerOf(board, cell);
  return edged(board, svg`<circle cx=${x} cy=${y} r=".4" />`);
}

/** The player's aim, and over it the course that is marked. */
export function renderGuides(board: Board, guide: Guide, marked: Course): TemplateResult {
  // A dash of no length is a dot, and the short line ends in a gap that is longer than any path.
  const dot = `0 ${DOT_GAP * weightOf(board)} `;
  const dots = guide.style === 'short' ? `${dot.repeat(SHORT_DOTS)}0 999` : dot;
  return html`<svg class="guides" viewBox="0 0 ${board.columns} 1">
    <g class="c${guide.color} ${guide.style}" part="guide">
      ${line(board, guide.path, dots)} ${ring(board, guide.cell)}
    </g>
    <g class="advice" part="guide hint">
      ${line(board, marked.path, 'none')} ${ring(board, marked.cell)}
    </g>
  </svg>`;
}
