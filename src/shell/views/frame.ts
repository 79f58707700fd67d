import { html, nothing, type ReactiveController, type TemplateResult } from 'lit';
import type { GameTypes } from '../../engine/rules.js';
import type { Shape } from '../board.js';
import { handleShortcut } from '../shortcuts.js';
import type { Table } from '../table.js';
import { textButton } from './buttons.js';
import { renderFooter } from './footer.js';
import { Menu } from './menu.js';
import { renderToolbar } from './toolbar.js';

/** The room that an error takes when the settings do not say how large a board would be. */
const PLAIN_SHAPE: Shape = { width: 480, ratio: 2 };

/** Draws all that surrounds a board, and keeps the focus from being lost in it. */
export class Frame<T extends GameTypes> implements ReactiveController {
  readonly #table: Table<T>;
  readonly #menu: Menu<T>;
  readonly #states?: CustomStateSet;
  #shaped?: T['settings'] | null;
  #focused: Element | null = null;

  constructor(table: Table<T>) {
    this.#table = table;
    this.#menu = new Menu(table);
    // Older browsers lack `:state()`, or take only names that start with dashes.
    if (globalThis.CSS?.supports('selector(:state(won))')) {
      this.#states = table.host.attachInternals().states;
    }
    table.host.addController(this);
  }

  hostUpdate(): void {
    this.#focused = this.#table.host.shadowRoot!.activeElement;
  }

  hostUpdated(): void {
    const { status } = this.#table;
    if (!this.#states?.has(status)) {
      this.#states?.clear();
      this.#states?.add(status);
    }
    this.#applyShape();
    this.#rescueFocus();
  }

  render(): TemplateResult {
    const table = this.#table;
    const { status, game, menuOpen } = table;
    return html`<div class="room">
        <div
          class="frame ${table.theme} ${table.animated ? '' : 'still'}"
          part="frame"
          lang=${table.language.code}
          role="group"
          aria-label=${table.text(`${table.kind.prefix}.name`)}
          @keydown=${(event: KeyboardEvent) => handleShortcut(table, event)}
        >
          ${renderToolbar(table)}
          <div class="stage" ?inert=${menuOpen} aria-busy=${status === 'loading'}>
            <div class="play ${table.paused ? 'hidden' : ''}">${game && table.board.render()}</div>
            ${this.#renderPanel()}
          </div>
          ${renderFooter(table)} ${menuOpen ? this.#menu.render() : nothing}
          <div class="unseen" role="status">${table.narrator.spoken}</div>
        </div>
      </div>
      ${this.#renderOutcomeText()}
      <slot name="won" ?hidden=${status !== 'won'}></slot>
      <slot name="lost" ?hidden=${status !== 'lost'}></slot>
      <slot name="fallback" hidden></slot>
      <slot></slot>`;
  }

  #renderOutcomeText(): unknown {
    const { status, host } = this.#table;
    const text = status === 'won' ? host.wonText : status === 'lost' && host.lostText;
    return text ? html`<p class="outcome" part="text ${status}">${text}</p>` : nothing;
  }

  /** What stands in place of the board. */
  #renderPanel(): unknown {
    const table = this.#table;
    if (table.paused) {
      return html`<div class="panel" part="message paused">
        <b>${table.text('paused')}</b>
        ${textButton(table.text('resume'), () => table.press('pause'))}
      </div>`;
    }
    if (table.status !== 'error') return nothing;
    const { message, attribute } = table.dealer.error!;
    return html`<div class="panel error" part="message error" role="alert">
      <b>${table.text('error')}</b>
      <p lang="en">${message}</p>
      ${attribute === 'src' ? textButton(table.text('retry'), () => table.press('new')) : nothing}
    </div>`;
  }

  /** A `style` attribute would break a strict content security policy; `setProperty` does not. */
  #applyShape(): void {
    const { game, kind, setup, host, status } = this.#table;
    const settings = game?.origin.settings ?? (status === 'error' ? null : setup.plannedRules);
    if (settings === this.#shaped) return;
    this.#shaped = settings;
    const { style } = host.renderRoot.querySelector<HTMLElement>('.room')!;
    for (const [name, value] of Object.entries(settings ? kind.shape(settings) : PLAIN_SHAPE)) {
      style.setProperty(`--_${name}`, String(value));
    }
  }

  /** If the update removed, disabled or covered what had the focus, hands it to what is in front. */
  #rescueFocus(): void {
    const { host, game, board } = this.#table;
    const focused = this.#focused;
    this.#focused = null;
    if (!focused || !host.isConnected) return;
    if (focused.isConnected && !focused.closest(':disabled, [inert], .hidden')) return;
    const find = (selector: string): HTMLElement | null => host.renderRoot.querySelector(selector);
    const next =
      find('.menu button') ??
      find('.panel button, .replay button:enabled') ??
      (focused.closest('.menu') && find('[part~=menu]'));
    if (next) next.focus({ preventScroll: true });
    else if (game) board.focus();
  }
}
