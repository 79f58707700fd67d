import type { ReactiveControllerHost } from 'lit';
import type { GameSeekDetail, Result } from 'pastimes';
import { loadGame } from 'pastimes/engine';
import type { GameElement } from './boards/position.js';
import type { Desk } from './desk.js';
import { changeSheet, hasLayout, without } from './draft/draft.js';
import { pickLevel } from './draft/levels.js';
import { isRecording } from './output/previewing.js';

const LOGGED_EVENTS = 30;

/** Follows the game in the preview, and writes it into the draft while a replay is being played. */
export class Watcher {
  /** The element in the preview, unless that is a diagram. */
  game: GameElement | null = null;
  /** How many moves it shows. */
  move = 0;
  hasMoved = false;
  /** The level that it shows, from 1. */
  level = 1;
  /** Newest first. */
  log: readonly { type: string; detail: unknown }[] = [];

  readonly #host: ReactiveControllerHost;
  readonly #desk: () => Desk;
  /** The draft's record when the preview last agreed with it. */
  #record?: string;
  /** Stands for the deal in hand, whose moves are one step to undo. */
  #deal = { isInDraft: false };
  #isLoading = false;
  /** The level and the layouts that the preview was given when it last dealt. */
  #asked = '';

  constructor(host: ReactiveControllerHost, desk: () => Desk) {
    this.#host = host;
    this.#desk = desk;
  }

  watch(element: HTMLElement, events: readonly string[]): void {
    this.game = 'save' in element ? (element as GameElement) : null;
    [this.move, this.hasMoved, this.log, this.#record] = [0, false, [], undefined];
    this.#asked = '';
    for (const type of events) {
      element.addEventListener(type, (event) => {
        if (element === this.game) void this.#hear(event as CustomEvent);
      });
    }
  }

  /** After a reload or an undo, the game being played goes back to the draft's. */
  async catchUp(): Promise<void> {
    const { draft, sheet } = this.#desk();
    const { replay } = sheet.values;
    if (!isRecording(draft) || replay === this.#record) return;
    this.#record = replay;
    this.#isLoading = Boolean(replay);
    // A record that cannot be opened is among the snippet's problems already.
    await (replay ? this.game?.load(replay) : this.game?.newGame())?.catch(() => null);
    this.#isLoading = false;
    this.#deal = { isInDraft: Boolean(replay) };
  }

  async #hear({ type, detail }: CustomEvent): Promise<void> {
    this.log = [{ type, detail }, ...this.log].slice(0, LOGGED_EVENTS);
    if (type === 'game-ready') this.#arrive(detail as Result);
    if (type === 'game-seek') this.move = (detail as GameSeekDetail).index;
    if (type === 'game-move') this.hasMoved = true;
    if (type === 'game-move' && isRecording(this.#desk().draft)) await this.#takeDown();
    this.#host.requestUpdate();
  }

  #arrive({ moves, level }: Result): void {
    [this.move, this.hasMoved, this.level] = [moves, false, level ?? 1];
    if (!this.#isLoading) this.#deal = { isInDraft: false };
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

  async #takeDown(): Promise<void> {
    const [game, deal] = [this.game!, this.#deal];
    const record = await game.save();
    const { moves } = (await loadGame(record)).result;
    if (game !== this.game) return;
    const { edit, sheet } = this.#desk();
    // The notes on another deal's moves would make no sense here.
    const kept = Object.entries(sheet.notes).filter(([move]) => deal.isInDraft || move === '0');
    const values = deal.isInDraft ? sheet.values : without(sheet.values, 'replay-from');
    [this.move, this.#record, deal.isInDraft] = [moves, record, true];
    const taken = { values: { ...values, replay: record }, notes: Object.fromEntries(kept) };
    edit(
      changeSheet(() => ({ ...taken, isWatching: false })),
      deal,
    );
  }
}
