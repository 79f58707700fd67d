import { html, type CSSResultGroup, type PropertyValues, type TemplateResult } from 'lit';
import type { GameError } from '../../engine/errors.js';
import { readSetting } from '../../engine/settings.js';
import { readBrand, type Color } from '../../features/brand/colors.js';
import { BrandSheet } from '../../features/brand/paint.js';
import type { Messages } from '../../locales/wording.js';
import { THEME } from '../../session/options.js';
import { themeStyles } from '../../views/theme.js';
import { GuestElement, shownTheme } from '../shared/guest-element.js';
import { Language } from '../shared/language.js';
import { listStyles } from './styles.js';

/** A titled list that stands beside games and follows them. */
export abstract class ListElement extends GuestElement {
  static override styles: CSSResultGroup = [themeStyles, listStyles];

  abstract brand: string | null;
  abstract theme: string | null;
  abstract messages: Messages | null;

  /** @internal */
  protected readonly language = new Language(this, () => this.requestUpdate());
  readonly #sheet = new BrandSheet(this);
  #connection?: AbortController;
  #color: Color | null = null;
  #theme = 'auto';

  override connectedCallback(): void {
    super.connectedCallback();
    const { signal } = (this.#connection = new AbortController());
    this.language.watch(signal);
    this.watch(signal);
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    this.#connection?.abort();
  }

  /** @internal Follows the page's games until the signal aborts. */
  protected abstract watch(signal: AbortSignal): void;

  /** @internal */
  protected override willUpdate(changed: PropertyValues): void {
    if (changed.has('brand')) this.#color = this.#read(() => readBrand(this.brand)) ?? null;
    if (changed.has('theme'))
      this.#theme = this.#read(() => readSetting('theme', THEME, this.theme)) ?? 'auto';
    this.#sheet.paint(this.#color, this.#theme);
  }

  /** @internal */
  protected renderFrame(title: string, aside: string, content: unknown): TemplateResult {
    const { tag, direction } = this.language.speech;
    return html`<div
      class="frame ${shownTheme(this.#theme)}"
      part="frame"
      lang=${tag}
      dir=${direction}
    >
      <div class="head">
        <b part="heading" .textContent=${title}></b>
        <span .textContent=${aside}></span>
      </div>
      ${content}
    </div>`;
  }

  /** A bad value falls back to the default, with a warning. */
  #read<Value>(read: () => Value): Value | undefined {
    try {
      return read();
    } catch (error) {
      this.warn(error as GameError);
      return undefined;
    }
  }
}
