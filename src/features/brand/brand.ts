import { css, html, nothing } from 'lit';
import type { Context, Feature } from '../../elements/shared/context.js';
import { adoptStyles } from '../../elements/shared/styles.js';
import { attributeError } from '../../engine/errors.js';
import type { GameTypes } from '../../engine/rules.js';
import { givenText } from '../../engine/text.js';
import { readBrand } from './colors.js';
import { BrandSheet } from './paint.js';

const styles = css`
  .titles:has(> .masthead) {
    border-top: 3px solid var(--_brand, var(--_accent));
  }
  .masthead {
    display: flex;
    align-items: center;
    gap: 8px;
  }
  /* A long heading takes two lines. */
  .masthead b {
    display: -webkit-box;
    -webkit-box-orient: vertical;
    -webkit-line-clamp: 2;
    overflow: hidden;
    font-size: 16px;
    line-height: 1.12;
    letter-spacing: -0.01em;
    overflow-wrap: anywhere;
  }
  /* Most logos are drawn for white paper. */
  .masthead img {
    flex: none;
    max-width: 40%;
    height: 28px;
    border-radius: 5px;
    background: #fff;
    object-fit: contain;
  }
`;

/** The publisher's `heading`, `logo` and `brand`. */
export class Brand<T extends GameTypes> implements Feature<T> {
  readonly #context: Context<T>;
  readonly #sheet: BrandSheet;
  #brokenLogo: string | null = null;

  constructor(context: Context<T>) {
    this.#context = context;
    this.#sheet = new BrandSheet(context.host);
    adoptStyles(context.host, styles);
  }

  update(): void {
    const { setup } = this.#context;
    this.#sheet.paint(setup.cosmetic('brand', readBrand), setup.options.theme);
  }

  render(): unknown {
    const { setup, host } = this.#context;
    const logo = setup.cosmetic('logo', givenText);
    const heading = setup.cosmetic('heading', (given) => String(given ?? '').trim());
    const fail = (): void => {
      this.#brokenLogo = logo;
      this.#context.warn(
        attributeError('network', 'logo', logo!, 'The picture could not be loaded.'),
      );
      host.requestUpdate();
    };
    return html`${logo && logo !== this.#brokenLogo ? html`<img part="logo" alt="" src=${logo} @error=${fail} />` : nothing}
      <b part="heading" dir="auto" .textContent=${heading}></b>`;
  }
}
