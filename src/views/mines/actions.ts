import type { MinesMove, MinesTypes } from '../../engine/mines/position.js';
import { canOpen, FLAG, isCovered, MARK } from '../../engine/mines/symbols.js';
import type { Surface } from '../view.js';
import type { MinesScene } from './scene.js';
import type { Tile } from './tile.js';
import type { Tiles } from './tiles.js';

/** What mouse, finger and keys can do to a tile. The engine decides whether a move is legal. */
export class Actions {
  /** The tiles that look pushed in. */
  pressed: Tile[] = [];

  readonly #surface: Surface<MinesTypes>;
  readonly #tiles: Tiles;
  readonly #scene: () => MinesScene;

  constructor(surface: Surface<MinesTypes>, tiles: Tiles, scene: () => MinesScene) {
    this.#surface = surface;
    this.#tiles = tiles;
    this.#scene = scene;
  }

  /** Whether the player may move. */
  get allowed(): boolean {
    return this.#scene().playable;
  }

  /** Whether flag mode is on. */
  get tapFlags(): boolean {
    return this.#scene().flagMode;
  }

  /** Opens a covered tile, or chords on a number. */
  open(tile: Tile): void {
    void this.#play(isCovered(tile.symbol) ? 'open' : 'chord', tile);
  }

  chord(tile: Tile): void {
    void this.#play('chord', tile);
  }

  /** Goes round: covered, flag, and a question mark where those are on. */
  flag(tile: Tile): void {
    const asks = this.#scene().options.marks === 'on' && [FLAG, MARK].includes(tile.symbol);
    void this.#play(asks ? 'mark' : 'flag', tile);
  }

  /** A tap opens and a long press flags; flag mode turns that round. Either chords on a number. */
  tap(tile: Tile, isLong = false): void {
    if (this.tapFlags !== isLong && isCovered(tile.symbol)) this.flag(tile);
    else this.open(tile);
  }

  /** Pushes in what releasing on a tile may open; without a tile, lets all go. */
  press(tile?: Tile): void {
    const show = (isPressed: boolean): void => {
      for (const { element } of this.pressed) {
        element.classList.toggle('pressed', isPressed);
        element.part.toggle('pressed', isPressed);
      }
    };
    const wasIdle = !this.pressed.length;
    show(false);
    if (!tile || !this.allowed || tile.symbol === FLAG) this.pressed = [];
    else this.pressed = canOpen(tile.symbol) ? [tile] : this.#tiles.openableAround(tile);
    show(true);
    // The classic theme's face looks tense during a press.
    const isIdle = !this.pressed.length;
    if (isIdle !== wasIdle && this.#scene().theme === 'classic') this.#surface.redraw();
  }

  /** Shows how many neighbours are flagged or covered, and tells a screen reader which they are. */
  survey(tile: Tile): void {
    const { speech } = this.#tiles;
    const covered = this.#tiles.openableAround(tile);
    const flags = this.#tiles.flagsAround(tile);
    const counts = { flags: flags.length, covered: covered.length };
    this.#surface.tell(speech.text('mines.around', counts));
    for (const each of [...covered, ...flags]) this.#surface.say(speech.describe(each));
  }

  async #play(action: MinesMove['action'], tile: Tile): Promise<void> {
    const { row, column } = tile;
    if (!this.allowed || (await this.#surface.play({ action, row, column }))) return;
    this.#surface.say(this.#tiles.speech.explainRefusal(action, tile));
  }
}
