import { html, nothing, type TemplateResult } from 'lit';
import type { GameTypes } from '../../engine/rules.js';
import { givenText } from '../../engine/text.js';
import type { GameController } from '../game/controller.js';
import { handleShortcut, keepTyping } from './shortcuts.js';
import { endingOf } from '../shared/ending.js';
import { shownTheme } from '../shared/guest-element.js';
import type { Shape } from '../shared/descriptor.js';
import { gameName } from '../shared/outcome.js';
import { renderFooter } from './footer.js';
import { renderPanel } from './panel.js';
import { Shield } from './shield.js';
import { renderButton, renderToolbars } from './toolbar.js';

/** The room that an error takes when the settings do not say how large a board would be. */
const PLAIN_SHAPE: Shape = { width: 480, ratio: 2 };

/**
 * Draws all that surrounds a board, and keeps the focus from being lost in it. Text that changes is
 * bound as `textContent`: a page translator swaps text nodes, and Lit would write to the old ones.
 */
export class Frame<T extends GameTypes> {
  readonly #controller: GameController<T>;
  readonly #shield = new Shield();
  readonly #states?: CustomStateSet;
  #shaped?: T['settings'] | null;
  #isSized = false;
  #focused: Element | null = null;

  constructor(controller: GameController<T>) {
    this.#controller = controller;
    // Older browsers lack `:state()`, or take only names that start with dashes.
    if (globalThis.CSS?.supports('selector(:state(won))')) {
      this.#states = controller.host.attachInternals().states;
    }
  }

  /** Call this before an update. */
  noteFocus(): void {
    this.#focused = this.#controller.host.shadowRoot!.activeElement;
  }

  render(): TemplateResult {
    const controller = this.#controller;
    const { session, setup, view, features, sheet } = controller;
    const { name, game } = session.phase;
    const { tag, direction } = controller.language.speech;
    const { slot: ending, text: authorsText } = endingOf(controller);
    const { status } = controller.snapshot;
    const [above, below] = renderToolbars(controller);
    return html`<div class="room">
        <div
          class="frame ${shownTheme(setup.options.theme)} ${controller.animated ? '' : 'still'} ${sheet ? 'has-sheet' : ''}"
          part="frame"
          lang=${tag}
          dir=${direction}
          role="group"
          aria-label=${gameName(controller)}
          @keydown=${(event: KeyboardEvent) => handleShortcut(controller, event)}
          @keypress=${keepTyping}
          @keyup=${keepTyping}
          @click=${this.#shield}
        >
          <div class="sides">
            ${this.#renderHead()} ${above}
            <div
              class="stage ${status === 'error' ? name : ''}"
              ?inert=${Boolean(sheet)}
              aria-busy=${name === 'waiting'}
              @click=${() => features.replay.value?.focus()}
            >
              <div class="play ${name === 'paused' ? 'hidden' : ''}">${game && view.render()}</div>
              ${renderPanel(controller)} ${features.card.value?.render('stage')}
            </div>
            ${below} ${renderFooter(controller)}
          </div>
          ${sheet?.render(
            () => controller.press('menu'),
            controller.wayBack,
            (button) => renderButton(controller, button),
          )}
          <div class="unseen" role="status" .textContent=${controller.narrator.spoken}></div>
        </div>
      </div>
      ${authorsText && html`<p class="outcome" part="text ${status}" .textContent=${authorsText}></p>`}
      <slot name="won" ?hidden=${ending !== 'won'}></slot>
      <slot name="lost" ?hidden=${ending !== 'lost'}></slot>
      <slot name="fallback" hidden></slot>
      <slot></slot>`;
  }

  /** Call this after an update. */
  drawn(): void {
    const { session, view, host } = this.#controller;
    const { status } = this.#controller.snapshot;
    if (!this.#states?.has(status)) {
      this.#states?.clear();
      this.#states?.add(status);
    }
    // Until the first game has come, the room that the page has kept is the better guess.
    if (status === 'loading' && !this.#isSized) this.#states?.add('unsized');
    else this.#isSized = true;
    this.#applyShape();
    if (session.phase.game) view.drawn();
    this.#shield.drawn(host.renderRoot);
    this.#rescueFocus();
  }

  focusMenu(): void {
    this.#controller.host.renderRoot.querySelector<HTMLElement>('.menu button')?.focus();
  }

  /** The heading and the date have their room from the first, so that the page does not shift when the game comes. */
  #renderHead(): unknown {
    const { setup, features, sheet } = this.#controller;
    const { heading, logo } = setup.authored;
    const hasMasthead = givenText(heading) ?? givenText(logo);
    const challenge = features.challenge.value?.render();
    if (!hasMasthead && !setup.isDaily && !challenge) return nothing;
    const titles = html`<div class="titles">
      ${hasMasthead ? html`<div class="masthead" part="masthead">${features.brand.value?.render()}</div>` : nothing}
      ${setup.isDaily ? html`<div class="dateline" part="date">${features.daily.value?.renderDateline()}</div>` : features.solution.value?.renderDateline()}
    </div>`;
    return html`<div class="head" ?inert=${Boolean(sheet)}>
      ${hasMasthead || setup.isDaily ? titles : nothing} ${challenge}
    </div>`;
  }

  /** A `style` attribute would break a strict content security policy; `setProperty` does not. */
  #applyShape(): void {
    const { session, descriptor, setup, host } = this.#controller;
    const hasFault = this.#controller.snapshot.status === 'error';
    const settings = session.phase.game?.origin.settings ?? (hasFault ? null : setup.plannedRules);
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
    const { host } = this.#controller;
    const focused = this.#focused;
    this.#focused = null;
    if (!focused || !host.isConnected) return;
    if (focused.isConnected && !focused.closest(':disabled, [inert], .hidden')) return;
    // A menu that has closed gives the focus back to its button.
    this.#controller.focus(focused.closest('.menu') ? '[part~=menu]' : undefined);
  }
}
