// The attributes that a plain text field would serve badly.

import { html, nothing, type TemplateResult } from 'lit';
import { live } from 'lit/directives/live.js';
import { CONTROLS, readControls } from '../../session/options.js';
import type { Editor } from '../editor.js';
import { changeSheet, isByDay, setValue, without } from '../draft/draft.js';
import { hexOf, readColor } from '../output/color.js';
import { GAMES } from '../games.js';
import { isOnAuthorsSite } from '../output/typed.js';
import { logoAddress } from '../pictures.js';
import { button, checkbox, filePicker, valueOf, type Option } from './pieces.js';
import { labelOf, valueName } from './words.js';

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
  const shown: string[] = [...readControls(sheet.values.controls).keys()];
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

/** For a value that is on by being there. */
export function renderSwitch(
  { sheet, edit }: Editor,
  name: string,
  label: string,
  help?: unknown,
): TemplateResult {
  const isOn = name in sheet.values;
  return html`<div class="field long" id=${name}>
    ${checkbox(label, isOn, () => edit(setValue(name, isOn ? null : '')))}
    ${help ? html`<small>${help}</small>` : nothing}
  </div>`;
}

/** The WordPress plugin and our own server need no address. A contest alone would keep the board on. */
export function renderScoresSwitch(
  { sheet, edit }: Editor,
  address: string,
  fault: unknown,
): TemplateResult {
  const isOn = 'scores' in sheet.values || 'contest' in sheet.values;
  const toggle = changeSheet(({ values }) => ({
    values: isOn
      ? without(values, 'scores', 'contest', 'contest-closes')
      : { ...values, scores: address },
  }));
  return html`<div class="field long" id="scores">
    ${checkbox('Show a leaderboard', isOn, () => edit(toggle))}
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
  const label = isByDay(draft) ? 'Show only yesterday’s solution' : 'Show its solution';
  return html`<div class="field long" id="replay">
    ${checkbox(label, isOn, () => edit(setValue('replay', isOn ? null : 'solution')))}
    <small
      >${isInBlock ? 'This block then shows no game to play. For both, duplicate the block first.' : 'Copy the snippet once without this for the game, and once with it for the solution.'}</small
    >
  </div>`;
}

/** The file is made small and goes into the snippet itself, so the author has nothing more to upload. */
export function renderLogo(
  { sheet, edit, say }: Editor,
  input: unknown,
  fault: unknown,
): TemplateResult {
  const take = ([file]: File[]): unknown =>
    logoAddress(file).then(
      (address) => edit(setValue('logo', address)),
      () => say(`${file.name} is not a picture.`, 'fault'),
    );
  const help = isOnAuthorsSite(sheet.values.logo ?? '')
    ? 'It will show on your site. The preview cannot reach it from here.'
    : 'Choose a picture, or give the address of one on your site.';
  return html`<div class="field">
    <label for="logo">Your logo</label>
    <div class="joined">${input} ${filePicker('Picture…', take, { accept: 'image/*' })}</div>
    <small id="logo-help">${fault} ${help}</small>
  </div>`;
}

export function renderQueueButtons({ draft, sheet, edit }: Editor): TemplateResult {
  const add = (sign: string): void => edit(setValue('queue', (sheet.values.queue ?? '') + sign));
  const colors = GAMES[draft.game].palette!(false, '').paints.filter(({ sign }) => /\d/.test(sign));
  return html`<div class="row queue">
    ${colors.map(({ sign, name, look }) =>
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
