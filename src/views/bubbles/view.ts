import { html, nothing, type ReactiveController, type TemplateResult } from 'lit';
import { guard } from 'lit/directives/guard.js';
import { fieldOf } from '../../engine/bubbles/geometry.js';
import { shotsLeft, type BubbleEffect, type BubbleTypes } from '../../engine/bubbles/state.js';
import type { Advice } from '../../engine/rules.js';
import type { Board, BoardEvent, Counter, Shown } from '../../shell/board.js';
import { Aim, type BubbleStage } from './aim.js';
import { Animator } from './animation.js';
import { bubbleArt, sampleArt, STAR } from './art.js';
import { renderDeck } from './deck.js';
import { eventsOf } from './events.js';
import { renderGrid } from './grid.js';
import { renderGuide } from './guide.js';
import { Keyboard } from './keyboard.js';
import { Pointer } from './pointer.js';
import { tonesOf } from './sounds.js';
import { Speech } from './speech.js';
import { renderSpokenButtons } from './spoken-buttons.js';
import { flightTime } from './timing.js';

export class BubbleBoard implements Board<BubbleTypes>, ReactiveController {
  readonly #stage: BubbleStage;
  readonly #aim: Aim;
  readonly #speech: Speech;
  readonly #pointer: Pointer;
  readonly #keyboard: Keyboard;
  readonly #animator: Animator;
  #advice: Advice<BubbleTypes> | null = null;
  /** What to play back once the position is drawn. A deal has no effects. */
  #due: readonly BubbleEffect[] | null = null;

  constructor(stage: BubbleStage) {
    this.#stage = stage;
    this.#aim = new Aim(stage);
    this.#speech = new Speech(stage);
    this.#pointer = new Pointer(stage, this.#aim);
    this.#keyboard = new Keyboard(stage, this.#aim, this.#speech);
    this.#animator = new Animator(stage);
    stage.host.addController(this);
  }

  hostUpdate(): void {
    const { advice } = this.#stage;
    if (advice && advice !== this.#advice) this.#aim.followHint();
    this.#advice = advice;
  }

  hostUpdated(): void {
    const { state, animated } = this.#stage;
    const ceiling = this.#find('.ceiling');
    if (!ceiling) return;
    ceiling.style.setProperty('--_drop', `${fieldOf(state.board).ceiling}`);
    const { point } = this.#aim;
    // The held bubble's box is one diameter wide and high.
    if (point)
      this.#find('.held')?.style.setProperty('translate', `${point.x * 100}% ${point.y * 100}%`);
    if (this.#due && animated) this.#animator.play(this.#due);
    this.#due = null;
  }

  hostDisconnected(): void {
    this.#animator.stop();
  }

  show({ kind, effects }: Shown<BubbleTypes>): void {
    const stage = this.#stage;
    this.#keyboard.row = -1;
    this.#due = effects.length || kind === 'deal' ? effects : null;
    if (kind === 'deal') this.#aim.reset();
    if (effects[0]?.kind === 'fly') this.#aim.followShot(effects[0].path);
    if (effects.length) {
      this.#animator.hurry();
      const landing = stage.animated ? flightTime(effects) / 1000 : 0;
      stage.sound(effects.flatMap((effect) => tonesOf(effect, landing)));
    } else {
      this.#animator.stop();
    }
    if (kind !== 'deal') stage.say(this.#speech.move(effects));
  }

  focus(): void {
    this.#find('.bubbles')?.focus({ preventScroll: true });
  }

  counters(): Counter[] {
    const { state } = this.#stage;
    const left = shotsLeft(state);
    return [
      { label: 'score', value: state.score, isScore: true },
      left === null
        ? { label: 'bubbles.shots', value: state.turns, isScore: true }
        : { label: 'bubbles.shotsLeft', value: left },
    ];
  }

  explain(advice: Advice<BubbleTypes>): string {
    return this.#speech.hint(advice);
  }

  caption(): string {
    const stage = this.#stage;
    if (stage.state.turns) return this.#speech.warning();
    const gesture = matchMedia('(pointer: coarse)').matches ? 'Drag' : 'Click';
    return stage.text(`bubbles.howTo${this.#aim.places ? 'Place' : gesture}`);
  }

  summary(): string[] {
    const stage = this.#stage;
    return stage.offers('score')
      ? [stage.text('bubbles.points', { count: stage.state.score })]
      : [];
  }

  events(effects: readonly BubbleEffect[]): BoardEvent[] {
    return effects.flatMap(eventsOf);
  }

  render(): TemplateResult {
    const stage = this.#stage;
    const { state, options, playable } = stage;
    const { places, point } = this.#aim;
    const pointer = this.#pointer;
    const warning = this.#speech.warning() && 'warning';
    const looks = [
      places && 'placing',
      point && 'pointing',
      playable && (state.turns ? 'playable' : 'playable fresh'),
      pointer.cancelling && 'cancelling',
      state.outcome && (state.outcome === 'won' ? 'cleared' : 'beaten'),
      warning,
    ];
    return html`<div
        class="bubbles ${looks.filter(Boolean).join(' ')}"
        part="board"
        role="application"
        tabindex="0"
        aria-label="${stage.text('bubbles.board')}"
        @focus=${() => stage.playable && stage.say(this.#speech.situation())}
        @keydown=${this.#keyboard}
        @pointerdown=${pointer}
        @pointermove=${pointer}
        @pointerup=${pointer}
        @pointerleave=${pointer}
        @click=${pointer}
      >
        <div class="field" aria-hidden="true">
          <div class="danger-line" part="danger-line"></div>
          <div class="rack">
            <div class="ceiling" part="ceiling ${warning}"></div>
            <div class="rows">${renderGrid(state.board, options.groups === 'on')}</div>
          </div>
          ${renderGuide(stage, this.#aim)}
          ${state.outcome === 'won' ? html`<div class="medal">${bubbleArt(STAR)}</div>` : nothing}
          ${renderDeck(stage, this.#aim.angle)}
          <canvas width="0">${guard([], sampleArt)}</canvas>
          ${places && point && playable ? html`<div class="held">${bubbleArt(state.current)}</div>` : nothing}
        </div>
      </div>
      ${renderSpokenButtons(stage, this.#keyboard)}`;
  }

  #find(selector: string): HTMLElement | null {
    return this.#stage.host.renderRoot.querySelector(selector);
  }
}
