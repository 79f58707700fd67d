import type { ReactiveControllerHost } from 'lit';
import type { GameMoveDetail, GameSeekDetail, Result } from 'pastimes';
import type { GameElement } from './boards/position.js';
import type { Editor } from './editor.js';
import { hasLayout } from './draft/draft.js';
import { pickLevel } from './draft/levels.js';
import { isRecording } from './output/previewing.js';
import { Recorder } from './recorder.js';

const LOGGED_EVENTS = 30;

/** Follows the game in the preview, for the views and the recorder. */
export class PreviewedGame {
  /** The element in the preview, unless that is a diagram. */
  game: GameElement | null = null;
  /** There is one while the author makes a replay. */
  recorder: Recorder | null = null;
  /** How many moves it shows. */
  move = 0;
  hasMoved = false;
  isInSideLine = false;
  /** Whether the author has left a replay by "Play from here". */
  isTakenOver = false;
  /** What they have played since, unless that is another game. */
  sideLine: { readonly fork: number; readonly moves: readonly string[] } | null = null;
  /** The level that it shows, from 1. */
  level = 1;
  /** The rules of its game. */
  settings: Result['settings'] = {};
  /** Newest first. */
  log: readonly { type: string; detail: unknown }[] = [];

  readonly #host: ReactiveControllerHost;
  readonly #editor: () => Editor;
  /** The level and the layouts that the preview was given when it last dealt. */
  #asked = '';
  /** On the way back to the replay, the element is a plain game for a moment. */
  #isReopening = false;

  constructor(host: ReactiveControllerHost, editor: () => Editor) {
    this.#host = host;
    this.#editor = editor;
  }

  watch(element: HTMLElement, events: readonly string[]): void {
    this.game = 'save' in element ? (element as GameElement) : null;
    [this.move, this.hasMoved, this.log, this.#asked] = [0, false, [], ''];
    this.isTakenOver = false;
    this.recorder?.stop();
    const isReplay = this.#editor().draft.want === 'replay';
    this.recorder = isReplay ? new Recorder(this.game!, this.#editor, this.#showMove) : null;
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
    if (type === 'game-change') return this.#checkTakenOver();
    this.log = [{ type, detail }, ...this.log].slice(0, LOGGED_EVENTS);
    if (type === 'game-ready') this.#arrive(detail as Result);
    if (type === 'game-seek') this.#seek(detail as GameSeekDetail);
    if (type === 'game-move') this.#hearMove(detail as GameMoveDetail);
    this.#host.requestUpdate();
  }

  #seek({ index, fork }: GameSeekDetail): void {
    this.move = fork ?? index;
    this.isInSideLine = fork !== undefined;
  }

  #hearMove(detail: GameMoveDetail): void {
    this.hasMoved = true;
    this.recorder?.hearMove(detail);
    if (!this.sideLine) return;
    const { fork, moves } = this.sideLine;
    this.sideLine =
      detail.kind === 'undo'
        ? { fork: moves.length ? fork : fork - 1, moves: moves.slice(0, -1) }
        : { fork, moves: [...moves, detail.move] };
  }

  /** A replay offers no new game, so one that does has been taken over. */
  #checkTakenOver(): void {
    const { can, status } = this.game!;
    const { draft, say } = this.#editor();
    if (!this.recorder || isRecording(draft) || status === 'loading' || this.#isReopening) return;
    const isTakenOver = can.new;
    if (this.sideLine && status === 'ready') this.sideLine = { fork: 0, moves: [] };
    if (isTakenOver === this.isTakenOver) return this.#host.requestUpdate();
    this.isTakenOver = isTakenOver;
    this.sideLine = isTakenOver ? { fork: this.move, moves: [] } : null;
    // On a phone the preview hides the form, which says the same.
    if (isTakenOver)
      say('You are playing as a reader would. You can keep these moves as a side line.');
    this.#host.requestUpdate();
  }

  /** Opens the replay again at a move, after "Play from here" or a review. */
  async backToReplay(move = 0): Promise<void> {
    const game = this.game!;
    const record = game.getAttribute('replay')!;
    this.#isReopening = true;
    game.removeAttribute('replay');
    await game.updateComplete;
    game.setAttribute('replay', record);
    await game.seek(move).finally(() => (this.#isReopening = false));
    this.#checkTakenOver();
  }

  #arrive({ moves, level, settings }: Result): void {
    this.settings = settings;
    [this.move, this.hasMoved, this.level] = [moves, false, level ?? 1];
    [this.sideLine, this.isInSideLine] = [null, false];
    this.recorder?.hearDeal();
    const asked = `${this.game!.level} ${this.game!.layout}`;
    if (level && asked === this.#asked) this.#followLevel(level);
    this.#asked = asked;
  }

  /** When the author plays on to another level in the preview, the painter goes there too. */
  #followLevel(level: number): void {
    const { draft, sheet, visit } = this.#editor();
    const written = [...sheet.levels.keys()].filter((place) => hasLayout(sheet.levels[place]));
    if (draft.want !== 'puzzle' || this.game!.src || level > written.length) return;
    visit(pickLevel(written[level - 1]));
  }
}
