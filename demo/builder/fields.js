import { html, nothing } from 'lit';
import { live } from 'lit/directives/live.js';
import { CONTROLS, readControls } from '../../dist/lib/session/cosmetics.js';

/** The manifest's descriptions mark code with backticks. */
const withCode = (text) =>
  text.split('`').map((bit, i) => (i % 2 ? html`<code>${bit}</code>` : bit));

function control({ name, setting: { choices, range, default: initial } }, value, set) {
  const change = ({ target }) => set(name, target.value);
  const help = `${name}-help`;
  if (choices && !range) {
    return html`<select id=${name} aria-describedby=${help} @change=${change}>
      ${['', ...choices.map(String)].map(
        (choice) =>
          html`<option value=${choice} .selected=${live(choice === value)}>
            ${choice || (initial === null ? '(default)' : `(default: ${initial})`)}
          </option>`,
      )}
    </select>`;
  }
  if (name === 'layout') {
    return html`<textarea
      id=${name}
      aria-describedby=${help}
      rows="3"
      spellcheck="false"
      .value=${live(value)}
      @input=${change}
    ></textarea>`;
  }
  return html`<input
    id=${name}
    aria-describedby=${help}
    inputmode=${range && !choices ? 'numeric' : nothing}
    placeholder=${initial ?? (range ? range.join(' to ') : nothing)}
    autocapitalize="off"
    spellcheck="false"
    .value=${live(value)}
    @input=${change}
  />`;
}

/** A labelled field for each attribute. `set(name, value)` hears of every change. */
export function renderFields(fields, values, set) {
  return html`<div class="fields">
    ${fields.map(
      (field) =>
        html`<div class="field ${field.name}">
          <label for=${field.name}>${field.name}</label>
          ${control(field, values[field.name] ?? '', set)}
          <small id="${field.name}-help">${withCode(field.help)}</small>
        </div>`,
    )}
  </div>`;
}

/** The shortest `controls` value for a choice of controls. */
function writeControls(chosen) {
  const missing = CONTROLS.filter((name) => !chosen.includes(name));
  if (!missing.length) return '';
  if (missing.length < chosen.length) return ['all', ...missing].join(' -');
  return chosen.join(' ') || 'none';
}

export function renderControls(values, set) {
  const shown = readControls(values.controls);
  const toggle = (name) =>
    set('controls', writeControls(CONTROLS.filter((each) => shown.has(each) !== (each === name))));
  return html`<div class="checks">
    ${CONTROLS.map(
      (name) =>
        html`<label>
          <input type="checkbox" .checked=${live(shown.has(name))} @change=${() => toggle(name)} />
          ${name}
        </label>`,
    )}
  </div>`;
}
