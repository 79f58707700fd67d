import { html, svg, type TemplateResult } from 'lit';
import type { Board, Cell } from '../../engine/bubbles/board.js';
import { centerOf } from '../../engine/bubbles/geometry.js';
import { traceShot } from '../../engine/bubbles/shot.js';
import type { Aim, BubbleStage } from './aim.js';

/** A dash of no length is a dot. */
const DOT = '0 .4 ';
/** Longer than any path. */
const BLANK = '0 999';

/** Drawn twice, the wider stroke beneath, so that any colour shows on any backdrop. */
function line(board: Board, angle: number, dashes: string): TemplateResult[] {
  const points = traceShot(board, angle).path.map(({ x, y }) => [x, y]);
  return ['edge', ''].map(
    (layer) => svg`<polyline class=${layer} points=${points} stroke-dasharray=${dashes} />`,
  );
}

function ring(board: Board, cell: Cell): TemplateResult[] {
  const { x, y } = centerOf(board, cell);
  return ['edge', ''].map((layer) => svg`<circle class=${layer} cx=${x} cy=${y} r=".4" />`);
}

/** The aim line and the hint, in the engine's own coordinates and along its own path. */
export function renderGuide(stage: BubbleStage, aim: Aim): TemplateResult {
  const { state, options, advice, playable } = stage;
  const { board } = state;
  const guide = playable && (aim.places ? 'cursor' : options.guide);
  const dots = guide === 'short' ? DOT.repeat(6 + board.height / 2) + BLANK : DOT;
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
