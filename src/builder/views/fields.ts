// A field for any attribute, made from its declaration.

import { html, nothing, type TemplateResult } from 'lit';
import { live } from 'lit/directives/live.js';
import { repeat } from 'lit/directives/repeat.js';
import type { Attribute } from '../catalogue.js';
import type { Editor } from '../editor.js';
import { isDate } from '../../engine/day.js';
import { readTexts, withText } from '../draft/days.js';
import { changeSheet, isByDay, setValue, sheetOf } from '../draft/draft.js';
import { SERVER } from '../files.js';
import { SWITCHES } from '../output/attributes.js';
import { choice, valueOf, type Option } from './pieces.js';
import {
  renderBrandColor,
  renderControls,
  renderLogo,
  renderQueueButtons,
  renderScoresSwitch,
  renderSwitch,
  timeZones,
} from './special-fields.js';
import { helpOf, labelOf, plainMessage, valueName } from './words.js';

/** Fields that hold sentences. */
const PROSE = ['won-text', 'lost-text', 'alt', 'heading', 'contest'];
const DATES = ['first-day', 'last-day', 'contest-closes'];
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
  const [id, value] = [(editor.scope ?? '') + name, editor.sheet.values[name] ?? ''];
  const set = (event: Event): void =>
    editor.edit(setValue(name, valueOf(event) || null), event.target);
  const options = optionsOf(attribute);
  if (options) {
    // A shared draft may hold a value that is not on offer, and the field must not hide it.
    if (!options.some((option) => option.value === value)) options.push({ value, content: value });
    return html`<select id=${id} aria-describedby="${id}-help" autocomplete="off" @change=${set}>
      ${options.map(
        (option) =>
          html`<option value=${option.value} .selected=${live(option.value === value)}>
            ${option.content}
          </option>`,
      )}
    </select>`;
  }
  const isProse = PROSE.includes(name);
  // A date field would show nothing of a date that is written in another way.
  const isPicked = DATES.includes(name) && (!value || isDate(value));
  return html`<input
    type=${isPicked ? 'date' : 'text'}
    id=${id}
    aria-describedby="${id}-help"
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
    <small>${renderFault(editor, name)} ${helpOf(attribute, editor.draft)}</small>
  </div>`;
}

/** Shows and changes only the text for any day, since each day's own has its field in the calendar. */
function forAnyDay(editor: Editor): Editor {
  const { draft, sheet } = editor;
  const edit: Editor['edit'] = (change, gesture) => {
    const text = sheetOf(change(draft)).values['won-text'] ?? '';
    editor.edit(
      changeSheet(({ values }) => ({ values: withText(values, '', text) })),
      gesture,
    );
  };
  const values = { 'won-text': readTexts(sheet.values['won-text'])[''] };
  return { ...editor, draft: { ...draft, want: 'game' }, sheet: { ...sheet, values }, edit };
}

function renderField(editor: Editor, attribute: Attribute, isLeading: boolean): TemplateResult {
  const { name, choices, range } = attribute;
  const id = (editor.scope ?? '') + name;
  if (name === 'logo')
    return renderLogo(editor, renderControl(editor, attribute), renderFault(editor, name));
  if (name === 'won-text' && isByDay(editor.draft))
    return renderField(forAnyDay(editor), attribute, false);
  if (name === 'brand')
    return renderBrandColor(editor, renderControl(editor, attribute), renderFault(editor, name));
  const server = editor.draft.host === 'wordpress' ? 'on' : SERVER && `${SERVER}/scores`;
  if (name === 'scores' && server)
    return renderScoresSwitch(editor, server, renderFault(editor, name));
  if (name === 'controls') return renderControls(editor);
  if (SWITCHES.includes(name))
    return renderSwitch(editor, name, labelOf(name), helpOf(attribute, editor.draft));
  if (isLeading && choices && !range) return renderPills(editor, attribute);
  return html`<div class="field ${LONG.includes(name) ? 'long' : ''}">
    <label for=${id}>${labelOf(name)}</label>
    ${renderControl(editor, attribute)} ${name === 'queue' ? renderQueueButtons(editor) : nothing}
    <small id="${id}-help">${renderFault(editor, name)} ${helpOf(attribute, editor.draft)}</small>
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
