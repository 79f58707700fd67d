import { html, nothing, type TemplateResult } from 'lit';
import { live } from 'lit/directives/live.js';
import { ref } from 'lit/directives/ref.js';
import { writeLevelFile } from 'pastimes/formats';
import type { Editor } from '../editor.js';
import { hasLayout, type Level } from '../draft/draft.js';
import {
  addLevel,
  changeLevel,
  deleteLevel,
  MAX_LEVELS,
  moveLevel,
  pickLevel,
} from '../draft/levels.js';
import { saveFile } from '../files.js';
import { firstPlace } from '../output/attributes.js';
import type { Verdict } from '../output/verdict.js';
import { button, filePicker, icon, valueOf } from './pieces.js';

const UP = 'M12 19V5m-6 6 6-6 6 6';
const DOWN = 'M12 5v14m-6-6 6 6 6-6';
const BIN = 'M4 7h16M9 7V4h6v3M6 7l1 13h10l1-13';

export const renderBadge = (verdict?: Verdict): TemplateResult =>
  html`<b class="badge ${verdict?.tone ?? ''}">${verdict?.name ?? 'Checking…'}</b>`;

function saveLevels({ sheet }: Editor): void {
  saveFile(
    'levels.txt',
    new Blob([writeLevelFile(sheet.levels.filter(hasLayout))], { type: 'text/plain' }),
  );
}

/** Scrolls a long list, and never the page, to the level that has come into hand. */
function reveal(button?: Element): void {
  requestAnimationFrame(() => {
    const list = button?.closest('ol');
    if (!list) return;
    const [inner, outer] = [button!, list].map((each) => each.getBoundingClientRect());
    list.scrollTop += Math.min(0, inner.top - outer.top) + Math.max(0, inner.bottom - outer.bottom);
  });
}

function renderLevel(
  { sheet, verdicts, visit }: Editor,
  level: Level,
  place: number,
): TemplateResult {
  return html`<li>
    <button
      ${ref(place === sheet.current ? reveal : undefined)}
      aria-pressed=${place === sheet.current}
      @click=${() => visit(pickLevel(place))}
    >
      <span>Level ${place + 1}</span>
      <small>${level.title}</small> ${renderBadge(verdicts.of(level))}
    </button>
  </li>`;
}

/** The list, and the buttons that act on the level in hand. */
export function renderLevels(editor: Editor): TemplateResult {
  const { sheet, edit, say } = editor;
  const { levels, current } = sheet;
  const name = `level ${current + 1}`;
  const remove = (): void => {
    edit(deleteLevel(current));
    say(`Deleted ${name}. Undo brings it back.`);
  };
  const move = (path: string, way: string, to: number): TemplateResult =>
    button(icon(path), () => edit(moveLevel(current, to)), {
      label: `Move this level ${way}`,
      isOff: !levels[to],
    });
  const list = html`<ol>
      ${levels.map((level, place) => renderLevel(editor, level, place))}
    </ol>
    <div class="joined">
      <input
        aria-label="Title of this level in the level file"
        placeholder="Title of ${name}"
        autocomplete="off"
        .value=${live(levels[current].title)}
        @input=${(event: Event) => edit(changeLevel({ title: valueOf(event) }), `title ${current}`)}
      />
      ${move(UP, 'up', current - 1)} ${move(DOWN, 'down', current + 1)}
      ${button(icon(BIN), remove, { label: 'Delete this level' })}
    </div>`;
  const marked = levels.findIndex(
    ({ highlight, labels }, place) => (highlight || labels) && place !== firstPlace(sheet),
  );
  const unmarked = html`<p class="fault" role="status">
    Rings and labels show only on the level that readers meet first. Those of level ${marked + 1}
    are kept, and come back if you move it there.
  </p>`;
  return html`<div class="levels">
    ${levels.length > 1 ? list : nothing} ${marked < 0 ? nothing : unmarked}
    <div class="row">
      ${button('Add a level', () => edit(addLevel), { isOff: levels.length >= MAX_LEVELS })}
      ${button('Save as a level file', () => saveLevels(editor))}
      ${filePicker('Load a level file…', editor.open, { multiple: true })}
    </div>
  </div>`;
}
