import { html, nothing, type CSSResultGroup, type TemplateResult } from 'lit';
import { property } from 'lit/decorators/property.js';
import { GameError, layoutError } from '../../engine/errors.js';
import type { MarksText } from '../../engine/marks.js';
import { readSetting } from '../../engine/settings.js';
import { checkUncut, givenText } from '../../engine/text.js';
import type { Messages, Wording } from '../../locales/wording.js';
import { THEME } from '../../session/options.js';
import { themeStyles } from '../../views/theme.js';
import { adoptStyles } from '../shared/styles.js';
import { diagramStyles, unclosedStyles } from './styles.js';
import { GuestElement, shownTheme } from '../shared/guest-element.js';
import { Language } from '../shared/language.js';

/** What the author has written, unchecked but for `layout` being there. */
export interface DiagramText extends MarksText {
  readonly layout: string;
  readonly move: string | null;
}

export interface Drawing {
  /** It fills a container of the diagram's width, and sets its own height from that. */
  readonly picture: unknown;
  /** All that the picture shows, in words. */
  readonly description: string;
  /** Its width by itself in CSS pixels, and within a sentence in lines of text. */
  readonly width: number;
  readonly inlineWidth: number;
  /** Private custom properties for the styles, named without `--_`. */
  readonly variables?: Readonly<Record<string, number>>;
}

/** Reads and draws one kind of diagram. Bad text throws a `GameError`. */
export type Draw = (text: DiagramText, wording: Wording) => Drawing;

function orError<Value>(read: () => Value): Value | GameError {
  try {
    return read();
  } catch (error) {
    if (error instanceof GameError) return error;
    throw error;
  }
}

/**
 * What the three diagrams have in common.
 *
 * @attr {string} lang - The language of the description, inherited from the page.
 *
 * @fires {CustomEvent<GameErrorDetail>} game-error - Bad input: `game`, `message`, `attribute` and `code`.
 *
 * @slot - Any children, shown below the picture.
 *
 * @csspart frame - The box around the picture.
 * @csspart message - What is shown in place of a picture that cannot be drawn, as `message error`.
 *
 * @cssprop --pastimes-max-width - How wide the diagram is, unless the page gives it a `width`.
 */
export abstract class DiagramElement extends GuestElement {
  /** @internal */
  static override styles: CSSResultGroup = [themeStyles, diagramStyles];

  /** The game's layout text, shown as a player would see it. A fragment or a finished position is fine. */
  @property() layout: string | null = null;
  /** Cells (`1,2 1,4`: the row, then the column) or cards (`QH 7C`) to ring. */
  @property() highlight: string | null = null;
  /** Up to four characters on each: `1,2=A 1,4=B`. */
  @property() labels: string | null = null;
  /** A move to draw, such as `open 1,2`, `t1-t2` or `shoot -10`. */
  @property() move: string | null = null;
  /** Your own description for a screen reader, in place of the diagram's. */
  @property() alt: string | null = null;
  /** `auto` (default: the page's `color-scheme`), `light`, `dark` or `classic`. */
  @property() theme: string | null = null;
  /** With the loader: `lazy` (default) fetches the diagram when it nears the window or the page has loaded, and `eager` at once. */
  @property() loading: string | null = null;
  /** Strings that replace the built-in ones, by key. */
  @property({ attribute: false }) messages: Messages | null = null;

  readonly #draw: Draw;
  readonly #language = new Language(this, () => this.requestUpdate());
  #connection?: AbortController;
  #drawing!: Drawing | GameError;
  #theme: string | GameError = 'auto';
  #reported = '';

  /** @internal */
  constructor(draw: Draw) {
    super();
    this.#draw = draw;
  }

  /** @internal */
  override connectedCallback(): void {
    super.connectedCallback();
    const { signal } = (this.#connection = new AbortController());
    this.#language.watch(signal);
    // The rest of its sentence may not have been read yet.
    const lookAgain = (): unknown => this.#isInSentence && this.requestUpdate();
    this.ownerDocument.addEventListener('DOMContentLoaded', lookAgain, { signal });
  }

  /** @internal */
  override disconnectedCallback(): void {
    super.disconnectedCallback();
    this.#connection?.abort();
  }

  /** @internal */
  protected override willUpdate(): void {
    const { layout, highlight, labels, move, alt, theme } = this;
    this.#theme = orError(() => readSetting('theme', THEME, theme) ?? 'auto');
    this.#drawing = orError(() => {
      for (const [name, value] of Object.entries({ layout, move, alt })) checkUncut(name, value);
      if (!givenText(layout)) throw layoutError('A diagram needs a layout.');
      const text = { layout: String(layout), highlight, labels, move: givenText(move) };
      return this.#draw(text, this.#language.wording);
    });
  }

  /** @internal */
  protected override render(): TemplateResult {
    // HTML leaves `<mine-diagram />` open, so it takes in the rest of its sentence, which must read on.
    if (this.#isInSentence && !this.nextSibling && this.textContent.trim())
      adoptStyles(this, unclosedStyles);
    return html`${this.#renderPicture()}<slot></slot>`;
  }

  #renderPicture(): TemplateResult {
    const drawing = this.#drawing;
    if (drawing instanceof GameError) {
      return html`<span class="fault" part="message error" lang="en">${drawing.message}</span>`;
    }
    const alt = this.alt?.trim();
    return html`<div class="room ${this.#isInSentence ? 'inline' : ''}">
      <div
        class="frame still ${shownTheme(this.#theme instanceof GameError ? 'auto' : this.#theme)}"
        part="frame"
        role="img"
        lang=${alt ? nothing : this.#language.speech.tag}
        aria-label=${alt || drawing.description}
      >
        ${drawing.picture}
      </div>
    </div>`;
  }

  /** @internal */
  protected override updated(): void {
    const drawing = this.#drawing;
    if (drawing instanceof GameError) return this.#report(drawing);
    if (this.#theme instanceof GameError) this.#report(this.#theme);
    else this.#reported = '';
    const { width, inlineWidth, variables } = drawing;
    const { style } = this.renderRoot.querySelector<HTMLElement>('.room')!;
    for (const [name, value] of Object.entries({
      width,
      'inline-width': inlineWidth,
      ...variables,
    })) {
      style.setProperty(`--_${name}`, String(value));
    }
  }

  get #isInSentence(): boolean {
    const opening =
      this.parentElement?.localName === 'p' && !this.nextSibling ? this.firstChild : null;
    return [this.previousSibling, this.nextSibling, opening].some(
      (node) => node?.nodeType === Node.TEXT_NODE && /\S/.test(node.nodeValue!),
    );
  }

  #report(error: GameError): void {
    if (error.message !== this.#reported) this.warn(error);
    this.#reported = error.message;
  }
}
