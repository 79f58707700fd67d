import type { ReactiveElement } from 'lit';
import { palette } from '../../views/theme.js';
import { paletteOf, type Color } from './colors.js';

/** Gives an element its brand's colours, in a sheet of its own. The classic theme keeps those that it has. */
export class BrandSheet {
  readonly #host: ReactiveElement;
  #sheet?: CSSStyleSheet;
  #painted?: Color | null;

  constructor(host: ReactiveElement) {
    this.#host = host;
  }

  paint(brand: Color | null, theme: unknown): void {
    const { ownerDocument, shadowRoot } = this.#host;
    const color = theme === 'classic' ? null : brand;
    // A move to another document takes the sheet off.
    if (!shadowRoot!.adoptedStyleSheets.includes(this.#sheet!)) {
      if (!color || !ownerDocument.defaultView) return;
      shadowRoot!.adoptedStyleSheets.push(
        (this.#sheet = new ownerDocument.defaultView.CSSStyleSheet()),
      );
    } else if (color === this.#painted) return;
    this.#painted = color;
    const shades = Object.entries(color ? paletteOf(color) : {}).map(([name, [light, dark]]) => [
      name,
      [light, dark, light],
    ]);
    this.#sheet!.replaceSync(palette(Object.fromEntries(shades)).cssText);
  }
}
