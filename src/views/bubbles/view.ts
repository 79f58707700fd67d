import { html, nothing, type TemplateResult } from 'lit';
import { guard } from 'lit/directives/guard.js';
import { colorAt, EMPTY } from '../../engine/bubbles/board.js';
import { fieldOf } from '../../engine/bubbles/geometry.js';
import type { BubbleEffect, BubbleTypes } from '../../engine/bubbles/position.js';
import { toolButton } from '../buttons.js';
import type { Transition, View } from '../view.js';
import { Aim } from './aim.js';
import { Animator } from './animation.js';
import { bubbleArt, sampleArt, STAR, starsArt } from './art.js';
import { renderDeck } from './deck.js';
import { renderGrid } from './grid.js';
import { renderGuides, type Course, type Guide } from './guide.js';
import { Keyboard } from './keyboard.js';
import { bubblesMessages } from './messages.js';
import { Pointer } from './pointer.js';
import {
  isLastMiss,
  isPlacing,
  type BubbleScene,
  type BubbleSurface,
  type Scenery,
} from './scene.js';
import {
  describeMarks,
  describeMove,
  describeStanding,
  describeWayOn,
  together,
} from './speech.js';
import { renderSpokenButtons } from './spoken-buttons.js';

const MAP_ICON = 'M9 4 3 6v14l6-2 6 2 6-2V4l-6 2zv14m6-12v14';

function guideOf(scene: BubbleScene, aim: Aim): Guide {
  const chosen = isPlacing(scene) ? 'cursor' : scene.options.guide;
  const style = scene.playable ? chosen : 'off';
  return {
    style,
    color: scene.position.current,
    path: style === 'short' || style === 'full' ? scene.trace(aim.angle).path : null,
    cell: style === 'cursor' || style === 'full' ? aim.cell(scene) : null,
  };
}

function markedCourse(scene: BubbleScene): Course {
  const { angle = null, cell = null } = scene.marks ?? {};
  return { path: angle === null ? null : scene.trace(angle).path, cell };
}

function renderPrize({ rating }: BubbleScene): TemplateResult {
  return rating
    ? html`<div class="prize">${starsArt(rating.stars)}</div>`
    : html`<div class="medal">${bubbleArt(STAR)}</div>`;
}

function renderHeld(scene: BubbleScene, aim: Aim): TemplateResult {
  const { board, current } = scene.position;
  const isFree = colorAt(board, aim.cell(scene)) === EMPTY;
  return html`<div class="held ${isFree ? '' : 'aside'}">${bubbleArt(current)}</div>`;
}

export class BubbleView implements View<BubbleTypes, BubbleScene> {
  readonly letters = ['l', 's'];
  readonly #surface: BubbleSurface;
  readonly #aim = new Aim();
  readonly #pointer: Pointer;
  readonly #keyboard: Keyboard;
  readonly #animator: Animator;
  readonly #fetchScenery: () => Promise<Scenery>;
  #scenery?: Scenery;
  #scene!: BubbleScene;
  /** The marks that the aim last turned to. */
  #followed: BubbleScene['marks'] = null;
  /** What to play back once the position is drawn. A deal has no effects. */
  #due: readonly BubbleEffect[] | null = null;
  /** How to go on. It waits for the update, so as to be spoken after the result. */
  #wayOn = '';
  /** Whether a new game is just being announced, which a greeting would cut short. */
  #isIntroduced = false;
  /** Whether the player has pointed at the board or played. Until then, nothing is made ready for a shot. */
  #isApproached = false;

  /** The first land is part of the styles. The others are fetched when the player comes to one. */
  constructor(surface: BubbleSurface, fetchScenery: () => Promise<Scenery>) {
    const scene = (): BubbleScene => this.#scene;
    this.#surface = surface;
    this.#fetchScenery = fetchScenery;
    this.#pointer = new Pointer(surface, scene, this.#aim);
    this.#keyboard = new Keyboard(surface, scene, this.#aim);
    this.#animator = new Animator(surface);
  }

  show(scene: BubbleScene, { kind, effects }: Transition<BubbleTypes>): void {
    this.#scene = scene;
    this.#keyboard.rewind();
    this.#due = effects.length || kind === 'deal' ? effects : null;
    if (kind === 'deal') this.#aim.reset(scene);
    if (effects[0]?.kind === 'fly') this.#aim.followShot(effects[0].path);
    this.#isApproached ||= effects.length > 0;
    if (effects.length) this.#animator.hurry();
    else this.#animator.stop();
  }

  narrate({ kind, effects }: Transition<BubbleTypes>): string {
    const scene = this.#scene;
    if (kind !== 'deal') {
      this.#wayOn = describeWayOn(scene);
      return describeMove(scene, effects);
    }
    // A game that is dealt while the reader is elsewhere on the page keeps quiet.
    this.#isIntroduced = Boolean(this.#surface.find(':focus'));
    return this.#isIntroduced ? describeStanding(scene) : '';
  }

  update(scene: BubbleScene): void {
    const { marks } = scene;
    this.#scene = scene;
    if (marks && marks !== this.#followed) this.#aim.followMarks(marks);
    this.#followed = marks;
    if (this.#wayOn) this.#surface.say(this.#wayOn);
    this.#wayOn = '';
  }

  render(): TemplateResult {
    const scene = this.#scene;
    const { position, options, playable, wording, authorMarks } = scene;
    const text = wording(bubblesMessages);
    const places = isPlacing(scene);
    const swaps = scene.settings.swap === 'on';
    const name = text(swaps ? 'bubbles.board' : 'bubbles.boardNoSwap');
    const land = this.#scenery && scene.land !== 'meadow' ? scene.land : null;
    const aim = this.#aim;
    const pointer = this.#pointer;
    const isHolding = places && aim.point && playable;
    return html`<div
        class="bubbles ${this.#looks()} ${land ? `land ${land}` : ''}"
        part="board"
        role="application"
        tabindex="0"
        aria-label=${together(name, describeMarks(text, position.board, authorMarks))}
        @focus=${this.#greet}
        @pointerenter=${this.#approach}
        @keydown=${this.#keyboard}
        @pointerdown=${pointer}
        @pointermove=${pointer}
        @pointerup=${pointer}
        @pointerleave=${pointer}
        @click=${pointer}
        @contextmenu=${pointer}
        @touchstart=${pointer.touches}
        @touchmove=${pointer.touches}
        @touchend=${pointer.touches}
      >
        <div class="field" aria-hidden="true">
          ${guard([land], () => land && this.#scenery!(land))}
          <div class="danger-line" part="danger-line"></div>
          <div class="rack">
            <div class="ceiling" part="ceiling ${isLastMiss(scene) ? 'warning' : ''}"></div>
            <div class="rows">
              ${renderGrid(position.board, authorMarks, options.groups === 'on')}
            </div>
          </div>
          ${renderGuides(position.board, guideOf(scene, aim), markedCourse(scene))}
          ${position.outcome === 'won' ? renderPrize(scene) : nothing}
          ${renderDeck(scene, aim.angle)}
          <canvas width="0">${this.#isApproached ? guard([], sampleArt) : nothing}</canvas>
          ${isHolding ? renderHeld(scene, aim) : nothing}
        </div>
      </div>
      ${guard([wording, places, swaps], () => renderSpokenButtons(text, places, swaps, this.#keyboard))}`;
  }

  renderTools(): unknown {
    const { offersMap, wording } = this.#scene;
    if (!offersMap) return nothing;
    const label = wording(bubblesMessages)('bubbles.map');
    return toolButton({ name: 'map', label, path: MAP_ICON, press: this.#surface.openMap });
  }

  drawn(): void {
    const { position, animated, land } = this.#scene;
    const { point } = this.#aim;
    const surface = this.#surface;
    surface.find('.ceiling')?.style.setProperty('--_drop', `${fieldOf(position.board).ceiling}`);
    if (point) {
      // The held bubble's box is one diameter wide and high.
      surface.find('.held')?.style.setProperty('translate', `${point.x * 100}% ${point.y * 100}%`);
    }
    if (animated) {
      if (this.#isApproached) this.#animator.prepare(position);
      if (this.#due) this.#animator.play(this.#scene, this.#due);
    } else {
      this.#animator.stop();
    }
    if (this.#due && land !== 'meadow' && !this.#scenery) void this.#loadScenery();
    this.#due = null;
    // The frame hands the focus on as soon as this returns.
    if (this.#isIntroduced) queueMicrotask(() => (this.#isIntroduced = false));
  }

  focus(): void {
    this.#surface.find('.bubbles')?.focus({ preventScroll: true });
  }

  stop(): void {
    this.#pointer.stop();
    this.#animator.stop();
  }

  async #loadScenery(): Promise<void> {
    // The first land serves just as well, so a failure is not reported. The next move tries again.
    this.#scenery = await this.#fetchScenery().catch(() => this.#scenery);
    this.#surface.redraw();
  }

  readonly #approach = (): void => {
    if (!this.#isApproached) this.#surface.redraw();
    this.#isApproached = true;
  };

  readonly #greet = (): void => {
    this.#approach();
    if (this.#scene.playable && !this.#isIntroduced)
      this.#surface.say(describeStanding(this.#scene));
  };

  /** The classes that tell the styles how the game stands. */
  #looks(): string {
    const scene = this.#scene;
    const { turns, outcome } = scene.position;
    const looks = [
      isPlacing(scene) && 'placing',
      this.#aim.point && 'pointing',
      scene.playable && (turns ? 'playable' : 'playable fresh'),
      this.#pointer.cancelling && 'cancelling',
      outcome && (outcome === 'won' ? 'cleared' : 'beaten'),
      isLastMiss(scene) && 'warning',
    ];
    return looks.filter(Boolean).join(' ');
  }
}
