import { GameError } from '../../engine/errors.js';
import type { Mark } from '../../engine/marks.js';
import type { Result } from '../../engine/result.js';
import type { Review } from '../../engine/review.js';
import type { GameTypes } from '../../engine/rules.js';
import type { Attributes } from '../../engine/settings.js';
import { Core } from '../../features/core.js';
import { Hints } from '../../features/hints/hints.js';
import type { Saves } from '../../features/saves/saves.js';
import { REAL_TIME } from '../../session/clock.js';
import { OnDemand, OutdatedError } from '../../session/on-demand.js';
import { canIn, isOpen, rearmost, statusIn, type Notice } from '../../session/phase.js';
import { Setup } from '../../session/setup.js';
import type { Theme } from '../../views/theme.js';
import type { Scene, Surface, View } from '../../views/view.js';
import type { Context, Feature, Host, Snapshot } from '../shared/context.js';
import type { Descriptor, GameEvent, Sheet, Situation } from '../shared/descriptor.js';
import { Language } from '../shared/language.js';
import { frameMessages } from '../shared/messages.js';
import { Narrator } from '../shared/narrator.js';
import { errorEvent, eventsOf } from './events.js';
import { Features } from './features.js';
import { Presenter } from './presenter.js';
import { Visibility } from './visibility.js';

const NO_MARKS: readonly Mark[] = [];

/** Runs one element: it joins the session to the view, the features and the page. */
export class GameController<T extends GameTypes> extends Core<T> implements Context<T> {
  readonly narrator = new Narrator(() => this.host.requestUpdate());
  readonly language: Language;
  readonly hints: Hints<T>;
  readonly features: Features<T>;
  readonly view: View<T, Scene<T>>;
  saves: Saves<T> | undefined;

  readonly #presenter: Presenter<T>;
  readonly #visibility = new Visibility();
  readonly #sheets: Record<'menu' | 'map', OnDemand<Sheet>> = {
    menu: new OnDemand<Sheet>(async () => {
      const [{ Menu }, own] = await Promise.all([
        import('../menu/menu.js'),
        this.descriptor.load.menu(),
      ]);
      return new Menu(this, own);
    }),
    map: new OnDemand(async () => new (await this.descriptor.map!.load()).LevelMap(this)),
  };
  #sheet: Sheet | null = null;
  #covering: Promise<unknown> | null = null;
  #connection?: AbortController;
  #snapshot?: Snapshot<T>;
  /** What `game-change` last told the page. */
  #announced?: string;
  /** The result at the moment when the game in hand was last won. */
  #win?: Result;

  constructor(
    readonly host: Host,
    readonly descriptor: Descriptor<T>,
    readAttributes: () => Attributes,
  ) {
    const warn = (error: GameError): void => this.warn(error);
    super(new Setup(descriptor.rules, readAttributes, warn, descriptor.odds?.option), REAL_TIME, {
      prepare: async (signal) => {
        await this.features.fetch('deal');
        if (!signal.aborted) for (const feature of this.features.all) feature.prepare?.();
      },
      memory: () => this.saves?.memory,
      makeReplay: (...wanted) => this.features.with('makeReplay')?.makeReplay!(...wanted),
      warn,
    });
    this.language = new Language(
      host,
      () => this.refresh(),
      (retry) => this.#complain(retry),
    );
    this.hints = new Hints(this);
    this.features = new Features(this, this.hints);
    this.view = descriptor.createView(this.#surface());
    this.#presenter = new Presenter(this, this.view);
    this.session.subscribe((notice) => this.#hear(notice));
  }

  get snapshot(): Snapshot<T> {
    if (this.#snapshot) return this.#snapshot;
    const { phase, timeLimit } = this.session;
    const situation = phase.game ? Object.freeze(this.#situation()) : undefined;
    return (this.#snapshot = Object.freeze({
      status: statusIn(phase),
      can: Object.freeze(canIn(phase, Boolean(timeLimit))),
      situation,
      scene:
        situation &&
        Object.assign(
          this.descriptor.compose(situation),
          ...this.attached.map(({ marks }) => marks),
        ),
    }));
  }

  /** The menu or the level map, while one covers the game. */
  get sheet(): Sheet | null {
    return this.#sheet;
  }

  get attached(): Feature<T>[] {
    return this.features.all;
  }

  get animated(): boolean {
    return this.#visibility.animated;
  }

  /** The time played, or in a replay that of the last move. */
  get seconds(): number {
    const { name, game } = this.session.phase;
    return (
      ((name === 'replay' ? game.moves[game.cursor - 1]?.at : game?.progress.elapsed) ?? 0) / 1000
    );
  }

  get result(): Result {
    const { result } = rearmost(this.session.phase).game!;
    const win = [this.#win, this.saves?.entry.win].find((each) => each?.seconds === result.seconds);
    return win && result.status === 'won' ? { ...result, assisted: win.assisted } : result;
  }

  /** Which of the author's texts and slots is due. That for a win waits for the last of their levels. */
  get ending(): 'won' | 'lost' | '' {
    const { status } = this.snapshot;
    if ((status !== 'won' && status !== 'lost') || !this.#isAuthorsGame) return '';
    const { authored } = this.session.phase.game!.origin;
    return status === 'won' && authored && this.series.hasNextLevel ? '' : status;
  }

  /**
   * Whether the author's texts and slots are for the game in hand. Where a time limit or the lack of
   * New makes it a challenge, they are not for one whose rules the player has changed.
   */
  get #isAuthorsGame(): boolean {
    const { setup, session } = this;
    if (this.features.all.some(({ withholdsText }) => withholdsText)) return false;
    // The same deal may have been won on a page that allowed more time.
    if (this.seconds > session.timeLimit! / 1000) return false;
    if (!session.phase.game || (!session.timeLimit && setup.controls.has('new'))) return true;
    const level = session.phase.game.origin.level ?? 1;
    return (
      JSON.stringify(setup.plan(setup.choices, level)) === JSON.stringify(setup.plan({}, level))
    );
  }

  /** Resolves when a game or a part that is on its way has come; `null` while there is none. */
  get pending(): Promise<unknown> | null {
    return this.session.pending ?? this.features.pending ?? this.#covering;
  }

  refresh(): void {
    this.#snapshot = undefined;
    this.host.requestUpdate();
    queueMicrotask(() => this.#announce());
  }

  /** `beforeBoard` selects a button that comes after what is in front, and before the board. */
  focus(beforeBoard?: string): void {
    const front = ['.menu button', '.panel button, .replay button:enabled', beforeBoard]
      .map((selector) => selector && this.host.renderRoot.querySelector<HTMLElement>(selector))
      .find(Boolean);
    if (front) front.focus({ preventScroll: true });
    else if (this.session.phase.game) this.view.focus();
  }

  warn(error: GameError): void {
    console.warn(`<${this.descriptor.rules.name}> ${error.message}`);
    // Such faults come to light in mid-update, which is no time to run the page's listeners.
    queueMicrotask(() => this.#fire(errorEvent(error)));
  }

  catchUpClock(): void {
    const { isConnected, ownerDocument } = this.host;
    this.session.setConditions({
      isAttended: isConnected && !ownerDocument.hidden && !this.#sheet,
      isHelped: this.setup.isHelped || this.hints.isSolutionSeen,
      automaticMove: (...played) => this.descriptor.automaticMove?.(...played, this.setup.options),
    });
  }

  /** Runs what a button asks for. A command that fails has reported its own error. */
  attempt(action: () => Promise<unknown>): void {
    action().catch((error) => {
      const isUnloaded = error instanceof GameError && error.code === 'network';
      if (isUnloaded && this.session.phase.game) this.#complain(() => this.attempt(action), error);
    });
  }

  /** Covers the game with the menu or the level map; with `null`, uncovers it. */
  async cover(name: 'menu' | 'map' | null): Promise<void> {
    const show = (sheet: Sheet | null): void => {
      this.#sheet = sheet;
      sheet?.reset();
      this.catchUpClock();
      this.refresh();
    };
    if (!name) return show(null);
    const parts = Promise.all([
      this.#sheets[name].get(),
      name === 'menu' && this.features.fetch(name),
    ]);
    const shown = parts.then(([sheet]) => show(sheet)).finally(() => (this.#covering = null));
    this.#covering = Promise.allSettled([shown]);
    return shown;
  }

  /** Resolves `null` if the work is cut short, and for a replay without verdicts. */
  async review(isJudged: boolean): Promise<Review | null> {
    await this.features.fetch('review');
    return this.features.with('review')!.review!(isJudged);
  }

  /** In a replay, this stops and starts the playing. */
  setPaused(isPaused: boolean): Promise<void> {
    void this.session.setPaused(isPaused).catch(() => {});
    return this.session.consult(() =>
      this.features.all.forEach((each) => each.setPaused?.(isPaused)),
    );
  }

  connect(): void {
    const { signal } = (this.#connection = new AbortController());
    this.language.watch(signal);
    this.#visibility.watch(this.host, signal, () => this.refresh());
    this.host.ownerDocument.addEventListener('visibilitychange', () => this.catchUpClock(), {
      signal,
    });
    // A link may lead to this very page, with a challenge in its fragment.
    addEventListener('hashchange', () => this.refresh(), { signal });
    this.features.connect(signal);
    this.catchUpClock();
    this.refresh();
  }

  disconnect(): void {
    this.#connection?.abort();
    this.#connection = undefined;
    this.catchUpClock();
    this.session.rest();
    this.#presenter.stop();
    this.refresh();
  }

  /** Brings all up to date with the attributes, so that drawing has nothing left to decide. */
  update(): void {
    if (this.#connection) this.series.sync();
    this.catchUpClock();
    if (this.session.phase.game) {
      this.features.fetchUnasked((error, retry) => {
        this.#complain(retry, error);
        this.warn(error);
      });
    }
    for (const feature of this.features.all) feature.update?.();
    const { scene } = this.snapshot;
    if (scene) this.view.update(scene);
    this.narrator.speak();
  }

  #situation(): Situation<T, unknown> {
    const { phase } = this.session;
    const { position, origin, moves, cursor } = phase.game!;
    const last = phase.name === 'replay' ? moves[cursor - 1] : undefined;
    const { options, controls, authored } = this.setup;
    const situation: Situation<T, unknown> = {
      position,
      settings: origin.settings,
      options,
      theme: options.theme as Theme,
      wording: this.language.wording,
      playable: isOpen(phase) && !this.#sheet,
      animated: this.animated,
      offersNew: controls.has('new'),
      isTurned: this.view.isTurned,
      advice: null,
      odds: null,
      authorMarks: NO_MARKS,
      replayed: last ? this.descriptor.rules.readMove(last.move) : null,
      authored: origin.authored,
      startLayout: origin.layout,
      source: origin,
      flagMode: Boolean(authored.flagMode),
      offersMap:
        controls.has('new') && controls.has('menu') && !!this.descriptor.map?.isOffered(origin),
    };
    return Object.assign(situation, ...this.features.all.map((each) => each.situation?.(position)));
  }

  /** The page hears last, when all else is in step with the game. */
  #hear(notice: Notice<T>): void {
    const features = this.features.all;
    if (notice.type === 'arrived') this.#win = undefined;
    if (notice.type === 'changed' && notice.game.outcome === 'won') this.#win = notice.game.result;
    for (const feature of features) feature.hear?.(notice);
    if (notice.type === 'tick') return this.host.requestUpdate();
    this.refresh();
    const transition = this.#presenter.present(notice, this.ending);
    for (const feature of features) feature.accompany?.(notice, transition);
    for (const event of eventsOf(notice, this.session.phase, this.descriptor)) this.#fire(event);
  }

  #announce(): void {
    const { phase, timeLimit } = this.session;
    const flagMode = this.setup.authored.flagMode as boolean | undefined;
    const detail = {
      status: statusIn(phase),
      can: canIn(phase, Boolean(timeLimit)),
      flagMode: flagMode ?? null,
    };
    const [before, now] = [this.#announced, JSON.stringify(detail)];
    this.#announced = now;
    if (before ? before !== now : phase.name !== 'waiting') this.#fire(['game-change', detail]);
  }

  #fire([type, values]: GameEvent): void {
    const detail = { game: this.descriptor.rules.name, ...values };
    this.host.dispatchEvent(new CustomEvent(type, { detail, bubbles: true, composed: true }));
  }

  /** Tells the player that a part has not come, and offers another try. */
  #complain(retry: () => void, error?: GameError): void {
    const { narrator } = this;
    const text = this.language.wording(frameMessages);
    if (error instanceof OutdatedError) {
      const reload = { label: text('reload'), run: () => location.reload() };
      return narrator.tell({ text: text('outdated'), action: reload });
    }
    const run = (): void => {
      narrator.tell(null);
      retry();
    };
    narrator.tell({ text: text('unloaded'), action: { label: text('retry'), run } });
  }

  #surface(): Surface<T> {
    const { host, session, narrator, descriptor } = this;
    return {
      find: (selector) => host.shadowRoot?.querySelector(selector) ?? null,
      redraw: () => host.requestUpdate(),
      refresh: () => this.refresh(),
      play: (move) =>
        session.play(descriptor.rules.writeMove(move)).catch(({ message }: Error) => {
          narrator.tell({ text: message });
          return false;
        }),
      playInstead: (move, count) =>
        session.playInstead(descriptor.rules.writeMove(move), count).catch(() => false),
      startAnew: () => void this.previous.leave(() => this.series.next()),
      openMap: () => this.attempt(() => this.cover('map')),
      setFlagMode: (flagMode) => {
        Object.assign(host, { flagMode });
        this.view.update(this.snapshot.scene!);
      },
      say: (text) => narrator.say(text),
      tell: (text) => narrator.tell({ text }),
      refuse: () => this.features.all.forEach((each) => each.refuse?.()),
    };
  }
}
