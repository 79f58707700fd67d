import { html, svg, type TemplateResult } from 'lit';
import type { Board, Cell } from '../../engine/bubbles/board.js';
import { centerOf } from '../../engine/bubbles/geometry.js';
import { traceShot } from '../../engine/bubbles/shot.js';
import type { Aim, BubbleStage } from './aim.js';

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

function line(board: Board, angle: number, dashes: string): TemplateResult {
  const points = traceShot(board, angle).path.map(({ x, y }) => [x, y]);
  return edged(board, svg`<polyline points=${points} stroke-dasharray=${dashes} />`);
}

function ring(board: Board, cell: Cell): TemplateResult {
  const { x, y } = centerOf(board, cell);
  return edged(board, svg`<circle cx=${x} cy=${y} r=".4" />`);
}

/** The aim line and the hint, in the engine's own coordinates and along its own path. */
export function renderGuide(stage: BubbleStage, aim: Aim): TemplateResult {
  const { state, options, advice, playable } = stage;
  const { board } = state;
  const chosen = aim.places ? 'cursor' : options.guide;
  const guide = playable ? chosen : 'off';
  // A dash of no length is a dot, and the short line ends in a gap that is longer than any path.
  const dot = `0 ${DOT_GAP * weightOf(board)} `;
  const dots = guide === 'short' ? `${dot.repeat(SHORT_DOTS)}0 999` : dot;
  return html`<svg class="guides" viewBox="0 0 ${board.columns} 1">
    <g class="c${state.current} ${guide}" part="guide">
      ${guide === 'short' || guide === 'full' ? line(board, aim.angle, dots) : ''}
      ${guide === 'cursor' || guide === 'full' ? ring(board, aim.cell) : ''}
    </g>
    <g class="advice" part="guide hint">
      ${advice?.move?.kind === 'shoot' ? line(board, advice.move.angle, 'none') : ''}
      ${advice?.reason ? ring(board, advice.reason.cell) : ''}
    </g>
  </svg>`;
}
