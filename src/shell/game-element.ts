import { LitElement, type CSSResultGroup, type TemplateResult } from 'lit';
import { property } from 'lit/decorators/property.js';
import type { Hint } from '../engine/result.js';
import type { GameTypes } from '../engine/rules.js';
import type { GameKind, Status } from './board.js';
import type { Theme } from './cosmetics.js';
import type { Messages } from './language.js';
import { Table } from './table.js';
import { Frame } from './views/frame.js';
import { frameStyles } from './views/frame-styles.js';
import { menuStyles } from './views/menu-styles.js';
import { themeStyles } from './views/theme.js';
import { toolbarStyles } from './views/toolbar-styles.js';

/** What the author set, as an attribute or as a property; `null` if nothing. */
export type Given = string | number | null;

/**
 * What the three games have in common.
 *
 * @attr {string} lang - The language, inherited from the page: `en`, `it`, `ja`, `pt` or `sr`. Others get English.
 *
 * @fires {CustomEvent<Result>} game-ready - A game is dealt or restored. `detail` is the result so far.
 * @fires {CustomEvent<Result>} game-start - Its first move is made. `detail` is the result so far.
 * @fires {CustomEvent<GameMoveDetail>} game-move - Each move, undo and redo: `game`, `move`, `kind` (`play`, `undo`, `redo`), `score`.
 * @fires {CustomEvent<GameWinDetail>} game-win - Once a deal or level, and never from redo, restore, `load` or `replay`: the result, and `record`.
 * @fires {CustomEvent<GameLoseDetail>} game-lose - Each loss: the result, `record`, and `reason` (`mine`, `overflow`, `shots`, `ended`).
 * @fires {CustomEvent<GameErrorDetail>} game-error - Bad input or a fault: `game`, `message`, `attribute`, and `code` (`setting`, `layout`, `record`, `move`, `limit`, `network`, `storage`).
 *
 * @slot won - Shown below the board while the game is won.
 * @slot lost - Shown below the board while the game is lost.
 * @slot fallback - For readers without the script; hidden once it has loaded.
 * @slot - Any other children, shown below the board.
 *
 * @csspart frame - The box around the toolbar, the board and the note.
 * @csspart toolbar - The row of counters and buttons.
 * @csspart button - Any button. Those of the toolbar also carry their name, as `button undo`.
 * @csspart counter - A labelled figure in the toolbar; the clock is `counter timer`.
 * @csspart board - The board.
 * @csspart note - The line below the board, which holds hints.
 * @csspart message - The banner (`message won`, `message lost`), the pause screen (`message paused`) and the error display (`message error`).
 * @csspart text - The `won-text` (`text won`) or the `lost-text` (`text lost`).
 * @csspart dialog - The player's menu.
 * @csspart replay - The controls of a replay.
 *
 * @cssprop --pastimes-max-width - How wide the game may grow. Each board has its own default.
 * @cssprop --pastimes-max-height - How tall the board may grow. By default the game fits the window.
 * @cssprop --pastimes-font - The font family.
 * @cssprop --pastimes-radius - The radius of the frame's corners.
 * @cssprop --pastimes-surface - The background of the frame.
 * @cssprop --pastimes-raised - The background of fields and pressed buttons.
 * @cssprop --pastimes-line - Borders and rules.
 * @cssprop --pastimes-text - Text and icons.
 * @cssprop --pastimes-muted - Labels and captions.
 * @cssprop --pastimes-accent - Main buttons, and the banner of a win.
 * @cssprop --pastimes-on-accent - Text on the accent and danger colours.
 * @cssprop --pastimes-danger - Errors, and the banner of a loss.
 * @cssprop --pastimes-focus - The focus ring.
 * @cssprop --pastimes-hint - What a hint points at.
 *
 * @cssstate loading - A game is being dealt or fetched.
 * @cssstate ready - The game waits for its first move.
 * @cssstate playing - The game is under way.
 * @cssstate paused - The game is paused.
 * @cssstate won - The game is won.
 * @cssstate lost - The game is lost.
 * @cssstate error - There is no game to show.
 */
export abstract class GameElement<T extends GameTypes> extends LitElement {
  /** @internal */
  static override styles: CSSResultGroup = [themeStyles, frameStyles, toolbarStyles, menuStyles];

  /** Any text gives every reader the same series of games; `daily` stands for the UTC date. Without it, each game is fresh. */
  @property() seed: Given = null;
  /** An authored start position. Several, separated by `|`, are levels. No guarantee applies to it. */
  @property() layout: string | null = null;
  /** The address of a text file of layouts, separated by blank lines. */
  @property() src: string | null = null;
  /** The level to start on, from 1. */
  @property() level: Given = null;
  /** A record, to be shown with play, step and scrub controls. */
  @property() replay: string | null = null;
  /** A key under which to keep the game, the player's options and statistics. Left empty, it is the page's path and the element's id or place. Without it, nothing is stored. */
  @property() persist: string | null = null;
  /** `all` (default), `none`, a list from `new restart end undo redo hint pause menu timer score`, or `all -undo -hint`. */
  @property() controls: string | null = null;
  /** `auto` (default: the page's `color-scheme`), `light`, `dark` or `classic`. */
  @property() theme: string | null = null;
  /** `off` (default) or `on`. */
  @property() sound: string | null = null;
  /** Plain text to show below the board after a win. It is in the page's source, so it is no safe place for a real secret. */
  @property({ attribute: 'won-text' }) wonText: string | null = null;
  /** Plain text to show below the board after a loss. */
  @property({ attribute: 'lost-text' }) lostText: string | null = null;
  /** Strings that replace the built-in ones, by key. */
  @property({ attribute: false }) messages: Messages | null = null;

  readonly #table: Table<T>;
  readonly #frame: Frame<T>;

  /** @internal */
  constructor(kind: GameKind<T>) {
    super();
    this.#table = new Table(this, kind);
    this.#frame = new Frame(this.#table);
  }

  /** `loading`, `ready`, `playing`, `paused`, `won`, `lost` or `error`. */
  get status(): Status {
    return this.#table.status;
  }

  /** The values in force, cosmetic ones included; `null` while there is no game. */
  get settings(): (T['settings'] & T['options'] & { theme: Theme; sound: 'on' | 'off' }) | null {
    const table = this.#table;
    return table.game && ({ ...table.settings, ...table.options } as this['settings']);
  }

  /** A plain snapshot of what the player sees; `null` while there is no game. */
  get state(): T['snapshot'] | null {
    return this.#table.game?.state ?? null;
  }

  /** The start position as `layout` text; `null` until it is known. */
  get startLayout(): string | null {
    return this.#table.game?.startLayout ?? null;
  }

  /** Makes a move. Resolves `false` for an illegal one, or while paused; rejects text that is no move. */
  play(move: string): Promise<boolean> {
    return this.#table.commands.play(move);
  }

  /** Deals the next game: after a win the next level, if there are levels; for a layout, the same again. */
  newGame(): Promise<void> {
    return this.#table.commands.newGame();
  }

  /** Goes back to the same start. The clock and the counts carry on. */
  restart(): Promise<boolean> {
    return this.#table.commands.restart();
  }

  /** Gives up, which the record keeps. */
  end(): Promise<boolean> {
    return this.#table.commands.end();
  }

  /** Takes a move back, out of a loss too. Resolves `false` if there is none. */
  undo(): Promise<boolean> {
    return this.#table.commands.step('undo');
  }

  /** Makes an undone move again. Resolves `false` if there is none. */
  redo(): Promise<boolean> {
    return this.#table.commands.step('redo');
  }

  /** Stops the clock and hides the board. */
  pause(): Promise<void> {
    return this.#table.commands.setPaused(true);
  }

  /** Ends a pause. */
  resume(): Promise<void> {
    return this.#table.commands.setPaused(false);
  }

  /** Shows a hint and resolves `{ move, certainty }`: `proven`, `guess`, or `hopeless` with no move. A search that is cut short by a move is a `guess` with no move. */
  hint(): Promise<Hint> {
    return this.#table.commands.hint();
  }

  /** Resolves the whole game as a record. */
  save(): Promise<string> {
    return this.#table.commands.save();
  }

  /** Opens a record. If it is rejected, the game in hand stays. */
  load(record: string): Promise<void> {
    return this.#table.commands.load(record);
  }

  /**
   * @internal Restores the default even where the value was set as a property. Vue unsets a
   * property by writing `0` or `''` to it and then removing the attribute.
   */
  override removeAttribute(name: string): void {
    super.removeAttribute(name);
    this.attributeChangedCallback(name, null, null);
  }

  /** @internal */
  protected override render(): TemplateResult {
    return this.#frame.render();
  }

  /** @internal Makes `updateComplete` wait for the deal. */
  protected override async getUpdateComplete(): Promise<boolean> {
    const { commands } = this.#table;
    while (!(await super.getUpdateComplete()) || commands.pending) await commands.pending;
    return true;
  }
}
