import { html, type TemplateResult } from 'lit';
import type { SettingValue } from '../../engine/settings.js';
import type { Field } from './fields.js';

/** Beside named choices, such as `unlimited`, a list offers the first few numbers of the range. */
const LISTED_NUMBERS = 6;

type Label = (key: `setting.${string}` | `value.${string}`) => string;

function renderField(
  [name, { choices, range, isAutomatic, labels }, value]: Field,
  text: Label,
  change: (event: Event) => void,
): TemplateResult {
  if (!choices && !isAutomatic) {
    return html`<input
      type="number"
      name=${name}
      min=${range![0]}
      max=${range![1]}
      .value=${String(value ?? '')}
      @change=${change}
    />`;
  }
  const length = !range ? 0 : choices ? LISTED_NUMBERS : range[1] - range[0] + 1;
  const numbers = Array.from({ length }, (_, i) => range![0] + i);
  const label = (choice: SettingValue): string | number =>
    typeof choice === 'number'
      ? choice
      : text(`value.${labels?.[choice!] ?? choice ?? (isAutomatic ? 'auto' : 'custom')}`);
  return html`<select name=${name} @change=${change}>
    ${[...new Set([...(choices ?? [null]), ...numbers, value])].map(
      (choice) =>
        html`<option
          value=${choice ?? ''}
          .selected=${choice === value}
          ?disabled=${choice === null && !isAutomatic}
          .textContent=${label(choice)}
        ></option>`,
    )}
  </select>`;
}

/** A field for each setting that the author left open, made from its declaration. */
export function renderSettings(
  fields: readonly Field[],
  text: Label,
  choose: (name: string, value: string) => Promise<boolean>,
): TemplateResult {
  const labelled = fields.map((field) => {
    const [name, , value] = field;
    const change = async (event: Event): Promise<void> => {
      const input = event.target as HTMLInputElement | HTMLSelectElement;
      if (!(await choose(name, input.value))) input.value = String(value ?? '');
    };
    return html`<label
      ><span .textContent=${text(`setting.${name}`)}></span>
      ${renderField(field, text, change)}</label
    >`;
  });
  return html`<div class="fields">${labelled}</div>`;
}
