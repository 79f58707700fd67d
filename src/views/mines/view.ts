import { html, type TemplateResult } from 'lit';
import type { Mark } from '../../engine/marks.js';
import type { Cell } from '../../engine/mines/grid.js';
import type { MinesPosition, MinesTypes } from '../../engine/mines/position.js';
import type { Surface, Transition, View } from '../view.js';
import { Actions } from './actions.js';
import type { Aids } from './aids.js';
import { isWide } from './upright.js';
import { Backlog } from './backlog.js';
import { Cursor } from './cursor.js';
import { Finger } from './finger.js';
import { scrolls } from './gestures.js';
import { handleKey } from './keyboard.js';
import { Motion } from './motion.js';
import { Odds } from './odds.js';
import { Pointer } from './pointer.js';
import type { MinesScene } from './scene.js';
import type { Tile } from './tile.js';
import { Tiles } from './tiles.js';
import { renderFace, renderFlagSwitch } from './tools.js';

type FetchAids = () => Promise<(tiles: Tiles, sky: HTMLElement) => Aids>;

/** A change of more cells than this takes the browser over a frame to style. */
const VAST = 1000;

export function cellOfMark({ target }: Mark): Cell {
  const [row, column] = target.split(',').map(Number);
  return { row, column };
}

/** Whether much may change: by opening or covering cells, or by showing or hiding all the mines. */
function isVast({ view, opened, outcome }: MinesPosition, before: MinesPosition): boolean {
  const cells = view.length * view[0].length;
  return (outcome === before.outcome ? Math.abs(opened - before.opened) : cells) > VAST;
}

/** Whether the game has gone on by a step, which is played back, and has not jumped. */
const goesOn = ({ kind }: Transition<MinesTypes>): boolean =>
  kind === 'play' || kind === 'redo' || kind === 'end';

/** Puts the minefield's view together, and passes each scene on to its parts. */
export class MinesView implements View<MinesTypes, MinesScene> {
  readonly letters = ['a', 'f', 'j'];
  readonly #surface: Surface<MinesTypes>;
  readonly #tiles = new Tiles();
  readonly #cursor = new Cursor(
    this.#tiles,
    () => this.#surface.refresh(),
    () => this.#laidOut(),
  );
  readonly #odds = new Odds(this.#tiles);
  readonly #motion = new Motion();
  readonly #backlog = new Backlog();
  readonly #actions: Actions;
  readonly #pointer: Pointer;
  readonly #fetchAids: FetchAids;
  #aids?: Aids;
  #scene!: MinesScene;
  /** The tiles that the last transition changed. */
  #changed: Tile[] = [];
  #needsRevealing = false;

  constructor(surface: Surface<MinesTypes>, fetchAids: FetchAids) {
    this.#surface = surface;
    this.#fetchAids = fetchAids;
    this.#actions = new Actions(surface, this.#tiles, () => this.#scene);
    const finger = new Finger(this.#actions, this.#motion, () => this.#aids);
    this.#pointer = new Pointer(this.#tiles, this.#cursor, this.#actions, finger);
  }

  get isTurned(): boolean {
    return this.#tiles.wasTurned;
  }

  show(scene: MinesScene, transition: Transition<MinesTypes>): void {
    const { kind, effects, before } = transition;
    const { position, animated } = scene;
    const tiles = this.#tiles;
    const motion = this.#motion;
    this.#take(scene);
    this.#odds.stop();
    tiles.mark('authorMark', [], cellOfMark);
    if (!before) return this.#begin(position);
    if (isVast(position, before)) this.#backlog.postpone(tiles);
    if (!goesOn(transition)) {
      motion.stop();
      this.#changed = tiles.update(position);
      return;
    }

    // The click that lays the mines has no effects, being part of the start position.
    const [effect] = effects;
    const from = effect
      ? tiles.at(effect.type === 'open' ? effect.from : effect.cell)!
      : this.#cursor.tile;
    if (animated) motion.sendWave(from, position, before);
    this.#changed = tiles.update(position);
    if (animated) motion.play(this.#changed, from, position);
    // Follow a replay, which has no player to do the scrolling.
    if (kind === 'redo') this.#pointAt(from);
  }

  narrate(transition: Transition<MinesTypes>): string {
    const { kind, effects, before } = transition;
    if (!goesOn(transition) && kind !== 'undo') return '';
    return this.#tiles.speech.narrate(effects, this.#changed, this.#scene.position, before!);
  }

  update(scene: MinesScene): void {
    this.#take(scene);
    this.#odds.show(scene.odds);
    const tiles = this.#tiles;
    const last = scene.marks.at(-1);
    tiles.mark('authorMark', scene.authorMarks, cellOfMark);
    // The cursor goes to the last mark of a hint, so that one key acts on it.
    if (tiles.mark('hintMark', scene.marks, ({ cell }) => cell) && last) {
      this.#pointAt(tiles.at(last.cell)!);
    }
    if (!scene.playable) this.#pointer.cancel();
    this.#aids?.fingertip.update(scene);
  }

  render(): TemplateResult {
    const { view, outcome } = this.#scene.position;
    return html`<div
      class="plot ${outcome === 'mine' ? 'blown' : ''} ${isWide(view.length, view[0].length) ? 'wide' : ''}"
      part="board"
      @keydown=${this.#handleKey}
      @animationend=${(event: Event) => this.#motion.end(event.target as Element)}
    >
      <div class="scroller" @scroll=${this.#handleScroll}>${this.#tiles.element}</div>
      ${this.#motion.sky}
    </div>`;
  }

  renderTools(): unknown {
    return renderFlagSwitch(this.#scene, this.#surface);
  }

  renderFace(): unknown {
    return renderFace(this.#scene, this.#actions, this.#surface);
  }

  drawn(): void {
    if (this.#needsRevealing) this.#cursor.reveal();
    this.#needsRevealing = false;
  }

  focus(): void {
    this.#cursor.focus();
  }

  stop(): void {
    this.#pointer.cancel();
    this.#cursor.stop();
    this.#needsRevealing = true;
    this.#odds.stop();
    this.#motion.stop();
    this.#backlog.release();
  }

  /** Keeps a scene, and follows a change of its wording or of whether it is animated. */
  #take(scene: MinesScene): void {
    const last: MinesScene | undefined = this.#scene;
    this.#scene = scene;
    if (scene.wording !== last?.wording) this.#tiles.reword(scene.wording);
    if (last?.animated && !scene.animated) this.#motion.stop();
  }

  /** A new game starts at what is open already, which on a large board may be far from the corner. */
  #begin(position: MinesPosition): void {
    const { hasFocus } = this.#cursor;
    this.#pointer.cancel();
    this.#motion.stop();
    this.#tiles.update(position);
    this.#pointAt(this.#tiles.firstOpen(), hasFocus);
  }

  #pointAt(tile: Tile, focus?: boolean): void {
    this.#backlog.release();
    this.#cursor.moveTo(tile, focus);
    this.#needsRevealing = true;
  }

  #laidOut(): void {
    const isTouch = matchMedia('(any-pointer: coarse)').matches;
    if (this.#aids) this.#aids.laidOut(this.#scene);
    else if (isTouch || scrolls(this.#tiles.element.parentElement!)) void this.#loadAids();
  }

  /** The game can be played without the aids. If they fail to load, the next layout tries again. */
  async #loadAids(): Promise<void> {
    const createAids = await this.#fetchAids().catch(() => null);
    if (!createAids || this.#aids || !this.#motion.sky.isConnected) return;
    this.#aids = createAids(this.#tiles, this.#motion.sky);
    this.#aids.fingertip.update(this.#scene);
    this.#aids.laidOut(this.#scene);
  }

  readonly #handleScroll = (): void => {
    this.#backlog.release();
    this.#aids?.arrows.update();
  };

  readonly #handleKey = (event: KeyboardEvent): void => {
    this.#backlog.release();
    handleKey(event, this.#tiles, this.#cursor, this.#actions);
  };
}
