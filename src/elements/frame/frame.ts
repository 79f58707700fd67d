import { html, nothing, type TemplateResult } from 'lit';
import type { GameTypes } from '../../engine/rules.js';
import { statusIn } from '../../session/phase.js';
import type { Cabinet } from '../cabinet.js';
import { press } from '../controls.js';
import { shownTheme } from '../darkening.js';
import type { Shape } from '../descriptor.js';
import { gameName, outcomeText } from '../outcome.js';
import { handleShortcut } from '../shortcuts.js';
import { renderFooter, takeBackAction } from './footer.js';
import { renderPanel } from './panel.js';
import { Shield } from './shield.js';
import { Toolbar } from './toolbar.js';

/** The room that an error takes when the settings do not say how large a board would be. */
const PLAIN_SHAPE: Shape = { width: 480, ratio: 2 };

/**
 * Draws all that surrounds a board, and keeps the focus from being lost in it. Text that changes is
 * bound as `textContent`: a page translator swaps text nodes, and Lit would write to the old ones.
 */
export class Frame<T extends GameTypes> {
  readonly #cabinet: Cabinet<T>;
  readonly #toolbar: Toolbar<T>;
  readonly #shield = new Shield();
  readonly #states?: CustomStateSet;
  #shaped?: T['settings'] | null;
  #focused: Element | null = null;

  constructor(cabinet: Cabinet<T>) {
    this.#cabinet = cabinet;
    this.#toolbar = new Toolbar(cabinet);
    // Older browsers lack `:state()`, or take only names that start with dashes.
    if (globalThis.CSS?.supports('selector(:state(won))')) {
      this.#states = cabinet.host.attachInternals().states;
    }
  }

  /** Call this before an update. */
  noteFocus(): void {
    this.#focused = this.#cabinet.host.shadowRoot!.activeElement;
  }

  render(): TemplateResult {
    const cabinet = this.#cabinet;
    const { session, setup, presenter, extras, isMenuOpen } = cabinet;
    const { name, game } = session.phase;
    const status = statusIn(session.phase);
    const { tag, direction } = cabinet.language.speech;
    const authorsText = outcomeText(cabinet, status);
    return html`<div class="room">
        <div
          class="frame ${shownTheme(setup.options.theme)} ${cabinet.animated ? '' : 'still'}"
          part="frame"
          lang=${tag}
          dir=${direction}
          role="group"
          aria-label=${gameName(cabinet)}
          @keydown=${(event: KeyboardEvent) => handleShortcut(cabinet, event)}
          @click=${this.#shield}
        >
          <div class="sides">
            ${this.#renderDateline()} ${this.#toolbar.render()}
            <div
              class="stage ${name === 'failed' ? name : ''}"
              ?inert=${isMenuOpen}
              aria-busy=${name === 'waiting'}
              @click=${() => extras.replay.value?.focus()}
            >
              <div class="play ${name === 'paused' ? 'hidden' : ''}">
                ${game && presenter.view.render()}
              </div>
              ${renderPanel(cabinet)}
            </div>
            ${renderFooter(cabinet)}
          </div>
          ${isMenuOpen ? this.#renderMenu() : nothing}
          <div class="unseen" role="status" .textContent=${cabinet.narrator.spoken}></div>
        </div>
      </div>
      ${authorsText && html`<p class="outcome" part="text ${status}" .textContent=${authorsText}></p>`}
      <slot name="won" ?hidden=${status !== 'won'}></slot>
      <slot name="lost" ?hidden=${status !== 'lost'}></slot>
      <slot name="fallback" hidden></slot>
      <slot></slot>`;
  }

  /** Call this after an update. */
  drawn(): void {
    const { session, presenter, host } = this.#cabinet;
    const status = statusIn(session.phase);
    if (!this.#states?.has(status)) {
      this.#states?.clear();
      this.#states?.add(status);
    }
    this.#toolbar.drawn();
    this.#applyShape();
    if (session.phase.game) presenter.view.drawn();
    this.#shield.drawn(host.renderRoot);
    this.#rescueFocus();
  }

  /** It has its room from the first, so that the page does not shift when the game comes. */
  #renderDateline(): unknown {
    const { series, extras, isMenuOpen } = this.#cabinet;
    if (!series.isDaily) return nothing;
    return html`<div class="dateline" part="date" ?inert=${isMenuOpen}>
      ${extras.daily.value?.renderDateline()}
    </div>`;
  }

  #renderMenu(): TemplateResult {
    const cabinet = this.#cabinet;
    const close = (): void => press(cabinet, 'menu');
    if (cabinet.isMapOpen) return cabinet.extras.map.value!.render(close);
    return cabinet.extras.menu.value!.render({
      close,
      takeBack: takeBackAction(cabinet),
      saves: cabinet.extras.saves,
    });
  }

  /** A `style` attribute would break a strict content security policy; `setProperty` does not. */
  #applyShape(): void {
    const { session, descriptor, setup, host } = this.#cabinet;
    const { name, game } = session.phase;
    const settings = game?.origin.settings ?? (name === 'failed' ? null : setup.plannedRules);
    if (settings === this.#shaped) return;
    this.#shaped = settings;
    const shape = settings ? descriptor.shape(settings) : PLAIN_SHAPE;
    const { style } = host.renderRoot.querySelector<HTMLElement>('.room')!;
    for (const [name, value] of Object.entries({ narrow: shape.ratio, ...shape })) {
      style.setProperty(`--_${name}`, String(value));
    }
  }

  /** If the update removed, disabled or covered what had the focus, hands it to what is in front. */
  #rescueFocus(): void {
    const { host, session, presenter } = this.#cabinet;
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
    else if (session.phase.game) presenter.view.focus();
  }
}
