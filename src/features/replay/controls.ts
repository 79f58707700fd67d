import { html, nothing, svg, type TemplateResult } from 'lit';
import { live } from 'lit/directives/live.js';
import type { Commentary, Context, Feature, Remark } from '../../elements/shared/context.js';
import { frameMessages } from '../../elements/shared/messages.js';
import type { Action } from '../../elements/shared/narrator.js';
import { adoptStyles } from '../../elements/shared/styles.js';
import type { GameTypes } from '../../engine/rules.js';
import { givenText } from '../../engine/text.js';
import type { Text } from '../../locales/wording.js';
import { rearmost, type Notice, type Phase } from '../../session/phase.js';
import { textButton, toolButton } from '../../views/buttons.js';
import { ICONS } from '../../views/icons.js';
import { claim, plainKey } from '../../views/keys.js';
import { Annotations } from './annotations.js';
import { replayMessages } from './messages.js';
import { Playback, SPEEDS } from './playback.js';
import { replayStyles } from './styles.js';
import type { Variation } from './variations.js';

type Replay<T extends GameTypes> = Phase<T> & { name: 'replay' };

const JUMP_ICONS = { back: 'M7 6v12m10-12-6 6 6 6', forward: 'M17 6v12M7 6l6 6-6 6' };
/** Room is kept for the longest remarks, so that the page never shifts. */
const MOST_WITHHELD = 30;

/** What stands below the board of a replay: what is said at this move, a slider and buttons. */
export class ReplayControls<T extends GameTypes> implements Feature<T> {
  readonly #context: Context<T>;
  readonly #playback: Playback<T>;
  #annotations?: Annotations<T>;
  /** The side line that was last entered. */
  #variation?: Variation<T>;
  /** The move of the author's replay at which the reader began to play. */
  #takenOverAt = 0;

  constructor(context: Context<T>) {
    this.#context = context;
    const noteAt = (move: number): string | undefined => this.#commentary.remarks.get(move)?.text;
    this.#playback = new Playback(context.session, context.time, noteAt);
  }

  /** Leads from a game that the reader has taken over back to the author's replay, at the move where they left it. */
  get wayBack(): Action | undefined {
    const { session, setup, series } = this.#context;
    if (session.phase.name !== 'live' || !givenText(setup.authored.replay)) return undefined;
    const run = (): void => {
      series.reopen();
      void session.seek(this.#takenOverAt);
    };
    return { label: this.#text('menu.watch'), run };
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

  afterShow(notice: Notice<T>): void {
    this.#playback.onNotice(notice);
    const { session, narrator } = this.#context;
    const { phase } = session;
    if (notice.type !== 'sought' || phase.name !== 'replay') return;
    const { cursor } = phase.game;
    const count = this.#sideLines(phase, cursor).length;
    narrator.say(this.#commentary.remarks.get(cursor)?.text ?? '');
    if (count) narrator.say(this.#text('replay.sideLines', { count }));
  }

  update(): void {
    const context = this.#context;
    const { notes, variations } = context.setup.authored;
    if (context.session.phase.name === 'replay') adoptStyles(context.host, replayStyles);
    const main = rearmost(context.session.phase);
    if (main.name === 'replay' && !this.#annotations?.isReadFrom(main.game, notes, variations))
      this.#annotations = new Annotations(context, main.game, main.length);
  }

  /** A replay that is in front of something can be closed. Any other can be reviewed. */
  renderTools(): unknown {
    const context = this.#context;
    const { session, setup, language } = context;
    const { phase } = session;
    if (phase.name !== 'replay' || phase.fork !== undefined) return nothing;
    if (phase.behind) {
      const [label, press] = [this.#text('close'), () => session.leaveLine()];
      return toolButton({ name: 'close', label, path: ICONS.close, press });
    }
    if (!setup.controls.has('hint') || context.descriptor.lacksReview || context.commentary)
      return nothing;
    return toolButton({
      name: 'review',
      label: language.wording(frameMessages)('review'),
      path: ICONS.review,
      press: () => context.attempt(() => context.review(true)),
    });
  }

  render(isCovered: boolean): TemplateResult | undefined {
    const { session, language } = this.#context;
    const { phase } = session;
    if (phase.name !== 'replay') return undefined;
    const { cursor, outcome } = phase.game;
    const { length } = phase;
    const text = this.#text;
    const { isRunning } = this.#playback;
    const { remarks, hasJumps, isFinal } = this.#commentary;
    const marks = [...remarks].filter(([, { mark }]) => mark).sort(([a], [b]) => a - b);
    // A verdict stands before its move, and the counter names the same move as it does.
    const position =
      hasJumps && remarks.has(cursor) && cursor < length
        ? text('replay.before', { move: cursor + 1, moves: length })
        : text('replay.position', { move: cursor, moves: length });
    const step = (name: 'back' | 'forward', to: number): TemplateResult =>
      toolButton({
        name,
        label: text(`replay.${name}`),
        path: ICONS[name],
        disabled: to < 0 || to > length,
        press: () => session.seek(to),
      });
    const jump = (name: 'back' | 'forward', [to]: readonly [number?, unknown?] = []): unknown =>
      hasJumps
        ? toolButton({
            name: `${name}-mark`,
            label: text(`replay.${name}Mark`),
            path: JUMP_ICONS[name],
            disabled: to === undefined,
            press: () => session.seek(to!),
          })
        : nothing;
    return html`<div
      class="replay"
      part="replay"
      ?inert=${isCovered}
      @keydown=${(event: KeyboardEvent) => this.#keyDown(event, phase)}
    >
      ${this.#renderRemarks(phase, remarks)}
      <div class="track">
        <input
          type="range"
          max=${length}
          .value=${live(String(cursor))}
          aria-label=${position}
          @input=${(event: Event) => session.seek(+(event.target as HTMLInputElement).value)}
        />
        <svg aria-hidden="true">
          ${marks.map(([move, { mark }]) => svg`<circle part="tick tick-${mark}" r="3" cy="3" cx="${(100 * move) / (length || 1)}%" />`)}
        </svg>
      </div>
      <div class="transport">
        ${jump(
          'back',
          marks.findLast(([move]) => move < cursor),
        )}
        ${step('back', cursor - 1)}
        ${toolButton({
          name: 'play',
          label: isRunning ? language.wording(frameMessages)('pause') : text('replay.play'),
          path: isRunning ? ICONS.pause : ICONS.play,
          disabled: !length,
          press: () => this.setPaused(isRunning),
        })}
        ${step('forward', cursor + 1)}
        ${jump(
          'forward',
          marks.find(([move]) => move > cursor),
        )}
        ${hasJumps ? nothing : this.#renderSpeed()}
        <p .textContent=${position}></p>
        <span class=${outcome || isFinal ? 'withheld' : ''}>
          ${textButton(text('replay.takeOver'), () => this.#takeOver(phase))}
        </span>
      </div>
    </div>`;
  }

  get #text(): Text<typeof replayMessages> {
    return this.#context.language.wording(replayMessages);
  }

  /** A side line has its caption all along. The author's notes come before a solution's own. */
  get #commentary(): Commentary {
    const { session, commentary: own } = this.#context;
    const phase = session.phase as Replay<T>;
    if (phase.fork !== undefined) {
      const { fork, length } = phase;
      const action = { label: this.#text('replay.mainLine'), run: () => session.leaveLine() };
      const remark = { text: this.#variation!.caption || this.#text('replay.sideLine'), action };
      const moves = Array.from({ length: length - fork }, (_, step) => fork + step + 1);
      return { remarks: new Map(moves.map((move) => [move, remark])) };
    }
    if (phase.behind) return own ?? { remarks: new Map() };
    const remarks = new Map(own?.remarks);
    for (const [move, remark] of this.#annotations?.remarks ?? [])
      remarks.set(move, { ...remark, text: remark.text || (remarks.get(move)?.text ?? '') });
    return { remarks, isFinal: own?.isFinal };
  }

  #takeOver({ game, fork, behind }: Replay<T>): void {
    if (!behind || fork !== undefined) this.#takenOverAt = fork ?? game.cursor;
    void this.#context.session.branch();
  }

  #sideLines(phase: Replay<T>, move: number): Action[] {
    const here = phase.behind ? [] : (this.#annotations?.variations ?? []);
    return here
      .filter(({ fork }) => fork === move)
      .map((variation) => ({
        label: variation.caption || this.#text('replay.sideLine'),
        run: () => {
          this.#variation = variation;
          void this.#context.session.showLine(() => variation.line.copy(), move + 1, move);
        },
      }));
  }

  /** The remarks lie on one another, so that the longest sets the height. */
  #renderRemarks(phase: Replay<T>, remarks: Commentary['remarks']): unknown {
    const { cursor } = phase.game;
    const render = (move: number, remark: Remark | undefined, isShown: boolean): unknown => {
      if (!remark) return nothing;
      const actions = remark.action ? [remark.action] : this.#sideLines(phase, move);
      return html`<div class=${isShown ? '' : 'withheld'}>
        <p part=${isShown ? 'note' : nothing} dir="auto" .textContent=${remark.text}></p>
        ${actions.map(({ label, run }) => textButton(label, run))}
      </div>`;
    };
    const longest = [...remarks]
      .sort(([, a], [, b]) => b.text.length - a.text.length)
      .filter(([, { mark }], rank) => rank < MOST_WITHHELD || mark === 'variation');
    if (!longest.length) return nothing;
    return html`<div class="notes">
      ${render(cursor, remarks.get(cursor), true)}
      ${longest.map(([move, remark]) => (move === cursor ? nothing : render(move, remark, false)))}
    </div>`;
  }

  #renderSpeed(): TemplateResult {
    const { host } = this.#context;
    const text = this.#text;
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

  /** Escape closes a review or a side line. The slider and the list take the other keys by themselves. */
  #keyDown(event: KeyboardEvent, { game: { cursor }, length, behind }: Replay<T>): void {
    const { session } = this.#context;
    const moves = { arrowleft: cursor - 1, arrowright: cursor + 1, home: 0, end: length };
    const key = plainKey(event) as keyof typeof moves;
    if (event.key === 'Escape' && behind) void session.leaveLine();
    else if (Object.hasOwn(moves, key) && (event.target as Element).matches('button'))
      void session.seek(moves[key]);
    else return;
    claim(event);
  }
}
