import { html, nothing, type TemplateResult } from 'lit';
import { live } from 'lit/directives/live.js';
import type { Editor } from '../editor.js';
import { changeSheet, moveName, setNote } from '../draft/draft.js';
import { isRecording } from '../output/previewing.js';
import type { PreviewedGame } from '../previewed-game.js';
import { renderFault } from './fields.js';
import { button, valueOf } from './pieces.js';

function renderNotes({ draft, sheet, edit }: Editor, { game }: PreviewedGame): unknown {
  const notes = Object.entries(sheet.notes).map(([move, note]) => {
    const name = moveName(+move);
    const show = { label: `Go to ${name}`, isOff: isRecording(draft) };
    return html`<li>
      ${button(+move ? `Move ${move}` : 'Start', () => game?.seek(+move), show)}
      <p>${note}</p>
      ${button('×', () => edit(setNote(+move, '')), { label: `Delete the note on ${name}` })}
    </li>`;
  });
  return notes.length
    ? html`<ol class="notes">
        ${notes}
      </ol>`
    : nothing;
}

/** What stands in place of the notes after "Play from here". */
const renderTakenOver = (previewed: PreviewedGame): TemplateResult =>
  html`<p>
      <b>These moves are not kept.</b> “Play from here” lets a reader try the position, and leaves
      the replay as it is.
    </p>
    <div class="row">
      ${button('Back to the replay', () => previewed.backToReplay(), { look: 'main' })}
      ${button('Record from here instead', () => previewed.recorder?.takeDown())}
    </div>`;

export function renderReplay(editor: Editor, previewed: PreviewedGame): TemplateResult {
  const { draft, sheet, visit } = editor;
  const { move } = previewed;
  const isPlaying = isRecording(draft);
  if (previewed.isTakenOver) return renderTakenOver(previewed);
  const turn = (): void => visit(changeSheet(() => ({ isWatching: isPlaying })));
  return html`<p>
      ${
        isPlaying
          ? html`<b>Play a game in the <a href="#preview">preview</a>.</b> Each move goes into the
              replay. A move in a new game starts the replay afresh.`
          : html`<b>This is what readers will see.</b> Step to any move in the
              <a href="#preview">preview</a>, and write a note on it.`
      }
    </p>
    <div class="row">
      ${button(isPlaying ? 'Watch the replay' : 'Go back to playing', turn, {
        isOff: !sheet.values.replay,
        look: isPlaying ? 'main' : '',
      })}
    </div>
    <div class="field">
      <label for="note">Your note on ${moveName(move)}</label>
      <input
        id="note"
        aria-describedby="note-help"
        autocomplete="off"
        .value=${live(sheet.notes[move] ?? '')}
        @input=${(event: Event) => previewed.recorder?.note(move, valueOf(event))}
      />
      <small id="note-help">
        ${renderFault(editor, 'notes')} The replay waits there long enough for it to be read.
      </small>
    </div>
    ${renderNotes(editor, previewed)}`;
}
