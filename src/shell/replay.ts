import type { ReactiveController, ReactiveControllerHost } from 'lit';
import type { Game } from '../engine/game.js';
import type { GameTypes } from '../engine/rules.js';
import type { Shown } from './board.js';

/** Moves follow at the player's own pace, within bounds that keep them watchable. */
const SHORTEST_GAP_MS = 450;
const LONGEST_GAP_MS = 1500;

type Show<T extends GameTypes> = (kind: Shown<T>['kind'], effects: Shown<T>['effects']) => void;

/** Walks through a recorded game without changing it. */
export class Replay<T extends GameTypes> implements ReactiveController {
  /** The number of moves to show. */
  length = 0;
  /** The game as it was recorded, wherever the replay stands in it. */
  record?: string;

  readonly #host: ReactiveControllerHost;
  readonly #show: Show<T>;
  #game: Game<T> | null = null;
  #timer?: number;

  constructor(host: ReactiveControllerHost, show: Show<T>) {
    this.#host = host;
    this.#show = show;
    host.addController(this);
  }

  get active(): boolean {
    return this.#game !== null;
  }

  get running(): boolean {
    return this.#timer !== undefined;
  }

  /** The number of moves shown so far. */
  get cursor(): number {
    return this.#game!.history.cursor;
  }

  get seconds(): number {
    return this.#timeOf(this.cursor) / 1000;
  }

  /** Starts on a game, from its first position; with `null`, stops being a replay. */
  open(game: Game<T> | null): void {
    this.stop();
    this.#game = game;
    this.record = game?.save();
    this.length = game?.history.cursor ?? 0;
    if (game) game.history.cursor = 0;
  }

  run(): void {
    if (this.cursor === this.length) this.seek(0);
    this.#schedule(SHORTEST_GAP_MS);
  }

  stop(): void {
    clearTimeout(this.#timer);
    this.#timer = undefined;
    this.#host.requestUpdate();
  }

  seek(cursor: number): boolean {
    this.stop();
    if (cursor < 0 || cursor > this.length || cursor === this.cursor) return false;
    if (cursor === this.cursor + 1) {
      this.#show('redo', this.#game!.history.forward());
    } else {
      this.#game!.history.cursor = cursor;
      this.#show('seek', []);
    }
    return true;
  }

  /** Hands the position shown to the player. Having watched counts as a hint. */
  takeOver(): void {
    const { history, progress, outcome } = this.#game!;
    history.dropRedoTail();
    progress.elapsed = this.#timeOf(history.cursor);
    progress.isUnderWay = history.cursor > 0;
    progress.hasStarted = false;
    progress.hasWon = outcome === 'won';
    progress.hints++;
    this.open(null);
  }

  hostDisconnected(): void {
    this.stop();
  }

  #timeOf(cursor: number): number {
    return this.#game!.history.moves[cursor - 1]?.at ?? 0;
  }

  #schedule(delay: number): void {
    this.stop();
    if (this.cursor === this.length) return;
    this.#timer = setTimeout(() => {
      this.seek(this.cursor + 1);
      const gap = this.#timeOf(this.cursor + 1) - this.#timeOf(this.cursor);
      this.#schedule(Math.min(Math.max(gap, SHORTEST_GAP_MS), LONGEST_GAP_MS));
    }, delay);
  }
}
