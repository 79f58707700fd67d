import { searchOdds } from '../../engine/mines/chances.js';
import type { MinesState, MinesTypes } from '../../engine/mines/state.js';
import { runSliced, type Search } from '../../engine/search.js';
import type { Stage } from '../../shell/board.js';
import { Job } from '../../shell/job.js';
import { percentOf } from './looks.js';
import type { Tile, Tiles } from './tiles.js';

/** Keeps each covered tile's chance of a mine up to date while `odds` is on. */
export class OddsView {
  readonly #stage: Stage<MinesTypes>;
  readonly #tiles: Tiles;
  readonly #job: Job;
  /** The position that was last asked about; `null` while no odds are wanted. */
  #asked: MinesState | null = null;
  #isDrawn = true;
  #isTangled = false;

  constructor(stage: Stage<MinesTypes>, tiles: Tiles) {
    this.#stage = stage;
    this.#tiles = tiles;
    this.#job = new Job(stage.host);
  }

  /** The message key of what to say about the odds, while they are wanted. */
  get caption(): string | null {
    if (!this.#asked) return null;
    return this.#job.slow ? 'thinking' : this.#isTangled ? 'mines.tangled' : 'mines.odds';
  }

  /** Starts on a new position, or again on one that was dropped when the element left the page. */
  update(): void {
    const { state, options, host } = this.#stage;
    const wanted = options.odds === 'on' && !state.outcome ? state : null;
    const isInHand = wanted === this.#asked && (this.#isDrawn || this.#job.pending);
    if (isInHand || !host.isConnected) return;
    this.#asked = wanted;
    this.#isDrawn = false;
    if (wanted) {
      void this.#job.start(
        (signal) => runSliced(this.#count(wanted), signal),
        () => (this.#isDrawn = true),
      );
    } else {
      this.#job.cancel();
      for (const tile of this.#tiles.rows.flat()) this.#draw(tile);
      this.#isDrawn = true;
    }
  }

  /** Drawing is sliced too, since one move can change the odds of every tile. */
  *#count(state: MinesState): Search<void> {
    const odds = yield* searchOdds(state);
    this.#isTangled = !odds;
    for (const row of this.#tiles.rows) {
      for (const tile of row) this.#draw(tile, odds?.[tile.row - 1][tile.column - 1]);
      yield;
    }
  }

  #draw(tile: Tile, chance?: number | null): void {
    const percent = chance == null ? undefined : percentOf(chance);
    if (percent === tile.percent) return;
    tile.percent = percent;
    this.#tiles.draw(tile);
  }
}
