// A field for any attribute, made from its declaration.

import { html, nothing, type TemplateResult } from 'lit';
import { live } from 'lit/directives/live.js';
import { repeat } from 'lit/directives/repeat.js';
import type { Attribute } from '../catalogue.js';
import type { Editor } from '../editor.js';
import { setValue } from '../draft/draft.js';
import { choice, valueOf, type Option } from './pieces.js';
import {
  renderBrandColor,
  renderControls,
  renderPersist,
  renderQueueButtons,
  renderScoresSwitch,
  timeZones,
} from './special-fields.js';
import { helpOf, labelOf, plainMessage, valueName } from './words.js';

/** Fields that hold sentences. */
const PROSE = ['won-text', 'lost-text', 'alt', 'heading', 'contest'];
/** Fields that take the whole width. */
const LONG = [...PROSE, 'src', 'queue', 'schedule'];

export function renderFault({ problems }: Editor, name: string): unknown {
  const problem = problems.find((each) => each.name === name);
  return problem ? html`<strong class="fault">${plainMessage(problem)}</strong>` : nothing;
}

function optionsOf({ name, choices, range, usual }: Attribute): Option<string>[] | null {
  if (name === 'timezone') return timeZones();
  if (!choices || range) return null;
  const named = choices.map((value) => ({ value, content: valueName(name, value) }));
  const content = usual == null ? 'Default' : `Default (${valueName(name, String(usual))})`;
  return [{ value: '', content }, ...named];
}

function renderControl(editor: Editor, attribute: Attribute): TemplateResult {
  const { name, range, choices, usual } = attribute;
  const value = editor.sheet.values[name] ?? '';
  const set = (event: Event): void =>
    editor.edit(setValue(name, valueOf(event) || null), event.target);
  const options = optionsOf(attribute);
  if (options) {
    // A shared draft may hold a value that is not on offer, and the field must not hide it.
    if (!options.some((option) => option.value === value)) options.push({ value, content: value });
    return html`<select
      id=${name}
      aria-describedby="${name}-help"
      autocomplete="off"
      @change=${set}
    >
      ${options.map(
        (option) =>
          html`<option value=${option.value} .selected=${live(option.value === value)}>
            ${option.content}
          </option>`,
      )}
    </select>`;
  }
  const isProse = PROSE.includes(name);
  return html`<input
    id=${name}
    aria-describedby="${name}-help"
    aria-invalid=${editor.problems.some((problem) => problem.name === name)}
    inputmode=${range && !choices ? 'numeric' : nothing}
    placeholder=${usual ?? range?.join(' to ') ?? nothing}
    autocomplete="off"
    autocapitalize=${isProse ? 'sentences' : 'off'}
    spellcheck=${isProse}
    .value=${live(value)}
    @input=${set}
  />`;
}

/**
 * A rule of a plain game that is left out is the reader's to choose in the menu. Elsewhere the
 * default goes by its own name, if it has one.
 */
function renderPills(editor: Editor, attribute: Attribute): TemplateResult {
  const { name, kind, choices = [], usual } = attribute;
  const { values } = editor.sheet;
  const isOpen = kind === 'rule' && editor.draft.want === 'game' && !values.seed;
  const plain = (value = ''): string => (!isOpen && value === String(usual) ? '' : value);
  const options = choices.map((value) => ({
    value: plain(value),
    content: valueName(name, value),
  }));
  if (isOpen || usual == null)
    options.unshift({ value: '', content: isOpen ? 'Reader’s choice' : 'Default' });
  const set = (chosen: string): void => editor.edit(setValue(name, chosen || null));
  return html`<div class="field ${options.length > 2 ? 'long' : ''}" id=${name}>
    <span class="label" aria-hidden="true">${labelOf(name)}</span>
    ${choice(labelOf(name), options, plain(values[name]), set)}
    <small>${renderFault(editor, name)} ${helpOf(attribute)}</small>
  </div>`;
}

function renderField(editor: Editor, attribute: Attribute, isLeading: boolean): TemplateResult {
  const { name, choices, range } = attribute;
  if (name === 'brand')
    return renderBrandColor(editor, renderControl(editor, attribute), renderFault(editor, name));
  if (name === 'scores' && editor.draft.host === 'wordpress')
    return renderScoresSwitch(editor, renderFault(editor, name));
  if (name === 'controls') return renderControls(editor);
  if (name === 'persist') return renderPersist(editor, attribute);
  if (isLeading && choices && !range) return renderPills(editor, attribute);
  return html`<div class="field ${LONG.includes(name) ? 'long' : ''}">
    <label for=${name}>${labelOf(name)}</label>
    ${renderControl(editor, attribute)} ${name === 'queue' ? renderQueueButtons(editor) : nothing}
    <small id="${name}-help">${renderFault(editor, name)} ${helpOf(attribute)}</small>
  </div>`;
}

export function renderFields(
  editor: Editor,
  attributes: readonly Attribute[],
  isLeading = false,
): unknown {
  if (!attributes.length) return nothing;
  // By name, so that the field being typed in stays itself when another comes or goes.
  const fields = repeat(
    attributes,
    ({ name }) => name,
    (each) => renderField(editor, each, isLeading),
  );
  return html`<div class="fields">${fields}</div>`;
}
