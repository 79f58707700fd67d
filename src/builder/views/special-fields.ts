// The attributes that a plain text field would serve badly.

import { html, nothing, type TemplateResult } from 'lit';
import { live } from 'lit/directives/live.js';
import { COLORS } from '../boards/palettes.js';
import { CONTROLS, type Attribute } from '../catalogue.js';
import type { Editor } from '../editor.js';
import { changeSheet, setValue, without } from '../draft/draft.js';
import { hexOf, readColor } from '../output/color.js';
import { PREVIEW_DAY } from '../output/previewing.js';
import { button, checkbox, valueOf, type Option } from './pieces.js';
import { helpOf, labelOf, valueName } from './words.js';

/** Any list but `none` has Share, unless it says `-share`. */
function readControls(value = 'all'): string[] {
  const words = value.split(' ');
  const isImplied = (name: string): boolean =>
    words[0] === 'all' || (name === 'share' && value !== 'none');
  return CONTROLS.filter((name) =>
    isImplied(name) ? !words.includes(`-${name}`) : words.includes(name),
  );
}

/** The shortest value for a choice of controls. */
function writeControls(chosen: readonly string[]): string | null {
  const missing = CONTROLS.filter((name) => !chosen.includes(name));
  if (!missing.length) return null;
  if (missing.length < chosen.length) return ['all', ...missing].join(' -');
  if (!chosen.length) return 'none';
  const listed = chosen.filter((name) => name !== 'share').join(' ');
  return missing.includes('share') ? `${listed} -share` : listed || 'share';
}

export function renderControls({ sheet, edit }: Editor): TemplateResult {
  const shown = readControls(sheet.values.controls);
  const toggle = (name: string): void => {
    const chosen = CONTROLS.filter((each) => shown.includes(each) !== (each === name));
    edit(setValue('controls', writeControls(chosen)));
  };
  return html`<fieldset class="field long" id="controls">
    <legend>${labelOf('controls')}</legend>
    <div class="row">
      ${CONTROLS.map((name) => checkbox(valueName('controls', name), shown.includes(name), () => toggle(name)))}
    </div>
    <small>With most of these ticked, the rarer ones stand in the menu.</small>
  </fieldset>`;
}

export function renderPersist({ sheet, edit }: Editor, attribute: Attribute): TemplateResult {
  const isOn = 'persist' in sheet.values;
  return html`<div class="field long" id="persist">
    ${checkbox(labelOf('persist'), isOn, () => edit(setValue('persist', isOn ? null : '')))}
    <small>${helpOf(attribute)}</small>
  </div>`;
}

/** The WordPress plugin is its own server, and needs no address. */
export function renderScoresSwitch({ sheet, edit }: Editor, fault: unknown): TemplateResult {
  const isOn = 'scores' in sheet.values;
  return html`<div class="field long" id="scores">
    ${checkbox('Show a leaderboard', isOn, () => edit(changeSheet(({ values }) => ({ values: isOn ? without(values, 'scores') : { persist: '', ...values, scores: 'on' } }))))}
    <small>${fault} Winners can send their name and time to your site.</small>
  </div>`;
}

export function renderPersistKey({ sheet, edit }: Editor): unknown {
  if (!('persist' in sheet.values)) return nothing;
  return html`<div class="field">
    <label for="persist-key">Name of the remembered game</label>
    <input
      id="persist-key"
      aria-describedby="persist-key-help"
      autocomplete="off"
      .value=${live(sheet.values.persist)}
      @input=${(event: Event) => edit(setValue('persist', valueOf(event)), event.target)}
    />
    <small id="persist-key-help"
      >Leave it empty to share results with this game on your other pages. A name keeps them
      apart.</small
    >
  </div>`;
}

export function renderBrandColor(
  { sheet, edit }: Editor,
  input: unknown,
  fault: unknown,
): TemplateResult {
  const color = readColor(sheet.values.brand?.trim() ?? '');
  return html`<div class="field">
    <label for="brand">${labelOf('brand')}</label>
    <div class="joined">
      <input
        type="color"
        class=${color ? '' : 'unset'}
        aria-label="Pick: ${labelOf('brand')}"
        .value=${live(color ? hexOf(color) : '#808080')}
        @input=${(event: Event) => edit(setValue('brand', valueOf(event)), event.target)}
      />
      ${input}
    </div>
    <small id="brand-help">${fault} All the game’s colours follow from this one.</small>
  </div>`;
}

export function renderSolution({ draft, sheet, edit, isInBlock }: Editor): TemplateResult {
  const isOn = 'replay' in sheet.values;
  const label = draft.want === 'daily' ? 'Show yesterday’s solution' : 'Show its solution';
  return html`<div class="field long" id="replay">
    ${checkbox(label, isOn, () => edit(setValue('replay', isOn ? null : 'solution')))}
    <small
      >${isInBlock ? 'This block then shows no game to play. For both, duplicate the block first.' : 'Copy the snippet once without this for the game, and once with it for the solution.'}</small
    >
  </div>`;
}

export function renderWeekSwitch({ sheet, edit }: Editor): TemplateResult {
  const isOn = sheet.values.schedule === 'week';
  return html`<div class="field long">
    ${checkbox('Gentle on Monday, hard on Saturday', isOn, () => edit(setValue('schedule', isOn ? null : 'week')))}
    <small
      >Untick this to pick the difficulty yourself. For rules of your own by day, open “More
      rules”.</small
    >
  </div>`;
}

export function renderDatedPuzzles({ sheet, edit }: Editor, fault: unknown): TemplateResult {
  return html`<div class="field long">
    <label for="dated">Puzzles, each under its date</label>
    <textarea
      id="dated"
      aria-describedby="dated-help"
      rows="8"
      spellcheck="false"
      .value=${live(sheet.values.layout ?? '')}
      @input=${(event: Event) => edit(setValue('layout', valueOf(event) || null), event.target)}
    ></textarea>
    <small id="dated-help"
      >${fault} Put a line such as <code># 2027-01-04</code> above each. To paint one, choose “A
      puzzle”, and copy it from “Edit the board as text”. Other days are dealt as usual.</small
    >
  </div>`;
}

/** The date is a value of the draft that no tag has, so it never reaches the snippet. */
export function renderDayPreview({ sheet, visit }: Editor): TemplateResult {
  return html`<div class="field">
    <label for=${PREVIEW_DAY}>Preview another day</label>
    <input
      type="date"
      id=${PREVIEW_DAY}
      .value=${sheet.values[PREVIEW_DAY] ?? ''}
      @change=${(event: Event) => visit(setValue(PREVIEW_DAY, valueOf(event) || null))}
    />
  </div>`;
}

export function renderQueueButtons({ sheet, edit }: Editor): TemplateResult {
  const add = (sign: string): void => edit(setValue('queue', (sheet.values.queue ?? '') + sign));
  return html`<div class="row queue">
    ${COLORS.map(({ sign, name, look }) =>
      button(sign, () => add(sign), {
        label: `${sign}: add ${name.toLowerCase()}`,
        look: `cell ${look}`,
      }),
    )}
  </div>`;
}

export const timeZones = (): Option<string>[] => [
  { value: '', content: 'Universal time (UTC)' },
  { value: 'local', content: 'Each reader’s own time zone' },
  ...Intl.supportedValuesOf('timeZone').map((value) => ({
    value,
    content: value.replaceAll('_', ' '),
  })),
];
