import { html, nothing, type TemplateResult } from 'lit';
import { live } from 'lit/directives/live.js';
import { positionOf } from '../boards/position.js';
import {
  addReview,
  changeSideLines,
  marksAt,
  readEntries,
  setMarks,
} from '../draft/annotations.js';
import {
  BLANK_LEVEL,
  changeSheet,
  levelOf,
  moveName,
  setNote,
  sheetOf,
  type Draft,
} from '../draft/draft.js';
import type { Editor } from '../editor.js';
import { renderPainter } from '../editors.js';
import { asDiagram, isRecording } from '../output/previewing.js';
import type { PreviewedGame } from '../previewed-game.js';
import { renderFault } from './fields.js';
import { button, fold, valueOf } from './pieces.js';
import { sentence } from './words.js';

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

function renderSideLines({ sheet, edit }: Editor): unknown {
  const lines = readEntries(sheet.values.variations).map(([fork, text], place) => {
    const name = `the side line after ${moveName(fork)}`;
    const remove = changeSideLines((all) => all.toSpliced(place, 1));
    return html`<li>
      <p><b>${sentence(name)}:</b> ${text}</p>
      ${button('×', () => edit(remove), { label: `Delete ${name}` })}
    </li>`;
  });
  return lines.length
    ? html`<ol class="notes">
        ${lines}
      </ol>`
    : nothing;
}

/** What stands in place of the notes after "Play from here". */
function renderTakenOver({ edit }: Editor, previewed: PreviewedGame): TemplateResult {
  const { fork = 0, moves = [] } = previewed.sideLine ?? {};
  const keep = (event: SubmitEvent): void => {
    event.preventDefault();
    if (!moves.length) return;
    const caption = (event.target as HTMLFormElement).querySelector('input')!.value.trim();
    const line = moves.join('; ') + (caption && ` (${caption})`);
    edit(changeSideLines((all) => [...all, [fork, line]]));
    void previewed.backToReplay(fork);
  };
  return html`<p>
      <b>These moves are not kept unless you say so.</b> Play on in the preview to make a side line,
      which readers can follow from ${moveName(fork)}.
    </p>
    <form class="field" @submit=${keep}>
      <label for="caption">Caption of the side line</label>
      <div class="joined">
        <input id="caption" autocomplete="off" placeholder="Why this fails" />
        <button class="main" aria-disabled=${!moves.length}>Keep as a side line</button>
      </div>
    </form>
    <div class="row">
      ${button('Back to the replay', () => previewed.backToReplay())}
      ${button('Record from here instead', () => previewed.recorder?.takeDown())}
    </div>`;
}

/** The editor of a diagram, on the position that the preview shows, with only its rings and labels. */
function renderMarks(
  editor: Editor,
  { game, move, settings, isInSideLine }: PreviewedGame,
): unknown {
  const layout = !isInSideLine && game && positionOf(game, settings, marksAt(editor.sheet, move));
  if (!layout) return nothing;
  const picture = (draft: Draft): Draft =>
    asDiagram(draft, { ...BLANK_LEVEL, layout, ...marksAt(sheetOf(draft), move) });
  const draft = picture(editor.draft);
  const marking: Editor = {
    ...editor,
    draft,
    sheet: sheetOf(draft),
    edit: (change, gesture) =>
      editor.edit((own) => setMarks(move, levelOf(change(picture(own))))(own), gesture),
  };
  return fold(`Rings and labels on ${moveName(move)}`, [
    renderPainter(marking, 'only'),
    renderFault(editor, 'highlight'),
    renderFault(editor, 'labels'),
  ]);
}

async function startFromReview({ edit, say }: Editor, previewed: PreviewedGame): Promise<void> {
  const review = await previewed.game!.review();
  if (!review) return;
  edit(addReview(review, previewed.game!.reviewNotes ?? ''));
  say('The review’s sentences are notes now, which you can rewrite.');
  await previewed.backToReplay(previewed.move);
}

export function renderReplay(editor: Editor, previewed: PreviewedGame): TemplateResult {
  const { draft, sheet, visit } = editor;
  const { move } = previewed;
  const isPlaying = isRecording(draft);
  if (previewed.isTakenOver) return renderTakenOver(editor, previewed);
  const turn = (): void => visit(changeSheet(() => ({ isWatching: isPlaying })));
  return html`<p>
      ${
        isPlaying
          ? html`<b>Play a game in the <a href="#preview">preview</a>.</b> Each move goes into the
              replay. A move in a new game starts the replay afresh.`
          : html`<b>This is what readers will see.</b> Step to any move in the
              <a href="#preview">preview</a>, and write a note on it. For a side line, press “Play
              from here” there.`
      }
    </p>
    <div class="row">
      ${button(isPlaying ? 'Watch the replay' : 'Go back to playing', turn, {
        isOff: !sheet.values.replay,
        look: isPlaying ? 'main' : '',
      })}
      ${isPlaying ? nothing : button('Start from a review', () => startFromReview(editor, previewed))}
    </div>
    <div class="field">
      <label for="note">Your note on ${moveName(move)}</label>
      <input
        id="note"
        aria-describedby="note-help"
        autocomplete="off"
        .value=${live((previewed.recorder?.showsDraft && sheet.notes[move]) || '')}
        @input=${(event: Event) => previewed.recorder?.note(move, valueOf(event))}
      />
      <small id="note-help">
        ${renderFault(editor, 'notes')} The replay waits there long enough for it to be read.
      </small>
    </div>
    ${isPlaying ? nothing : renderMarks(editor, previewed)} ${renderNotes(editor, previewed)}
    ${renderSideLines(editor)} ${renderFault(editor, 'variations')}`;
}
