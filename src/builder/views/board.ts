// The editor of the level in hand, with its verdict and its text.

import { html, nothing, type TemplateResult } from 'lit';
import { live } from 'lit/directives/live.js';
import { readLevelFile } from 'pastimes/formats';
import type { Editor } from '../editor.js';
import { levelOf } from '../draft/draft.js';
import { sheetRemarks } from '../draft/importing.js';
import { changeLevel, MAX_LEVELS, splitLevel } from '../draft/levels.js';
import { renderPainter } from '../editors.js';
import { firstPlace } from '../output/attributes.js';
import { renderBadge } from './levels.js';
import { fold, valueOf } from './pieces.js';
import { plainMessage } from './words.js';

/** Several levels that were typed or pasted as one become levels of their own. */
function splitTyped({ draft, sheet, edit, say }: Editor, text: string): void {
  try {
    const parts = readLevelFile(draft.game, text, { decks: sheet.values.decks });
    const remarks = sheetRemarks(text, parts);
    if (remarks.length) say(remarks.join(' '), 'note');
    if (parts.length < 2 || sheet.levels.length + parts.length > MAX_LEVELS) return;
    edit(splitLevel(parts));
    say(`That text holds ${parts.length} levels.`);
  } catch {
    // The verdict names the line at fault.
  }
}

function renderText(editor: Editor): TemplateResult {
  const { draft, sheet, edit } = editor;
  const type = (event: Event): void =>
    edit(
      changeLevel({ layout: valueOf(event) }),
      `layout ${draft.want} ${draft.game} ${sheet.current}`,
    );
  const split = (event: Event): unknown =>
    draft.want === 'puzzle' && splitTyped(editor, valueOf(event));
  // A day's board is tidied as it joins the other days, so it is taken only once the typing is over.
  return html`<textarea
    id="layout"
    aria-label="The board as text"
    rows="4"
    autocomplete="off"
    autocapitalize="off"
    spellcheck="false"
    .value=${editor.scope ? levelOf(draft).layout : live(levelOf(draft).layout)}
    @input=${editor.scope ? nothing : type}
    @change=${editor.scope ? type : split}
  ></textarea>`;
}

export function renderVerdict({ draft, sheet, verdicts }: Editor): TemplateResult {
  const verdict = verdicts.of(levelOf(draft));
  const level = sheet.levels.length > 1 ? `Level ${sheet.current + 1}: ` : '';
  return html`<p class="verdict" role="status">
    ${level}${renderBadge(verdict)}
    ${verdict && plainMessage({ name: 'layout', message: verdict.reason })}
  </p>`;
}

export function renderBoard(editor: Editor): TemplateResult {
  const { draft, sheet } = editor;
  const isPuzzle = draft.want === 'puzzle';
  const painter = renderPainter(editor, sheet.current === firstPlace(sheet) ? 'too' : 'none');
  const unused = html`<p class="fault">
    The snippet and the preview use the level file at your address, and not these levels.
  </p>`;
  return html`${sheet.values.src?.trim() && isPuzzle ? unused : nothing} ${painter}
  ${isPuzzle ? renderVerdict(editor) : nothing} `;
}

export const renderBoardText = (editor: Editor): TemplateResult =>
  fold('Edit the board as text', renderText(editor));
