// A position as a still picture.

import { html, nothing, type TemplateResult } from 'lit';
import { EMPTY, type Board, type Cell } from '../../engine/bubbles/board.js';
import type { Shot } from '../../engine/bubbles/shot.js';
import type { Mark } from '../../engine/marks.js';
import { bubbleArt, launcherArt } from './art.js';
import { renderGrid } from './grid.js';
import { renderGuides } from './guide.js';

export interface Picture {
  readonly board: Board;
  readonly marks: readonly Mark[];
  /** The colour of the bubble that is played, or `EMPTY` if the author names none. */
  readonly color: number;
  /** Where that bubble comes to rest, if a move is drawn. */
  readonly landing: Cell | null;
  readonly shot: (Shot & { readonly angle: number }) | null;
  readonly hasDangerLine: boolean;
}

const NO_COURSE = { path: null, cell: null };

function renderLauncher(angle: number, color: number): TemplateResult {
  return html`<div class="launcher" part="launcher">
    <div class="turret">${launcherArt(angle / 10)}</div>
    <div class="loaded">${color === EMPTY ? nothing : bubbleArt(color, 'current')}</div>
  </div>`;
}

export function renderPicture(picture: Picture): TemplateResult {
  const { board, marks, color, landing, shot, hasDangerLine } = picture;
  const guide = { style: 'full', color, path: shot?.path ?? null, cell: landing } as const;
  return html`<div class="bubbles ${shot ? 'shooting' : 'placing'}" part="board" aria-hidden="true">
    <div class="ceiling" part="ceiling"></div>
    <div class="field">
      ${hasDangerLine ? html`<div class="danger-line" part="danger-line"></div>` : nothing}
      <div class="rows">${renderGrid(board, marks)}</div>
      ${landing === null ? nothing : renderGuides(board, guide, NO_COURSE)}
      ${shot ? renderLauncher(shot.angle, color) : nothing}
    </div>
  </div>`;
}
