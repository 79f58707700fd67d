import { GameError } from '../../engine/errors.js';
import type { Mark } from '../../engine/marks.js';
import type { Review } from '../../engine/review.js';
import type { GameTypes } from '../../engine/rules.js';
import type { Attributes } from '../../engine/settings.js';
import { Core } from '../../features/core.js';
import { Hints, SOLUTION_SEEN, type SolutionSeen } from '../../features/hints/hints.js';
import type { Saves } from '../../features/saves/saves.js';
import { REAL_TIME } from '../../session/clock.js';
import { OnDemand, OutdatedError } from '../../session/on-demand.js';
import type { Control } from '../../session/options.js';
import { canIn, isOpen, statusIn, type Notice } from '../../session/phase.js';
import { Setup } from '../../session/setup.js';
import type { Theme } from '../../views/theme.js';
import type { Scene, Surface, View } from '../../views/view.js';
import type { Commentary, Context, Feature, Host, Snapshot } from '../shared/context.js';
import type { Descriptor, GameEvent, Sheet, Situation } from '../shared/descriptor.js';
import { Language } from '../shared/language.js';
import { frameMessages } from '../shared/messages.js';
import { Narrator, type Action } from '../shared/narrator.js';
import { changeDetail, errorEvent, eventsOf } from './events.js';
import { Features } from './features.js';
import { Presenter } from './presenter.js';
import { Visibility } from './visibility.js';
import { wayBackToGame } from './way-back.js';

const NO_MARKS: readonly Mark[] = [];

/** Runs one element: it joins the session to the view, the features and the page. */
export class GameController<T extends GameTypes> extends Core<T> implements Context<T> {
  readonly narrator = new Narrator(() => this.host.requestUpdate());
  readonly visibility = new Visibility();
  readonly language: Language;
  readonly hints: Hints<T>;
  readonly features: Features<T>;
  readonly view: View<T, Scene<T>>;
  saves: Saves<T> | undefined;

  readonly #presenter: Presenter<T>;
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

  constructor(
    readonly host: Host,
    readonly descriptor: Descriptor<T>,
    readAttributes: () => Attributes,
  ) {
    const warn = (error: GameError): void => this.warn(error);
    super(new Setup(descriptor.rules, readAttributes, warn, descriptor.odds?.option), REAL_TIME, {
      prepare: async (signal) => {
        await this.features.fetch('deal');
        if (!signal.aborted) await this.features.persistence.value?.prepare();
      },
      memory: () => this.saves?.finder,
      makeReplay: (...wanted) => this.features.solution.value?.makeReplay(...wanted),
      address: () => location.pathname + location.search,
      warn,
    });
    this.setup.lacksHints = Boolean(descriptor.lacksHints);
    this.language = new Language(
      host,
      () => this.refresh(),
      (retry) => this.#complain(retry),
    );
    this.hints = new Hints(this);
    this.features = new Features(this, this.hints);
    this.view = descriptor.createView(this.#surface());
    this.#presenter = new Presenter(this, this.view);
    this.session.subscribe((notice) => this.#onNotice(notice));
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
        Object.assign(this.descriptor.compose(situation), ...this.loaded.map(({ marks }) => marks)),
    }));
  }

  /** The menu or the level map, while one covers the game. */
  get sheet(): Sheet | null {
    return this.#sheet;
  }

  get loaded(): Feature<T>[] {
    return this.features.loaded;
  }

  get commentary(): Commentary | undefined {
    return this.features.review.value?.commentary ?? this.features.solution.value?.commentary;
  }

  get wayBack(): Action | undefined {
    return wayBackToGame(this) ?? this.features.replay.value?.wayBack;
  }

  get animated(): boolean {
    return this.visibility.animated;
  }

  /** The time played, or in a replay that of the last move. */
  get seconds(): number {
    const { name, game } = this.session.phase;
    return (
      ((name === 'replay' ? game.moves[game.cursor - 1]?.at : game?.progress.elapsed) ?? 0) / 1000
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
    const front = ['.menu button', '.panel button, .replay input', beforeBoard]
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
      isInView: this.visibility.isOnScreen,
      isHelped: this.setup.isHelped,
      automaticMove: (...played) => this.descriptor.automaticMove?.(...played, this.setup.options),
    });
  }

  /** Runs what a button asks for. A command that fails has reported its own error. */
  attempt(action: () => Promise<unknown>): void {
    action().catch((error) => {
      const isUnloaded = error instanceof GameError && error.code === 'network';
      if (isUnloaded && this.session.phase.game)
        this.#complain(() => this.attempt(action), error, false);
    });
  }

  press(control: Control): void {
    const { session, series, previous, hints } = this;
    const actions: Partial<Record<Control, () => Promise<unknown>>> = {
      new: () => previous.leave(() => series.next()),
      restart: () => previous.leave(() => session.step('restart')),
      end: () => session.step('end'),
      undo: () => session.step('undo'),
      redo: () => session.step('redo'),
      hint: () => hints.ask(),
      pause: () => session.setPaused(session.phase.name !== 'paused'),
      menu: () => this.cover(this.sheet ? null : 'menu'),
    };
    this.attempt(actions[control]!);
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
    const [reviewing] = await Promise.all([this.features.review.get(), this.features.replay.get()]);
    const review = await reviewing.review(isJudged);
    // On the slider, the arrow keys step and Escape closes.
    void this.host.updateComplete.then(() => this.host.matches(':focus-within') && this.focus());
    return review;
  }

  /** In a replay, this stops and starts the playing. */
  setPaused(isPaused: boolean): Promise<void> {
    void this.session.setPaused(isPaused).catch(() => {});
    return this.session.consult(() => this.features.replay.value?.setPaused(isPaused));
  }

  connect(): void {
    const { signal } = (this.#connection = new AbortController());
    this.language.watch(signal);
    this.visibility.watch(this.host, signal, () => this.refresh());
    this.host.ownerDocument.addEventListener('visibilitychange', () => this.catchUpClock(), {
      signal,
    });
    // A link may lead to this very page, with a challenge in its fragment.
    addEventListener('hashchange', () => this.refresh(), { signal });
    addEventListener(SOLUTION_SEEN, (event) => this.#noteSolution(event as SolutionSeen), {
      signal,
    });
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
    if (this.visibility.isOnScreen && !this.host.ownerDocument.hidden) this.results.noteSight();
    if (this.session.phase.game) {
      this.features.fetchUnasked((error, retry) => {
        this.#complain(retry, error);
        this.warn(error);
      });
    }
    for (const feature of this.loaded) feature.update?.();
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
      isSwitchOn: Boolean(authored[this.descriptor.ownSwitch!]),
      offersMap:
        controls.has('new') && controls.has('menu') && !!this.descriptor.map?.isOffered(origin),
    };
    return Object.assign(situation, ...this.loaded.map((each) => each.situation?.(position)));
  }

  /** The page's listeners run last, when all else is in step with the game. */
  #onNotice(notice: Notice<T>): void {
    const { loaded } = this;
    for (const feature of loaded) feature.beforeShow?.(notice);
    if (notice.type === 'tick') {
      this.#presenter.tick();
      return this.host.requestUpdate();
    }
    this.refresh();
    const transition = this.#presenter.present(notice);
    for (const feature of loaded) feature.afterShow?.(notice, transition);
    for (const event of eventsOf(notice, this)) this.#fire(event);
  }

  #noteSolution({ detail: { game, origin } }: SolutionSeen): void {
    if (game !== this.descriptor.rules.name) return;
    this.results.noteSolution(origin);
    this.features.persistence.value?.noteSolution(origin);
    this.session.adjust(() => this.results.catchUp());
  }

  #announce(): void {
    const detail = changeDetail(this);
    const [before, now] = [this.#announced, JSON.stringify(detail)];
    this.#announced = now;
    if (before ? before !== now : detail.status !== 'loading') this.#fire(['game-change', detail]);
  }

  #fire([type, values]: GameEvent): void {
    const detail = { game: this.descriptor.rules.name, ...values };
    this.host.dispatchEvent(new CustomEvent(type, { detail, bubbles: true, composed: true }));
  }

  /** Tells the player that a part has not come, and offers another try. */
  #complain(retry: () => void, error?: GameError, isAutomatic = true): void {
    const { narrator } = this;
    const text = this.language.wording(frameMessages);
    if (error instanceof OutdatedError) {
      const reload = { label: text('reload'), run: () => location.reload() };
      return narrator.tell({ text: text('outdated'), action: reload });
    }
    const run = (): void => {
      removeEventListener('online', onOnline);
      if (narrator.note?.action?.run === run) narrator.tell(null);
      retry();
    };
    // What the player asked for waits for them. What the game fetches by itself need not.
    const onOnline = (): unknown => isAutomatic && run();
    addEventListener('online', onOnline, { signal: this.#connection?.signal });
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
      startAnew: () => this.press('new'),
      openMap: () => this.attempt(() => this.cover('map')),
      setSwitch: (isOn) => {
        Object.assign(host, { [descriptor.ownSwitch!]: isOn });
        this.view.update(this.snapshot.scene!);
      },
      say: (text) => narrator.say(text),
      tell: (text) => narrator.tell({ text }),
      refuse: () => this.features.sound.value?.refuse(),
    };
  }
}
