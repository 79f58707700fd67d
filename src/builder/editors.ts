// The list of board editors. They change the draft, which asks games.ts, so they cannot stand there.

import { html, type TemplateResult } from 'lit';
import type { Marking } from './boards/board-editor.js';
import './boards/grid-painter.js';
import type { Editor } from './editor.js';
import './games/klondike/card-editor.js';

export const renderPainter = (editor: Editor, marking: Marking): TemplateResult =>
  editor.draft.game === 'klondike-table'
    ? html`<card-editor .editor=${editor} .marking=${marking}></card-editor>`
    : html`<grid-painter .editor=${editor} .marking=${marking}></grid-painter>`;
