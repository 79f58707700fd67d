import { html, nothing, type TemplateResult } from 'lit';
import type { SettingValue } from '../../engine/settings.js';
import type { Field } from '../../session/choosing.js';

/** Beside named choices, such as `unlimited`, a list offers the first few numbers of the range. */
const LISTED_NUMBERS = 6;

type Label = (key: `setting.${string}` | `value.${string}`) => string;

function renderField(
  [name, { choices, range }, value]: Field,
  text: Label,
  change: (event: Event) => void,
): TemplateResult {
  if (!choices) {
    return html`<input
      type="number"
      name=${name}
      min=${range![0]}
      max=${range![1]}
      .value=${String(value ?? '')}
      @change=${change}
    />`;
  }
  const numbers = range ? Array.from({ length: LISTED_NUMBERS }, (_, i) => range[0] + i) : [];
  const label = (choice: SettingValue): string | number =>
    typeof choice === 'number' ? choice : text(`value.${choice ?? 'custom'}`);
  return html`<select name=${name} @change=${change}>
    ${[...new Set([...choices, ...numbers, value])].map(
      (choice) =>
        html`<option
          value=${choice ?? nothing}
          .selected=${choice === value}
          ?disabled=${choice === null}
        >
          ${label(choice)}
        </option>`,
    )}
  </select>`;
}

/** A field for each setting that the author left open, made from its declaration. */
export function renderSettings(
  fields: readonly Field[],
  text: Label,
  choose: (name: string, value: string) => boolean,
): TemplateResult {
  const labelled = fields.map((field) => {
    const [name, , value] = field;
    const change = (event: Event): void => {
      const input = event.target as HTMLInputElement | HTMLSelectElement;
      if (!choose(name, input.value) || !input.value) input.value = String(value ?? '');
    };
    return html`<label>${text(`setting.${name}`)} ${renderField(field, text, change)}</label>`;
  });
  return html`<div class="fields">${labelled}</div>`;
}
