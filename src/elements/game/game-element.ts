import type { CSSResultGroup, ReactiveElement, TemplateResult } from 'lit';
import { property } from 'lit/decorators/property.js';
import { GameError } from '../../engine/errors.js';
import { plainWords } from '../../engine/text.js';
import { meantBy } from '../shared/spelling.js';
import type { Hint } from '../../engine/result.js';
import type { Review } from '../../engine/review.js';
import type { GameTypes } from '../../engine/rules.js';
import type { Attributes } from '../../engine/settings.js';
import type { Statistics } from '../../features/results/statistics.js';
import type { Messages } from '../../locales/wording.js';
import { rearmost, recordIn, type Can, type Status } from '../../session/phase.js';
import type { Session } from '../../session/session.js';
import { themeStyles, type Theme } from '../../views/theme.js';
import { GameController } from './controller.js';
import type { Descriptor } from '../shared/descriptor.js';
import { fitStyles } from '../frame/fit-styles.js';
import { frameStyles } from '../frame/frame-styles.js';
import { Frame } from '../frame/frame.js';
import { toolbarStyles } from '../frame/toolbar-styles.js';
import { GuestElement } from '../shared/guest-element.js';

/** What the author set, as an attribute or as a property; `null` if nothing. */
export type Given = string | number | null;

/**
 * What all games have in common.
 *
 * @attr {string} lang - The language, inherited from the page. One that is not loaded or added gets English.
 *
 * @fires {CustomEvent<Result>} game-ready - A game is dealt or restored. `detail` is the result so far.
 * @fires {CustomEvent<GameStartDetail>} game-start - Its first move is made: the result so far, and `again` for a deal that the reader has begun before.
 * @fires {CustomEvent<GameMoveDetail>} game-move - Each move, undo and redo: `game`, `move`, `kind` (`play`, `undo`, `redo`), `score`.
 * @fires {CustomEvent<GameWinDetail>} game-win - Once a deal or level, and never from redo, restore, `load` or `replay`: the result, and `record`.
 * @fires {CustomEvent<GameLoseDetail>} game-lose - Each loss: the result, `record`, and `reason` (`mine`, `overflow`, `shots`, `ended`, `time`).
 * @fires {CustomEvent<GameSeekDetail>} game-seek - A replay goes to another move: `game`, `index` (how many moves are made), `length`, and the last `move` or `null`. In a side line it also has `fork`, the move after which that leaves the main line.
 * @fires {CustomEvent<GameChangeDetail>} game-change - `status`, `can` or `flagMode` has changed: `game`, and those three.
 * @fires {CustomEvent<GameErrorDetail>} game-error - Bad input or a fault: `game`, `message`, `attribute`, and `code` (`setting`, `layout`, `record`, `move`, `limit`, `network`, `storage`).
 *
 * @slot won - Shown below the board while the game, or the last of your levels, is won.
 * @slot lost - Shown below the board while the game is lost.
 * @slot fallback - For readers without the script; hidden once it has loaded.
 * @slot - Any other children, shown below the board.
 *
 * @csspart frame - The box around the toolbar, the board and the note.
 * @csspart toolbar - The row of counters and buttons. On a phone there are two: the counters above the board, and the buttons below it.
 * @csspart button - Any button. Those that `controls` names also carry that name, as `button undo`, in the toolbar or the menu. So do `button review`, `button watch`, and `button more`, which unfolds the rarer settings.
 * @csspart counter - A labelled figure in the toolbar; the clock is `counter timer`.
 * @csspart board - The board.
 * @csspart note - The line below the board, which holds hints.
 * @csspart message - The result card (`message won`, `message lost`), the pause screen (`message paused`), the date before the first day (`message closed`) and the error display (`message error`).
 * @csspart text - The `won-text` (`text won`) or the `lost-text` (`text lost`).
 * @csspart masthead - The line with the `logo` and the `heading`, which are parts of those names too.
 * @csspart logo - The picture that `logo` names.
 * @csspart heading - The text of `heading`.
 * @csspart challenge - The line with a friend's result to beat.
 * @csspart entry - The form that sends a win to `scores`.
 * @csspart date - The line with a daily game's date.
 * @csspart day - A day of the calendar in the menu: also `won`, or `late` if it was won after its day.
 * @csspart dialog - The player's menu.
 * @csspart replay - The controls of a replay.
 * @csspart tick - A mark on its slider: also `tick-note`, `tick-variation`, or a review's `tick-forced`, `tick-risky`, `tick-losing` or `tick-unknown`.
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
 * @cssprop --pastimes-accent - Main buttons, and the result card of a win.
 * @cssprop --pastimes-on-accent - Text on the accent colour, and on the danger colour if you set that.
 * @cssprop --pastimes-danger - Errors, and the result card of a loss.
 * @cssprop --pastimes-on-danger - Text on the result card of a loss.
 * @cssprop --pastimes-focus - The focus ring.
 * @cssprop --pastimes-hint - What a hint points at.
 *
 * @cssstate loading - A game is being dealt or fetched.
 * @cssstate ready - The game waits for its first move.
 * @cssstate playing - The game is under way.
 * @cssstate paused - The game is paused.
 * @cssstate won - The game is won.
 * @cssstate lost - The game is lost.
 * @cssstate closed - The first day has yet to come.
 * @cssstate error - There is no game to show.
 */
export abstract class GameElement<T extends GameTypes> extends GuestElement {
  /** @internal */
  static override styles: CSSResultGroup = [themeStyles, frameStyles, toolbarStyles, fitStyles];

  /** Any text gives every reader the same series of games; `daily` stands for today's date. Without it, each game is fresh. */
  @property() seed: Given = null;
  /** Where a daily game turns over at midnight: `UTC` (default), `local` for each reader's own zone, a name such as `Europe/Rome`, or an offset such as `+05:30`. */
  @property() timezone: string | null = null;
  /** With `seed="daily"`, rules by day: `mon-fri: difficulty=easy | 2027-12-25: draw=1`. A date beats a weekday, which beats the attributes. `week` goes from a gentle Monday to a hard Saturday. */
  @property() schedule: string | null = null;
  /** The date of a daily game's first day, such as `2027-01-04`. Games are numbered from it, and until then only that date shows. */
  @property({ attribute: 'first-day' }) firstDay: string | null = null;
  /** The date of its last day. After that no new game is dealt, and the calendar offers the season's days. */
  @property({ attribute: 'last-day' }) lastDay: string | null = null;
  /** @internal The builder sets this date, which then stands in for today. */
  @property({ attribute: false }) previewDay: string | null = null;
  /** Plain text to show above the board. It also leads what a reader shares. */
  @property() heading: string | null = null;
  /** The address of a picture to show beside the heading. */
  @property() logo: string | null = null;
  /** One CSS colour, from which the others follow in the light and dark themes. A custom property beats it. */
  @property() brand: string | null = null;
  /** The time in which to win, in seconds or as `2:00` or `2 min`. The board is covered until the reader starts, and at 0 the game is lost for good. */
  @property({ attribute: 'time-limit' }) timeLimit: Given = null;
  /** An authored start position. Several, separated by `|`, are levels; with `seed="daily"`, one whose title starts with a date is that day's game. No guarantee applies to it. */
  @property() layout: string | null = null;
  /** The address of a text file of layouts, separated by blank lines. */
  @property() src: string | null = null;
  /** The level to start on, from 1. */
  @property() level: Given = null;
  /** Cells (`1,2 1,4`: the row, then the column) or cards (`QH 7C`) to ring, until the first move. In a replay they may go by move: `3: 1,2 1,4 | 5: 2,2`. */
  @property() highlight: string | null = null;
  /** Up to four characters on each, until the first move: `1,2=A 1,4=B`. In a replay they may go by move, as `highlight` does. */
  @property() labels: string | null = null;
  /** A record, to be shown with play, step and scrub controls. `solution` shows the solver's win of the game that the other attributes give, which with `seed="daily"` is yesterday's. */
  @property() replay: string | null = null;
  /** The move at which a replay opens; by default 0, its start. */
  @property({ attribute: 'replay-from' }) replayFrom: Given = null;
  /** A replay's commentary as plain text, by move: `0: The start | 3: Now the 1-2-1`. */
  @property() notes: string | null = null;
  /** Side lines that leave a replay after a move: `3: open 2,2; open 2,3 (Why this fails) | 7: flag 1,1`. */
  @property() variations: string | null = null;
  /** Tells the page's own Plausible, Umami, Fathom, Matomo or Google tag of each start, win and loss. It loads no script. */
  @property() analytics: string | boolean | null = null;
  /** The address that Share links to. By default it is the page's canonical address. */
  @property({ attribute: 'share-url' }) shareUrl: string | null = null;
  /** The address of a server for a leaderboard. After the win of a seeded or authored deal, the reader can send it their name and time. It turns `persist` on, unless that is `false`. */
  @property() scores: string | null = null;
  /** With `scores`, asks winners for an e-mail address too. The value is the text that they must agree to. */
  @property() contest: string | null = null;
  /** The last day on which the contest takes addresses, such as `2027-01-31`, in the game's `timezone`. */
  @property({ attribute: 'contest-closes' }) contestCloses: string | null = null;
  /** Keeps the reader's games, choices and results in their browser. Left empty or `true`, it uses one store for the whole site, and a name makes a store of its own. Without it, or with `false`, `off`, `no` or `0`, nothing is stored. */
  @property() persist: string | boolean | null = null;
  /** `all` (default), `none`, a list from `new restart end undo redo hint pause menu timer score`, or `all -undo -hint`. Restart, End, Redo and Pause stand in the menu unless you list them, as in `all pause`. On a phone, Redo has a button too. A win has Share unless this is `none` or holds `-share`. */
  @property() controls: string | null = null;
  /** `auto` (default: the page's `color-scheme`), `light`, `dark` or `classic`. */
  @property() theme: string | null = null;
  /** `off` (default) or `on`. */
  @property() sound: string | null = null;
  /** Plain text to show below the board after a win, or after the last of your levels. A daily game may have one for each date: `2027-12-01: Text | 2027-12-02: Text`. It is in the page's source, so use a `contest` for a prize. */
  @property({ attribute: 'won-text' }) wonText: string | null = null;
  /** Plain text to show below the board after a loss. */
  @property({ attribute: 'lost-text' }) lostText: string | null = null;
  /** With the loader: `lazy` (default) fetches the game when it nears the window, and `eager` at once. */
  @property() loading: string | null = null;
  /** Strings that replace the built-in ones, by key. */
  @property({ attribute: false }) messages: Messages | null = null;

  readonly #controller: GameController<T>;
  readonly #frame: Frame<T>;

  /** @internal */
  constructor(descriptor: Descriptor<T>) {
    super();
    this.#controller = new GameController(this, descriptor, () => this.#attributes());
    this.#frame = new Frame(this.#controller);
  }

  /** `loading`, `ready`, `playing`, `paused`, `won`, `lost`, `closed` (before `first-day`) or `error`. */
  get status(): Status {
    return this.#controller.snapshot.status;
  }

  /** `{ new, restart, end, undo, redo, hint, pause }`, each true if that button would do something now. During a pause, `pause` stands for resuming. */
  get can(): Can {
    return this.#controller.snapshot.can;
  }

  /** The time on the game's clock. It counts up, under a time limit too. */
  get seconds(): number {
    this.#controller.catchUpClock();
    return this.#controller.seconds;
  }

  /** The values in force, cosmetic ones included; `null` while there is no game. */
  get settings(): (T['settings'] & T['options'] & { theme: Theme; sound: 'on' | 'off' }) | null {
    const { session, setup } = this.#controller;
    const { game } = session.phase;
    return game && ({ ...game.origin.settings, ...setup.options } as this['settings']);
  }

  /** A plain snapshot of what the player sees; `null` while there is no game. */
  get state(): T['snapshot'] | null {
    return this.#controller.session.phase.game?.state ?? null;
  }

  /** The start position as `layout` text; `null` until it is known. */
  get startLayout(): string | null {
    return this.#controller.session.phase.game?.startLayout ?? null;
  }

  /** The reader's `played`, `won`, `streak`, `bestTime`, `bestScore`, `dayStreak` and `bestDayStreak` under the present rules; `null` without `persist`, or while there is no game. */
  get statistics(): Statistics | null {
    return this.#controller.saves?.statistics ?? null;
  }

  /** The `seconds` of the reader's first win of this deal, and whether it was `assisted`. It outlasts a restart. It is `null` until that win, and without `persist`. */
  get firstWin(): { seconds: number; assisted: boolean } | null {
    const win = this.#controller.saves && this.#controller.results.entry.win;
    return win ? { seconds: win.seconds, assisted: win.assisted } : null;
  }

  /** While a review shows, its sentences in the form of `notes`; otherwise `null`. */
  get reviewNotes(): string | null {
    return this.#controller.features.review.value?.reviewNotes ?? null;
  }

  /** Makes a move. Resolves `false` for an illegal one, or while paused; rejects text that is no move. */
  play(move: string): Promise<boolean> {
    return this.#synced().play(move);
  }

  /** Deals the next game: after a win the next level, if there are levels; for a layout, the same again. */
  newGame(): Promise<void> {
    return this.#controller.series.next();
  }

  /** Goes back to the same start. The clock and the counts carry on. */
  restart(): Promise<boolean> {
    return this.#synced().step('restart');
  }

  /** Gives up, which the record keeps. */
  end(): Promise<boolean> {
    return this.#synced().step('end');
  }

  /** Takes a move back, out of a loss too. Resolves `false` if there is none. */
  undo(): Promise<boolean> {
    return this.#synced().step('undo');
  }

  /** Makes an undone move again. Resolves `false` if there is none. */
  redo(): Promise<boolean> {
    return this.#synced().step('redo');
  }

  /** Stops the clock and hides the board. */
  pause(): Promise<void> {
    this.#synced();
    return this.#controller.setPaused(true);
  }

  /** Ends a pause. */
  resume(): Promise<void> {
    this.#synced();
    return this.#controller.setPaused(false);
  }

  /** Shows a hint and resolves `{ move, certainty }`: `proven`, `guess`, or `hopeless` with no move. A search that is cut short by a move is a `guess` with no move. */
  hint(): Promise<Hint> {
    this.#synced();
    return this.#controller.hints.ask();
  }

  /** Judges each move, shows the game as a replay with the verdicts, and resolves `{ moves, turningPoint }` as `reviewGame` does. It counts as a hint. It resolves `null` if it is cut short. */
  review(): Promise<Review | null> {
    this.#synced();
    return this.#controller.review(true);
  }

  /** Resolves what Share would send, or `null` unless the game is won. */
  async shareText(): Promise<string | null> {
    await this.#synced().pending;
    const card = this.#isWon && (await this.#controller.features.card.get());
    return card && this.#isWon ? card.shareText() : null;
  }

  /** After a win, does what Share does. Call it from a click, as browsers require. */
  async share(): Promise<void> {
    if (this.#isWon) await (await this.#controller.features.card.get()).share();
  }

  /** Opens the player's menu, whatever `controls` says. */
  async openMenu(): Promise<void> {
    this.#synced();
    await this.#controller.cover('menu');
    await this.updateComplete;
    this.#frame.focusMenu();
  }

  /** Goes to a move of a replay, from 0. Resolves `false` if it is there already, has no such move, or is no replay. */
  seek(move: number): Promise<boolean> {
    return this.#synced().seek(Number(move));
  }

  /** Resolves the whole game as a record. */
  save(): Promise<string> {
    const session = this.#synced();
    return session.consult(() => recordIn(session.phase));
  }

  /** Opens a record. If it is rejected, the game in hand stays. */
  load(record: string): Promise<void> {
    return this.#controller.series.load(record);
  }

  /** @internal Lit calls this with a name whenever a property is set, the first time before there is a controller. */
  override requestUpdate(...change: Parameters<ReactiveElement['requestUpdate']>): void {
    super.requestUpdate(...change);
    if (!change[0] || !(#controller in this) || !this.#controller) return;
    this.#controller.setup.reread();
    this.#controller.refresh();
  }

  /** @internal */
  override connectedCallback(): void {
    super.connectedCallback();
    this.#controller.connect();
  }

  /** @internal */
  override disconnectedCallback(): void {
    super.disconnectedCallback();
    this.#controller.disconnect();
  }

  /** @internal */
  protected override willUpdate(): void {
    this.#frame.noteFocus();
    this.#controller.update();
  }

  /** @internal */
  protected override render(): TemplateResult {
    return this.#frame.render();
  }

  /** @internal Any other word is a seed too, so a slip in this one would give the same game for ever. */
  protected override firstUpdated(): void {
    super.firstUpdated();
    const seed = plainWords(this.seed ?? '');
    if (meantBy(seed, ['daily']))
      this.warn(
        new GameError('setting', `seed="${seed}" is one fixed game. Did you mean "daily"?`, 'seed'),
      );
  }

  /** @internal */
  protected override updated(): void {
    this.#frame.drawn();
  }

  /** @internal Makes `updateComplete` wait for the deal, and for any part on its way. */
  protected override async getUpdateComplete(): Promise<boolean> {
    const controller = this.#controller;
    while (!(await super.getUpdateComplete()) || controller.pending) await controller.pending;
    return true;
  }

  get #isWon(): boolean {
    const { name, game } = rearmost(this.#controller.session.phase);
    return name === 'live' && game.status === 'won';
  }

  /** Each property's value, under the name of its attribute if it has one. */
  #attributes(): Attributes {
    const { elementProperties } = this.constructor as typeof ReactiveElement;
    const entries = [...elementProperties].map(([name, { attribute }]) => [
      typeof attribute === 'string' ? attribute : name,
      Reflect.get(this, name),
    ]);
    return Object.fromEntries(entries);
  }

  /** A method acts on the game that the attributes ask for now, though no update has run yet. */
  #synced(): Session<T> {
    this.#controller.series.sync();
    return this.#controller.session;
  }
}
