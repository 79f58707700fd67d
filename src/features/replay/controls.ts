import { html, nothing, svg, type TemplateResult } from 'lit';
import { live } from 'lit/directives/live.js';
import type { GameError } from '../../engine/errors.js';
import type { GameTypes } from '../../engine/rules.js';
import { readNotes, type Notes } from './notes.js';
import { Playback, SPEEDS } from './playback.js';
import type { Notice } from '../../session/phase.js';
import { textButton, toolButton } from '../../views/buttons.js';
import { ICONS } from '../../views/icons.js';
import { claim, plainKey } from '../../views/keys.js';
import type { Context, Feature } from '../../elements/shared/context.js';
import { adoptStyles } from '../../elements/shared/styles.js';
import { frameMessages } from '../../elements/shared/messages.js';
import { replayMessages } from './messages.js';
import { replayStyles } from './styles.js';

/** What stands below the board of a replay: the author's note, a slider and buttons. */
export class ReplayControls<T extends GameTypes> implements Feature<T> {
  readonly #context: Context<T>;
  readonly #playback: Playback<T>;
  #notes: Notes = new Map();
  /** What the notes were read from. */
  #read?: { given: unknown; length: number };

  constructor(context: Context<T>) {
    this.#context = context;
    this.#playback = new Playback(context.session, context.time, (move) => this.#notes.get(move));
  }

  connect(signal: AbortSignal): void {
    signal.addEventListener('abort', () => this.#playback.stop());
  }

  setPaused(isPaused: boolean): void {
    if (isPaused) this.#playback.stop();
    else this.#playback.run();
    this.#context.host.requestUpdate();
  }

  /** After a click on the board, the arrow keys should step. Tab still leads in to read it. */
  focus(): void {
    const slider = this.#context.host.renderRoot.querySelector<HTMLElement>('.replay input');
    slider?.focus({ preventScroll: true });
  }

  accompany(notice: Notice<T>): void {
    this.#playback.hear(notice);
    if (notice.type === 'sought')
      this.#context.narrator.say(this.#notes.get(notice.game.cursor) ?? '');
  }

  /** Follows `notes`. A fault in them shows where the first note would. */
  update(): void {
    const context = this.#context;
    const { phase } = context.session;
    if (phase.name !== 'replay') return;
    adoptStyles(context.host, replayStyles);
    const [given, { length }] = [context.setup.authored.notes, phase];
    if (this.#read?.length === length && this.#read.given === given) return;
    this.#read = { given, length };
    try {
      this.#notes = readNotes(given, length);
    } catch (error) {
      this.#notes = new Map([[phase.game.cursor, (error as GameError).message]]);
      context.warn(error as GameError);
    }
  }

  renderFooter(isCovered: boolean): TemplateResult | undefined {
    const { session, language } = this.#context;
    const { phase } = session;
    if (phase.name !== 'replay') return undefined;
    const { cursor, outcome } = phase.game;
    const { length } = phase;
    const text = language.wording(replayMessages);
    const { isRunning } = this.#playback;
    const position = text('replay.position', { move: cursor, moves: length });
    const step = (name: 'back' | 'forward', to: number): TemplateResult =>
      toolButton({
        name,
        label: text(`replay.${name}`),
        path: ICONS[name],
        disabled: to < 0 || to > length,
        press: () => session.seek(to),
      });
    return html`<div
      class="replay"
      part="replay"
      ?inert=${isCovered}
      @keydown=${(event: KeyboardEvent) => this.#keyDown(event, cursor, length)}
    >
      ${this.#renderNotes(cursor)}
      <div class="track">
        <input
          type="range"
          max=${length}
          .value=${live(String(cursor))}
          aria-label=${position}
          @input=${(event: Event) => session.seek(+(event.target as HTMLInputElement).value)}
        />
        <svg aria-hidden="true">
          ${[...this.#notes.keys()].map((move) => svg`<circle r="3" cy="3" cx="${(100 * move) / (length || 1)}%" />`)}
        </svg>
      </div>
      <div class="transport">
        ${step('back', cursor - 1)}
        ${toolButton({
          name: 'play',
          label: isRunning ? language.wording(frameMessages)('pause') : text('replay.play'),
          path: isRunning ? ICONS.pause : ICONS.play,
          disabled: !length,
          press: () => this.setPaused(isRunning),
        })}
        ${step('forward', cursor + 1)} ${this.#renderSpeed()}
        <p .textContent=${position}></p>
        <span class=${outcome ? 'withheld' : ''}>
          ${textButton(text('replay.takeOver'), () => session.branch())}
        </span>
      </div>
    </div>`;
  }

  /** All notes lie on one another, so that the longest sets the height and the page never shifts. */
  #renderNotes(cursor: number): unknown {
    if (!this.#notes.size) return nothing;
    return html`<div class="notes">
      ${[...this.#notes].map(([move, note]) =>
        move === cursor
          ? html`<p part="note" dir="auto">${note}</p>`
          : html`<p class="withheld">${note}</p>`,
      )}
    </div>`;
  }

  #renderSpeed(): TemplateResult {
    const { language, host } = this.#context;
    const text = language.wording(replayMessages);
    const change = ({ target }: Event): void => {
      this.#playback.setSpeed(SPEEDS[(target as HTMLSelectElement).selectedIndex]);
      host.requestUpdate();
    };
    const { speed: chosen } = this.#playback;
    const label = (speed: typeof chosen): string =>
      speed === 'real' ? text('replay.realTime') : `${speed === 0.5 ? '½' : speed}×`;
    // The list lies unseen over its own short label, which a phone has room for.
    return html`<label class="speed">
      <span aria-hidden="true" .textContent=${chosen === 'real' ? '1:1' : label(chosen)}></span>
      <select aria-label=${text('replay.speed')} title=${text('replay.speed')} @change=${change}>
        ${SPEEDS.map((speed) => html`<option .selected=${speed === chosen}>${label(speed)}</option>`)}
      </select>
    </label>`;
  }

  /** The slider and the list take these keys by themselves. */
  #keyDown(event: KeyboardEvent, cursor: number, length: number): void {
    const moves = { arrowleft: cursor - 1, arrowright: cursor + 1, home: 0, end: length };
    const key = plainKey(event) as keyof typeof moves;
    if (!Object.hasOwn(moves, key) || !(event.target as Element).matches('button')) return;
    claim(event);
    void this.#context.session.seek(moves[key]);
  }
}
