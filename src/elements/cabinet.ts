import { GameError } from '../engine/errors.js';
import type { Mark } from '../engine/marks.js';
import type { GameTypes } from '../engine/rules.js';
import { Hints } from '../features/hints.js';
import { GameSupplier } from '../features/supplier.js';
import { isOpen, type Notice } from '../session/phase.js';
import { Series } from '../session/series.js';
import { Session } from '../session/session.js';
import { Setup } from '../session/setup.js';
import { TakeBack } from '../session/take-back.js';
import { REAL_TIME } from '../session/time.js';
import type { Theme } from '../views/theme.js';
import type { Surface } from '../views/view.js';
import type { Context, Host } from './context.js';
import type { Descriptor, GameEvent, Situation } from './descriptor.js';
import { errorEvent, eventsOf } from './events.js';
import { Extras } from './extras.js';
import { Language } from './language.js';
import { Narrator } from './narrator.js';
import { Presence } from './presence.js';
import { Presenter } from './presenter.js';

const NO_MARKS: readonly Mark[] = [];

/** Attributes are read many times in each update, so the names of their properties are kept. */
const propertyNames: Record<string, string> = {};
const propertyOf = (attribute: string): string =>
  (propertyNames[attribute] ??= attribute.replace(/-(.)/g, (_, letter) => letter.toUpperCase()));

/**
 * Wires one element together, as a cabinet does an arcade game. All order is written here: who hears
 * a notice first, and what happens on each update and on joining and leaving the page.
 */
export class Cabinet<T extends GameTypes> implements Context<T> {
  readonly session = new Session<T>(REAL_TIME);
  readonly extras = new Extras<T>(this);
  readonly narrator = new Narrator(() => this.host.requestUpdate());
  readonly setup: Setup<T>;
  readonly series: Series<T>;
  readonly takeBack: TakeBack<T>;
  readonly hints: Hints<T>;
  readonly language: Language;
  readonly presenter: Presenter<T>;

  readonly #presence = new Presence();
  #connection?: AbortController;
  /** What covers the game. The level map takes the menu's place, and closes as it does. */
  #sheet: 'menu' | 'map' | null = null;

  constructor(
    readonly host: Host,
    readonly descriptor: Descriptor<T>,
  ) {
    const { session, extras } = this;
    const { rules, aid } = descriptor;
    const redraw = (): void => host.requestUpdate();
    this.setup = new Setup(rules, this.authored, (error) => this.warn(error), aid?.option);
    const supplier = new GameSupplier(rules, this.setup, REAL_TIME, {
      prepare: () => extras.prepare(),
      warn: (error) => this.warn(error),
      stored: (...wanted) => extras.saves?.find(...wanted),
      storedLevel: (seed, pack) => extras.saves && this.series.highestPlanned(seed, pack),
    });
    this.series = new Series(session, this.setup, supplier, REAL_TIME);
    this.takeBack = new TakeBack(session, this.series, this.setup);
    this.hints = new Hints(
      session,
      rules,
      REAL_TIME,
      async () => (await extras.hints.get()).createAdviser(),
      (advice) => (advice ? this.presenter.presentHint(advice, extras.hints.value!) : redraw()),
    );
    this.language = new Language(host, redraw, (retry) => extras.complain(retry));
    this.presenter = new Presenter(this, this.#surface());
    session.subscribe((notice) => this.#hear(notice));
  }

  get isMenuOpen(): boolean {
    return this.#sheet !== null;
  }

  get isMapOpen(): boolean {
    return this.#sheet === 'map';
  }

  get animated(): boolean {
    return this.#presence.animated;
  }

  /** Resolves when a game or a part that is on its way has come; `null` while there is none. */
  get pending(): Promise<unknown> | null {
    return this.session.pending ?? this.extras.pending;
  }

  readonly authored = (name: string): unknown => Reflect.get(this.host, propertyOf(name));

  situation(): Situation<T, unknown> {
    const { phase } = this.session;
    const { position, origin, moves, cursor } = phase.game!;
    const last = phase.name === 'replay' ? moves[cursor - 1] : undefined;
    const { options, controls } = this.setup;
    return {
      position,
      settings: origin.settings,
      options,
      theme: options.theme as Theme,
      wording: this.language.wording,
      playable: isOpen(phase) && !this.isMenuOpen,
      animated: this.animated,
      offersNew: controls.has('new'),
      advice: this.hints.advice,
      aid:
        (this.#isAided && !phase.game!.outcome && this.extras.aid.value?.about(position)) || null,
      authorMarks: this.extras.marks.value?.marks ?? NO_MARKS,
      replayed: last ? this.descriptor.rules.readMove(last.move) : null,
      authored: origin.authored,
      startLayout: origin.layout,
      source: origin,
      offersMap:
        controls.has('new') && controls.has('menu') && !!this.descriptor.map?.isOffered(origin),
    };
  }

  warn(error: GameError): void {
    console.warn(`<${this.descriptor.rules.name}> ${error.message}`);
    // Such faults come to light in mid-update, which is no time to run the page's listeners.
    queueMicrotask(() => this.#fire(errorEvent(error)));
  }

  catchUpClock(): void {
    const { isConnected, ownerDocument } = this.host;
    const isAttended = isConnected && !ownerDocument.hidden && !this.isMenuOpen;
    this.session.setConditions({
      isAttended,
      isHelped: this.#isAided,
      automaticMove: (...played) => this.descriptor.automaticMove?.(...played, this.setup.options),
    });
  }

  /** Runs what a button asks for. A command that fails has reported its own error. */
  attempt(action: () => Promise<unknown>): void {
    action().catch((error) => {
      const isUnloaded = error instanceof GameError && error.code === 'network';
      if (isUnloaded && this.session.phase.game)
        this.extras.complain(() => this.attempt(action), error);
    });
  }

  async setMenuOpen(isOpen: boolean, sheet: 'menu' | 'map' = 'menu'): Promise<void> {
    if (isOpen) (await this.extras[sheet].get()).reset();
    this.#sheet = isOpen ? sheet : null;
    this.catchUpClock();
    this.host.requestUpdate();
  }

  /** In a replay, this stops and starts the playing. */
  setPaused(isPaused: boolean): Promise<void> {
    void this.session.setPaused(isPaused).catch(() => {});
    return this.session.consult(() => this.extras.replay.value?.setRunning(!isPaused));
  }

  connect(): void {
    const { signal } = (this.#connection = new AbortController());
    const redraw = (): void => this.host.requestUpdate();
    this.language.watch(signal);
    this.#presence.watch(this.host, signal, redraw);
    const catchUp = (): void => this.catchUpClock();
    this.host.ownerDocument.addEventListener('visibilitychange', catchUp, { signal });
    this.catchUpClock();
    redraw();
  }

  disconnect(): void {
    const { sound, aid, replay } = this.extras;
    this.#connection?.abort();
    this.#connection = undefined;
    this.catchUpClock();
    this.session.rest();
    this.hints.cancel();
    this.presenter.stop();
    aid.value?.follow(null);
    replay.value?.setRunning(false);
    sound.value?.stop();
  }

  /** Brings all up to date with the attributes, so that drawing has nothing left to decide. */
  update(): void {
    const { extras, host } = this;
    if (this.#connection) {
      this.series.sync();
      extras.update(this.#connection.signal);
    }
    this.catchUpClock();
    if (this.setup.options.sound === 'on') extras.want(extras.sound);
    if (this.#isAided) extras.want(extras.aid);
    const { game } = this.session.phase;
    const isAidDue = this.#isAided && host.isConnected && game && !game.outcome;
    extras.aid.value?.follow(isAidDue ? game.position : null);
    extras.replay.value?.update();
    this.presenter.update();
    this.narrator.speak();
  }

  get #isAided(): boolean {
    const { aid } = this.descriptor;
    return Boolean(aid) && this.setup.options[aid!.option] === 'on';
  }

  /** The page hears last, when all else is in step with the game. */
  #hear(notice: Notice<T>): void {
    const { hints, sound, replay, daily, saves } = this.extras;
    this.series.hear(notice);
    this.takeBack.hear(notice);
    this.hints.hear(notice);
    const transition = this.presenter.present(notice);
    if (transition && this.hints.advice)
      this.presenter.presentHint(this.hints.advice, hints.value!);
    if (transition) sound.value?.accompany(notice, transition);
    if (transition || notice.type === 'resumed' || notice.type === 'branched')
      this.#watchForDeadEnd();
    replay.value?.hear(notice);
    daily.value?.hear(notice);
    saves?.hear(notice);
    this.host.requestUpdate();
    for (const event of eventsOf(notice, this.session.phase, this.descriptor)) this.#fire(event);
  }

  #watchForDeadEnd(): void {
    const { phase } = this.session;
    if (isOpen(phase) && this.descriptor.seemsLost?.(phase.game!.position)) this.hints.warnIfLost();
  }

  #fire([type, values]: GameEvent): void {
    const detail = { game: this.descriptor.rules.name, ...values };
    this.host.dispatchEvent(new CustomEvent(type, { detail, bubbles: true, composed: true }));
  }

  #surface(): Surface<T> {
    const { host, session, narrator, descriptor } = this;
    return {
      find: (selector) => host.shadowRoot?.querySelector(selector) ?? null,
      redraw: () => host.requestUpdate(),
      play: (move) =>
        session.play(descriptor.rules.writeMove(move)).catch(({ message }: Error) => {
          narrator.tell({ text: message });
          return false;
        }),
      startAnew: () => void this.takeBack.startAnew(() => this.series.next()),
      openMap: () => this.attempt(() => this.setMenuOpen(true, 'map')),
      say: (text) => narrator.say(text),
      tell: (text) => narrator.tell({ text }),
      refuse: () => this.extras.sound.value?.refuse(),
    };
  }
}
