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

/** Safari does not focus a button that is clicked, which would leave the keys with the page. */
const focusing =
  (press: (click: MouseEvent) => void) =>
  (click: MouseEvent): void => {
    (click.currentTarget as HTMLElement).focus({ preventScroll: true });
    press(click);
  };

/** A button with an icon. Its label shows below it in a toolbar that has the room. */
export function toolButton(tool: Tool): TemplateResult {
  const { name, label, path, disabled, pressed, press } = tool;
  return html`<button
    class="tool"
    part="button ${name}"
    title=${label}
    aria-label=${label}
    aria-pressed=${pressed ?? nothing}
    ?disabled=${disabled}
    @click=${focusing(press)}
  >
    ${icon(path)}<span .textContent=${label}></span>
  </button>`;
}

export function textButton(label: string, press: (click: MouseEvent) => void): TemplateResult {
  return html`<button
    class="action"
    part="button"
    @click=${focusing(press)}
    .textContent=${label}
  ></button>`;
}

/** A button with an icon and its label. */
export function iconButton({ name, label, path, press }: Tool): TemplateResult {
  return html`<button class="action" part="button ${name}" @click=${focusing(press)}>
    ${icon(path)}<span .textContent=${label}></span>
  </button>`;
}
