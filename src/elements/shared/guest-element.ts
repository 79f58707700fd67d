import { LitElement } from 'lit';
import { GameError } from '../../engine/errors.js';
import { addLocale } from '../../locales/registry.js';
import type { Messages } from '../../locales/wording.js';
import { meantBy } from './spelling.js';
import { adoptStyles } from './styles.js';

let isDarkened: boolean | undefined;

/**
 * Some browsers repaint light pages in dark colours of their own, and spoil cards and bubbles. No
 * media query tells, but `Canvas` in a light scheme is then dark. This looks once for the page.
 */
function lookForDarkening(root: ShadowRoot): void {
  if (isDarkened !== undefined) return;
  const probe = root.appendChild(document.createElement('span'));
  Object.assign(probe.style, { background: 'Canvas', colorScheme: 'light' });
  const [red] = getComputedStyle(probe).backgroundColor.match(/\d+/) ?? [255];
  isDarkened = +red < 128;
  probe.remove();
}

/** Such a browser leaves our dark theme alone, so `auto` becomes that. */
export const shownTheme = (theme: unknown): unknown =>
  theme === 'auto' && isDarkened ? 'dark' : theme;

/** What games and diagrams share: they work in whichever document they are put. */
export abstract class GuestElement extends LitElement {
  /** Adds a language for the whole page, or replaces some strings of one. */
  static addLocale(code: string, messages: Messages): void {
    addLocale(code, messages);
  }

  /**
   * @internal Restores the default even where the value was set as a property. Vue unsets a
   * property by writing `0` or `''` to it and then removing the attribute.
   */
  override removeAttribute(name: string): void {
    super.removeAttribute(name);
    this.attributeChangedCallback(name, null, null);
  }

  /** @internal */
  override connectedCallback(): void {
    super.connectedCallback();
    lookForDarkening(this.renderRoot as ShadowRoot);
    adoptStyles(this, ...(this.constructor as typeof LitElement).elementStyles);
  }

  /** @internal A misspelt attribute would otherwise give another game without a word. */
  protected override firstUpdated(): void {
    const { observedAttributes } = this.constructor as typeof LitElement;
    for (const name of this.getAttributeNames()) {
      const meant = meantBy(name, observedAttributes);
      if (meant)
        this.warn(
          new GameError(
            'setting',
            `There is no attribute "${name}". Did you mean "${meant}"?`,
            name,
          ),
        );
    }
  }

  /** @internal Tells the author of a fault, in the console and by an event. */
  protected warn({ message, attribute, code }: GameError): void {
    console.warn(`<${this.localName}> ${message}`);
    const detail = { game: this.localName, message, attribute, code };
    this.dispatchEvent(new CustomEvent('game-error', { detail, bubbles: true, composed: true }));
  }

  /** @internal Lit would add sheets of the document that loaded the script. */
  protected override createRenderRoot(): ShadowRoot {
    const { shadowRootOptions } = this.constructor as typeof LitElement;
    return this.shadowRoot ?? this.attachShadow(shadowRootOptions);
  }
}
