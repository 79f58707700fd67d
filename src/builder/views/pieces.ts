// The few shapes that every part of the page is made of.

import { html, nothing, type TemplateResult } from 'lit';
import { live } from 'lit/directives/live.js';

export const valueOf = (event: Event): string => (event.target as HTMLInputElement).value;

export const step = (id: string, title: string, content: unknown): TemplateResult =>
  html`<section class="step" id=${id} aria-labelledby="${id}-title">
    <h2 id="${id}-title">${title}</h2>
    ${content}
  </section>`;

export const fold = (title: string, content: unknown): TemplateResult =>
  html`<details>
    <summary>${title}</summary>
    <div class="folded">${content}</div>
  </details>`;

export interface Option<Value> {
  readonly value: Value;
  readonly content: unknown;
}

/** One of a few, as radio buttons that look like `look`. `name` is unique on the page. */
export function choice<Value>(
  name: string,
  options: readonly Option<Value>[],
  chosen: Value,
  choose: (value: Value) => void,
  look = 'pills',
): TemplateResult {
  return html`<div class=${look} role="radiogroup" aria-label=${name}>
    ${options.map(
      ({ value, content }) =>
        html`<label>
          <input
            type="radio"
            name=${name}
            autocomplete="off"
            .checked=${live(value === chosen)}
            @change=${() => choose(value)}
          />
          ${content}
        </label>`,
    )}
  </div>`;
}

export const checkbox = (label: string, isOn: boolean, toggle: () => void): TemplateResult =>
  html`<label class="check">
    <input type="checkbox" autocomplete="off" .checked=${live(isOn)} @change=${toggle} />
    ${label}
  </label>`;

/** A button that cannot act keeps its focus, which `disabled` would drop. */
export const button = (
  content: unknown,
  press: () => unknown,
  { label = '', isOff = false, look = '' } = {},
): TemplateResult =>
  html`<button
    class=${look || nothing}
    aria-label=${label || nothing}
    title=${label || nothing}
    aria-disabled=${isOff || nothing}
    @click=${() => isOff || press()}
  >
    ${content}
  </button>`;

export function filePicker(
  title: string,
  take: (files: File[]) => unknown,
  { accept = '', multiple = false } = {},
): TemplateResult {
  const change = (event: Event): void => {
    const input = event.target as HTMLInputElement;
    const files = [...input.files!];
    // Otherwise the same file could not be chosen twice.
    input.value = '';
    if (files.length) take(files);
  };
  return html`<label class="button">
    <input
      type="file"
      accept=${accept || nothing}
      ?multiple=${multiple}
      @change=${change}
    />${title}
  </label>`;
}

/** Drawn on a grid of 24. */
export const icon = (path: string): TemplateResult =>
  html`<svg viewBox="0 0 24 24" aria-hidden="true"><path d=${path} /></svg>`;

/** A part of the page that a button opens and closes. */
export interface Panel {
  readonly isOn: boolean;
  toggle(): void;
}
