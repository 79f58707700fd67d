import { html, nothing, type TemplateResult } from 'lit';
import { icon } from './icons.js';

interface Tool {
  /** Its part token. */
  readonly name: string;
  readonly label: string;
  /** The icon's path. */
  readonly path: string;
  readonly disabled?: boolean;
  /** For a switch: whether it is on. */
  readonly pressed?: boolean;
  press(): void;
}

/** A button with an icon. Its label shows below it in a toolbar that has the room. */
export function toolButton({ name, label, path, disabled, pressed, press }: Tool): TemplateResult {
  return html`<button
    class="tool"
    part="button ${name}"
    title=${label}
    aria-label=${label}
    aria-pressed=${pressed ?? nothing}
    ?disabled=${disabled}
    @click=${press}
  >
    ${icon(path)}<span>${label}</span>
  </button>`;
}

export function textButton(label: string, press: () => void): TemplateResult {
  return html`<button class="action" part="button" @click=${press}>${label}</button>`;
}
