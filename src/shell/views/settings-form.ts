import { html, nothing, type TemplateResult } from 'lit';
import type { GameTypes } from '../../engine/rules.js';
import type { Setting, SettingValue } from '../../engine/settings.js';
import { choose, menuFields } from '../choosing.js';
import type { Table } from '../table.js';

/** Beside named choices, such as `unlimited`, a list offers the first few numbers of the range. */
const LISTED_NUMBERS = 6;

type Field = HTMLInputElement | HTMLSelectElement;

function renderField<T extends GameTypes>(
  table: Table<T>,
  name: string,
  { choices, range }: Setting,
  value: SettingValue,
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
    typeof choice === 'number' ? choice : table.text(`value.${choice ?? 'custom'}`);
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
export function renderSettings<T extends GameTypes>(
  table: Table<T>,
  answer: (isTaken: boolean) => void,
): TemplateResult {
  const fields = menuFields(table).map(([name, setting, value]) => {
    const change = (event: Event): void => {
      const field = event.target as Field;
      const isTaken = choose(table, name, field.value);
      if (!isTaken || !field.value) field.value = String(value ?? '');
      answer(isTaken);
    };
    return html`<label>
      ${table.text(`setting.${name}`)} ${renderField(table, name, setting, value, change)}
    </label>`;
  });
  return html`<div class="fields">${fields}</div>`;
}
