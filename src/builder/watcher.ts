import type { ReactiveControllerHost } from 'lit';
import type { GameMoveDetail, GameSeekDetail, Result } from 'pastimes';
import type { GameElement } from './boards/position.js';
import type { Desk } from './desk.js';
import { hasLayout } from './draft/draft.js';
import { pickLevel } from './draft/levels.js';
import { isRecording } from './output/previewing.js';
import { Recorder } from './recorder.js';

const LOGGED_EVENTS = 30;

/** Follows the game in the preview, for the views and the recorder. */
export class Watcher {
  /** The element in the preview, unless that is a diagram. */
  game: GameElement | null = null;
  /** There is one while the author makes a replay. */
  recorder: Recorder | null = null;
  /** How many moves it shows. */
  move = 0;
  hasMoved = false;
  /** Whether the author has left a replay by "Play from here". */
  isTakenOver = false;
  /** The level that it shows, from 1. */
  level = 1;
  /** Newest first. */
  log: readonly { type: string; detail: unknown }[] = [];

  readonly #host: ReactiveControllerHost;
  readonly #desk: () => Desk;
  /** The level and the layouts that the preview was given when it last dealt. */
  #asked = '';

  constructor(host: ReactiveControllerHost, desk: () => Desk) {
    this.#host = host;
    this.#desk = desk;
  }

  watch(element: HTMLElement, events: readonly string[]): void {
    this.game = 'save' in element ? (element as GameElement) : null;
    [this.move, this.hasMoved, this.log, this.#asked] = [0, false, [], ''];
    this.isTakenOver = false;
    element.addEventListener('click', () => void this.#checkTakenOver());
    this.recorder?.stop();
    const isReplay = this.#desk().draft.want === 'replay';
    this.recorder = isReplay ? new Recorder(this.game!, this.#desk, this.#showMove) : null;
    for (const type of events) {
      element.addEventListener(type, (event) => {
        if (element === this.game) this.#hear(event as CustomEvent);
      });
    }
  }

  readonly #showMove = (move: number): void => {
    this.move = move;
    this.#host.requestUpdate();
  };

  #hear({ type, detail }: CustomEvent): void {
    this.log = [{ type, detail }, ...this.log].slice(0, LOGGED_EVENTS);
    if (type === 'game-ready') this.#arrive(detail as Result);
    if (type === 'game-seek') this.move = (detail as GameSeekDetail).index;
    if (type === 'game-move') this.hasMoved = true;
    if (type === 'game-move') this.recorder?.hearMove(detail as GameMoveDetail);
    this.#host.requestUpdate();
  }

  /** No event tells of "Play from here", but the replay's controls go. */
  async #checkTakenOver(): Promise<void> {
    const { game } = this;
    await new Promise(requestAnimationFrame);
    await game?.updateComplete;
    const { draft, say } = this.#desk();
    if (game !== this.game || !game?.state || !this.recorder || isRecording(draft)) return;
    const isTakenOver = !game.shadowRoot!.querySelector('[part~=replay]');
    if (isTakenOver === this.isTakenOver) return;
    this.isTakenOver = isTakenOver;
    // On a phone the preview hides the form, which says the same.
    if (isTakenOver) say('You are playing as a reader would. These moves are not kept.');
    this.#host.requestUpdate();
  }

  /** Opens the replay again after "Play from here". */
  async backToReplay(): Promise<void> {
    const game = this.game!;
    const record = game.getAttribute('replay')!;
    game.removeAttribute('replay');
    await game.updateComplete;
    game.setAttribute('replay', record);
  }

  #arrive({ moves, level }: Result): void {
    [this.move, this.hasMoved, this.level] = [moves, false, level ?? 1];
    this.recorder?.hearDeal();
    if (this.isTakenOver) void this.#checkTakenOver();
    const asked = `${this.game!.level} ${this.game!.layout}`;
    if (level && asked === this.#asked) this.#followLevel(level);
    this.#asked = asked;
  }

  /** When the author plays on to another level in the preview, the painter goes there too. */
  #followLevel(level: number): void {
    const { draft, sheet, visit } = this.#desk();
    const written = [...sheet.levels.keys()].filter((place) => hasLayout(sheet.levels[place]));
    if (draft.want !== 'puzzle' || this.game!.src || level > written.length) return;
    visit(pickLevel(written[level - 1]));
  }
}
