import { html, nothing, type TemplateResult } from 'lit';
import type { Editor } from '../editor.js';
import { isTouched, startOver } from '../draft/draft.js';
import { writeFragment } from '../draft/link.js';
import type { DraftStore } from '../draft-store.js';
import { copyText } from './clipboard.js';
import { button, icon, type Panel } from './pieces.js';

const UNDO = 'M9 5 4 10l5 5M4 10h10a5 5 0 0 1 0 10h-3';
const REDO = 'm15 5 5 5-5 5m5-5H10a5 5 0 0 0 0 10h3';

async function share({ draft, say }: Editor): Promise<void> {
  // An address on this computer would lead nobody else anywhere, and would name the author's folders.
  const isLocal = location.protocol === 'file:';
  const link = writeFragment(draft).then((fragment) =>
    isLocal ? fragment : new URL(fragment, location.href).href,
  );
  try {
    const [isCopied, text] = await Promise.all([copyText(link), link]);
    if (isCopied && isLocal)
      say('Copied this draft as text. Whoever pastes it into their own builder gets a copy.');
    else if (isCopied) say('Copied a link. Whoever opens it gets a copy of this draft.');
    else say(`Copy this link by hand: ${text}`, 'fault');
  } catch (error) {
    say((error as Error).message, 'fault');
  }
}

export function renderToolbar(editor: Editor, drafts: DraftStore, list: Panel): TemplateResult {
  const clear = (): void => {
    editor.edit(startOver);
    editor.say('Started over. Undo brings your work back.');
  };
  return html`<div class="toolbar">
    <h1>Embed builder</h1>
    <div class="row">
      ${button(icon(UNDO), () => drafts.undo(), { label: 'Undo', isOff: !drafts.canUndo })}
      ${button(icon(REDO), () => drafts.redo(), { label: 'Redo', isOff: !drafts.canRedo })}
      <button
        aria-expanded=${list.isOn}
        aria-disabled=${!drafts.earlier.length || nothing}
        @click=${list.toggle}
      >
        Earlier<span class="wide"> drafts</span>
      </button>
      ${button('Start over', clear, { isOff: !isTouched(editor.draft) })}
      ${editor.isInBlock ? nothing : button(html`Share<span class="wide"> draft</span>`, () => share(editor))}
    </div>
    ${drafts.warning ? html`<p class="fault" role="alert">${drafts.warning}</p>` : nothing}
  </div>`;
}
