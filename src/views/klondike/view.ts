import { html, nothing, type TemplateResult } from 'lit';
import { isEmpty, type PileName } from '../../engine/klondike/table.js';
import type { KlondikeTypes } from '../../engine/klondike/types.js';
import { textButton } from '../buttons.js';
import type { Surface, Transition, View } from '../view.js';
import type * as Animations from './animations.js';
import { Cursor } from './cursor.js';
import { FaceCache } from './face-cache.js';
import { Finish } from './finish.js';
import { Hand } from './hand.js';
import { Keyboard } from './keyboard.js';
import { lessonPile, renderLesson, suitsLesson } from './lesson.js';
import { spotOf, tableElement } from './lookup.js';
import { klondikeMessages } from './messages.js';
import { renderPiles, type PileLook } from './piles.js';
import { Pointer } from './pointer.js';
import { openCount, type Context, type HintSpot, type KlondikeScene } from './scene.js';
import { describeEffect, describeOutlook, describePiles } from './speech.js';
import { spotId, type Spot } from './spots.js';

/** Puts the parts of the table together, and passes input and changes of position on to them. */
export class KlondikeView implements View<KlondikeTypes, KlondikeScene>, Context {
  readonly letters = ['a', 'd', 'f', 'r'];
  /** Set by `show` and `update`, one of which comes before anything is drawn. */
  scene!: KlondikeScene;
  flights?: Animations.Flights;

  readonly #faces = new FaceCache();
  readonly #hand = new Hand(this);
  readonly #finish = new Finish(this);
  readonly #cursor = new Cursor(this);
  readonly #pointer = new Pointer(this, this.#hand);
  readonly #keyboard = new Keyboard(this, {
    cursor: this.#cursor,
    hand: this.#hand,
    finish: this.#finish,
    pointer: this.#pointer,
  });
  readonly #fetchAnimations: () => Promise<typeof Animations>;
  #motion?: Animations.Motion;
  #cascade?: Animations.Cascade;
  #mayFetch = true;
  /** The scene before the last change, unless that was a deal. */
  #before?: KlondikeScene;
  #demonstrated: HintSpot | null = null;
  #hasPlayed = false;

  constructor(
    readonly surface: Surface<KlondikeTypes>,
    fetchAnimations: () => Promise<typeof Animations>,
  ) {
    this.#fetchAnimations = fetchAnimations;
  }

  show(scene: KlondikeScene, { kind, effects, isAutomatic }: Transition<KlondikeTypes>): void {
    this.#before = kind === 'deal' ? undefined : this.scene;
    this.scene = scene;
    this.#mayFetch = true;
    if (kind === 'play' && !this.#hasPlayed) {
      this.#hasPlayed = true;
      this.#faces.prepare(scene.settings.decks);
    }
    this.#pointer.cancel();
    this.#hand.follow(isAutomatic);
    this.#cascade?.stop();
    this.#motion?.expect(kind === 'deal' || kind === 'restart');
    if (!isAutomatic) this.#finish.follow();
    if (scene.isWon && effects.length) this.#cascade?.start();
  }

  narrate({ kind, effects, isAutomatic, before }: Transition<KlondikeTypes>): string {
    const { scene } = this;
    const { moves, piles } = scene.position;
    // An automatic finish is far quicker than speech, and its result is announced.
    if (kind === 'deal' || this.#finish.running) return '';
    const isEnding = this.#before?.finish.length && isEmpty(piles.stock) && isEmpty(piles.w);
    if (isAutomatic && isEnding) return '';
    const sentences = effects.map((effect) => describeEffect(scene, effect));
    // A step back has no effects, so the piles that it changed are read.
    if (kind !== 'restart' && before?.moves === moves + 1)
      sentences.push(describePiles(scene, before));
    return [...sentences, describeOutlook(scene, this.#before)].join(' ').trim();
  }

  update(scene: KlondikeScene): void {
    this.scene = scene;
    if (!scene.playable) this.#pointer.cancel();
  }

  render(): TemplateResult {
    const { position, settings, options, wording, playable, authorMarks } = this.scene;
    const text = wording(klondikeMessages);
    const pointer = this.#pointer;
    const finish = this.#finish;
    const cursor = this.#cursor.spot;
    const isTeaching = !this.#hasPlayed && !finish.offered && suitsLesson(this.scene);
    const taught = isTeaching && !this.scene.hint ? lessonPile(this.scene) : null;
    const flags = {
      playable,
      keyed: this.#keyboard.isInUse,
      cascade: this.#cascade?.running,
      finishable: finish.offered,
    };
    const classes = Object.entries(flags).flatMap(([name, isOn]) => (isOn ? name : []));
    const finishLabel = finish.running ? 'klondike.stop' : 'klondike.finish';
    return html`<div
      class="felt"
      part="board"
      @pointerdown=${pointer.keep}
      @pointermove=${pointer.keep}
      @pointerup=${pointer.keep}
      @mousedown=${pointer.keep}
      @mousemove=${pointer.keep}
      @mouseup=${pointer.keep}
      @touchstart=${pointer.keep}
      @touchmove=${pointer.keep}
      @touchend=${pointer.keep}
    >
      <div
        class="table decks-${settings.decks} stock-${options.stock} back-${options.back} ${classes.join(' ')}"
        role="application"
        tabindex="0"
        aria-label=${text('klondike.table')}
        aria-activedescendant=${spotId(position, cursor)}
        @keydown=${(event: KeyboardEvent) => this.#keyboard.press(event)}
        @pointerdown=${(event: PointerEvent) => this.#press(event)}
        @pointermove=${(event: PointerEvent) => pointer.move(event)}
        @pointerup=${(event: PointerEvent) => pointer.release(event)}
        @pointercancel=${(event: PointerEvent) => pointer.lose(event)}
        @lostpointercapture=${(event: PointerEvent) => pointer.lose(event)}
        @touchmove=${pointer.preventFling}
        @click=${(event: MouseEvent) => pointer.click(event)}
        @contextmenu=${(event: PointerEvent) => this.#askMenu(event)}
      >
        ${renderPiles({ position, wording, authorMarks, faceOf: this.#faces.faceOf, lookOf: (pile) => this.#lookOf(pile, cursor, taught) })}
      </div>
      ${isTeaching ? renderLesson(this.scene) : nothing}
      ${finish.offered ? textButton(text(finishLabel), (click) => finish.click(click)) : nothing}
    </div>`;
  }

  pressShortcut(event: KeyboardEvent): void {
    this.#keyboard.press(event);
  }

  drawn(): void {
    const { hint } = this.scene;
    this.#motion?.drawn();
    if (hint?.goal && hint !== this.#demonstrated) this.flights?.demonstrate(hint, hint.goal);
    this.#demonstrated = hint;
    if (this.#mayFetch && !this.#motion) void this.#loadAnimations();
  }

  focus(): void {
    tableElement(this)?.focus({ preventScroll: true });
  }

  stop(): void {
    this.#pointer.cancel();
    this.#finish.stop();
    this.#cascade?.stop();
    this.#motion?.stop();
    this.flights?.landAll();
  }

  /** Cards jump to their places just as well, so a failure is not reported. The next move tries again. */
  async #loadAnimations(): Promise<void> {
    this.#mayFetch = false;
    const part = await this.#fetchAnimations().catch(() => null);
    if (!part) return;
    this.flights ??= new part.Flights(this);
    this.#motion ??= new part.Motion(this, this.flights);
    this.#cascade ??= new part.Cascade(this);
    this.surface.redraw();
  }

  #lookOf(pile: PileName, cursor: Spot, taught: PileName | null): PileLook {
    const { scene } = this;
    const countOf = (spot: Spot | null): number => (spot?.pile === pile ? spot.count : 0);
    return {
      open: openCount(scene, pile),
      held: countOf(this.#hand.held),
      hinted: countOf(scene.hint),
      focused: countOf(cursor),
      turning: scene.turns[pile],
      isTarget: this.#hand.transfers.some(({ to }) => to === pile),
      isGoal: scene.hint?.goal === pile,
      isTaught: taught === pile,
    };
  }

  /** A long press of a finger, the menu key and a right click with Shift are left to the browser. */
  #askMenu(event: PointerEvent): void {
    const isRightClick = event.button === 2 && event.pointerType !== 'touch' && !event.shiftKey;
    if (!isRightClick || !this.scene.playable) return;
    event.preventDefault();
    this.#finish.sweep();
  }

  /** A press takes the table over from the keyboard, and from whatever runs by itself. */
  #press(event: PointerEvent): void {
    this.#keyboard.isInUse = false;
    this.#cursor.spot = spotOf(event) ?? this.#cursor.spot;
    this.#finish.stop();
    this.#cascade?.stop();
    this.#pointer.press(event);
    this.surface.redraw();
  }
}
