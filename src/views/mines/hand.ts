import {
  canOpen,
  FLAG,
  isCovered,
  MARK,
  type MinesMove,
  type MinesTypes,
} from '../../engine/mines/state.js';
import type { Stage } from '../../shell/board.js';
import type { Tile, Tiles } from './tiles.js';

/** What mouse, finger and keys can do to a tile. Whether a move is legal is the engine's affair. */
export class Hand {
  /** Whether a plain tap or click flags. */
  flagMode = false;
  /** The tiles that look pushed in. */
  pressed: Tile[] = [];

  readonly #stage: Stage<MinesTypes>;
  readonly #tiles: Tiles;

  constructor(stage: Stage<MinesTypes>, tiles: Tiles) {
    this.#stage = stage;
    this.#tiles = tiles;
  }

  /** Opens a covered tile, or chords on a number. */
  open(tile: Tile): void {
    this.#play(isCovered(tile.symbol) ? 'open' : 'chord', tile);
  }

  chord(tile: Tile): void {
    this.#play('chord', tile);
  }

  /** Goes round: covered, flag, and a question mark where those are on. */
  flag(tile: Tile): void {
    const marks = this.#stage.options.marks === 'on' && [FLAG, MARK].includes(tile.symbol);
    this.#play(marks ? 'mark' : 'flag', tile);
  }

  /** A tap opens and a long press flags; flag mode turns that round. Either chords on a number. */
  tap(tile: Tile, isLong = false): void {
    if (this.flagMode !== isLong && isCovered(tile.symbol)) this.flag(tile);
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
    show(false);
    const reached = tile && this.#stage.playable ? [tile] : [];
    this.pressed = reached
      .flatMap((each) => (isCovered(each.symbol) ? each : this.#tiles.around(each)))
      .filter(({ symbol }) => canOpen(symbol));
    show(true);
    // The face watches.
    if (this.#stage.theme === 'classic') this.#stage.host.requestUpdate();
  }

  #play(action: MinesMove['action'], { row, column }: Tile): void {
    if (this.#stage.playable) void this.#stage.play({ action, row, column });
  }
}
