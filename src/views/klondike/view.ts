import { html, nothing, type TemplateResult } from 'lit';
import type { KlondikeTypes } from '../../engine/klondike/index.js';
import type { LegalMove } from '../../engine/klondike/moves.js';
import { score } from '../../engine/klondike/scoring.js';
import { isStuck } from '../../engine/klondike/stuck.js';
import { isWon, redealsLeft } from '../../engine/klondike/table.js';
import type { Advice } from '../../engine/rules.js';
import type { Board, Counter, Shown } from '../../shell/board.js';
import { textButton } from '../../shell/views/buttons.js';
import { Cascade } from './cascade.js';
import { Cursor } from './cursor.js';
import { Finish } from './finish.js';
import { demonstrate } from './flights.js';
import { Hand } from './hand.js';
import { Motion } from './motion.js';
import { renderPiles, spotId } from './piles.js';
import { Pointer } from './pointer.js';
import { riffle, soundOf } from './sounds.js';
import { spotOf, tableElement, type KlondikeStage } from './spots.js';
import { Words } from './words.js';

/** Puts the parts of the table together, and passes input and changes of position on to them. */
export class KlondikeBoard implements Board<KlondikeTypes> {
  readonly #stage: KlondikeStage;
  readonly #words: Words;
  readonly #hand: Hand;
  readonly #pointer: Pointer;
  readonly #cursor: Cursor;
  readonly #finish: Finish;
  readonly #motion: Motion;
  readonly #cascade: Cascade;
  /** After a click, `:focus-visible` does not match in every browser once keys take over. */
  #usesKeys = false;
  #demonstrated: Advice<KlondikeTypes> | null = null;

  constructor(stage: KlondikeStage) {
    this.#stage = stage;
    this.#words = new Words(stage);
    this.#hand = new Hand(stage, this.#words);
    this.#pointer = new Pointer(stage, this.#hand);
    this.#cursor = new Cursor(stage);
    this.#finish = new Finish(stage);
    this.#motion = new Motion(stage);
    this.#cascade = new Cascade(stage);
    stage.host.addController({
      hostUpdate: () => stage.playable || this.#pointer.cancel(),
      hostUpdated: () => this.#demonstrateHint(),
      hostDisconnected: () => this.#pointer.cancel(),
    });
  }

  render(): TemplateResult {
    const stage = this.#stage;
    const { state, settings, options, playable } = stage;
    const words = this.#words;
    const pointer = this.#pointer;
    const finish = this.#finish;
    const cursor = this.#cursor.spot;
    const flags = { playable, keyed: this.#usesKeys, cascade: this.#cascade.running };
    const classes = Object.entries(flags).flatMap(([name, isOn]) => (isOn ? name : []));
    return html`<div class="felt" part="board">
      <div
        class="table decks-${settings.decks} stock-${options.stock} ${classes.join(' ')}"
        role="application"
        tabindex="0"
        aria-label=${words.text('table')}
        aria-activedescendant=${spotId(state, cursor)}
        @keydown=${(event: KeyboardEvent) => this.#keyDown(event)}
        @pointerdown=${(event: PointerEvent) => this.#press(event)}
        @pointermove=${(event: PointerEvent) => pointer.move(event)}
        @pointerup=${(event: PointerEvent) => pointer.release(event)}
        @pointercancel=${(event: PointerEvent) => pointer.lose(event)}
        @lostpointercapture=${(event: PointerEvent) => pointer.lose(event)}
        @click=${(event: MouseEvent) => pointer.click(event)}
      >
        ${renderPiles({ stage, words, cursor, hand: this.#hand })}
      </div>
      ${
        finish.offered && playable
          ? textButton(words.text(finish.running ? 'stop' : 'finish'), () => finish.toggle())
          : nothing
      }
    </div>`;
  }

  show({ kind, effects }: Shown<KlondikeTypes>): void {
    const stage = this.#stage;
    const finish = this.#finish;
    const wasOffered = finish.offered;
    const isDeal = kind === 'deal' || kind === 'restart';
    this.#pointer.cancel();
    this.#hand.hold(null);
    this.#cascade.stop();
    this.#motion.expect(isDeal);
    finish.follow();

    stage.sound(effects.length ? effects.flatMap(soundOf) : riffle(isDeal ? 12 : 1));
    if (!effects.length) return;
    // An automatic finish is far quicker than speech, and its result is announced.
    if (!finish.running) effects.forEach((effect) => this.#words.announce(effect));
    if (finish.offered && !wasOffered && stage.playable) this.#words.say('finishable');
    if (isWon(stage.state)) this.#cascade.start();
    else if (!finish.offered && isStuck(stage.state)) stage.tell(this.#words.text('stuck'));
  }

  focus(): void {
    tableElement(this.#stage)?.focus({ preventScroll: true });
  }

  counters(): Counter[] {
    const { state } = this.#stage;
    const counters = [
      { label: 'score', value: score(state) ?? NaN, isScore: true },
      { label: 'setting.redeals', value: redealsLeft(state) },
    ];
    return counters.filter(({ value }) => isFinite(value));
  }

  explain({ move, reason }: Advice<KlondikeTypes>): string {
    const words = this.#words;
    return words.text(reason, { hint: move ? words.instruction(move as LegalMove) : '' });
  }

  caption(): string {
    const { guarantee } = this.#stage.settings;
    return guarantee ? this.#words.text(guarantee === 'none' ? 'random' : guarantee) : '';
  }

  #demonstrateHint(): void {
    const { advice } = this.#stage;
    const move = advice?.move as LegalMove | undefined;
    if (advice !== this.#demonstrated && move?.kind === 'transfer') demonstrate(this.#stage, move);
    this.#demonstrated = advice;
  }

  #press(event: PointerEvent): void {
    this.#usesKeys = false;
    this.#cursor.spot = spotOf(event) ?? this.#cursor.spot;
    this.#finish.stop();
    this.#cascade.stop();
    this.#pointer.press(event);
  }

  #keyDown(event: KeyboardEvent): void {
    if (event.ctrlKey || event.metaKey || event.altKey) return;
    const spot = this.#cursor.after(event.key);
    const action = this.#actionFor(event.key.toLowerCase());
    if (!spot && !action) return;
    event.preventDefault();
    event.stopPropagation();
    this.#usesKeys = true;
    if (spot) this.#cursor.spot = spot;
    // A key that is held down would play one card after another.
    else if (!event.repeat) action!();
    this.#stage.host.requestUpdate();
  }

  #actionFor(key: string): (() => void) | undefined {
    const stage = this.#stage;
    const hand = this.#hand;
    const finish = this.#finish;
    if (key === 'r') return () => stage.say(this.#words.table());
    if (!stage.playable) return undefined;
    if (key === 'enter' || key === ' ') return () => hand.tap(this.#cursor.spot);
    if (key === 'd') return () => hand.tap({ pile: 'stock', count: 1 });
    if ((key === 'f' && finish.offered) || (key === 'escape' && finish.running))
      return () => finish.toggle();
    if (key !== 'escape' || !hand.held) return undefined;
    return () => {
      this.#pointer.cancel();
      hand.putBack();
    };
  }
}
