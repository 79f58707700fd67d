import { LitElement } from 'lit';
import { addLocale } from '../locales/registry.js';
import type { Messages } from '../locales/wording.js';
import { lookForDarkening } from './darkening.js';
import { adoptStyles } from './styles.js';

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

  /** @internal Lit would add sheets of the document that loaded the script. */
  protected override createRenderRoot(): ShadowRoot {
    const { shadowRootOptions } = this.constructor as typeof LitElement;
    return this.shadowRoot ?? this.attachShadow(shadowRootOptions);
  }
}
