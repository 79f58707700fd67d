import { calendarIn, isDaily, isDate } from '../engine/day.js';
import type { Game } from '../engine/game.js';
import type { Pack } from '../engine/pack.js';
import type { Origin, Progress } from '../engine/record.js';
import type { GameTypes } from '../engine/rules.js';
import { givenText } from '../engine/text.js';
import type { Arrival, Notice, Phase, Source, Subscriber } from './phase.js';
import { Reached } from './reached.js';
import type { Session } from './session.js';
import type { Choices, Setup } from './setup.js';
import type { Time } from './time.js';

/** Where in a series of games to deal. What is left out is as the attributes say. */
export interface Place {
  readonly round?: number;
  readonly level?: number | null;
  /** The date of a daily game. By default, today's. */
  readonly day?: string;
  /** In place of the `replay` attribute: the game that the player took over from it. */
  readonly after?: Origin;
}

export interface GameRequest {
  readonly place: Place;
  /** Whether a stored game may stand in for a deal. */
  readonly mayRestore: boolean;
}

/** Where games come from. */
export interface Supplier<T extends GameTypes> {
  /** Gets ready all that the attributes call for. That may bring back a player's stored choices. */
  prepare(): Promise<void>;
  find(request: GameRequest, signal: AbortSignal): Promise<Arrival<T>>;
  /** Opens a record. It takes on the counts of `later`, a later go at the same deal. */
  load(record: string, signal: AbortSignal, later?: Progress): Promise<Arrival<T>>;
}

/** Decides which game comes next: when the attributes change, and when the player asks. */
export class Series<T extends GameTypes> implements Subscriber<T> {
  readonly reached = new Reached((settings) => this.#setup.campaignOf(settings));

  readonly #session: Session<T>;
  readonly #setup: Setup<T>;
  readonly #supplier: Supplier<T>;
  readonly #time: Time;
  /** The attributes as last seen, and the game that they ask for, as text to compare. */
  #seen?: unknown[];
  #meaning?: string;
  #place: Place = {};
  #pack?: Pack;
  /** Whether the player went back to this day on purpose. */
  #isDayPicked = false;

  constructor(session: Session<T>, setup: Setup<T>, supplier: Supplier<T>, time: Time) {
    this.#session = session;
    this.#setup = setup;
    this.#supplier = supplier;
    this.#time = time;
  }

  get isDaily(): boolean {
    const { seed, layout, src, replay } = this.#setup.dealAttributes;
    return isDaily(seed) && ![layout, src, replay].some(givenText);
  }

  /** Only a daily game reads `timezone`, and throws if that is bad. */
  get today(): string {
    const timezone = this.isDaily ? this.#setup.dealAttributes.timezone : null;
    return calendarIn(timezone)(this.#time.date());
  }

  /** The date of the daily game that is there; `undefined` for any other game. */
  get day(): string | undefined {
    const seed = this.isDaily && this.#session.phase.game?.origin.seed;
    return seed && isDate(seed) ? seed : undefined;
  }

  get highestLevel(): number {
    const origin = this.#session.phase.game?.origin;
    const campaign = this.#setup.campaignOf(origin?.settings);
    const highest = this.reached.highest(campaign, origin?.seed ?? null, this.#pack);
    return origin?.authored && !this.#pack ? 1 : highest;
  }

  /** The author's levels, if the game is one of them. */
  get pack(): Pack | undefined {
    return this.#pack;
  }

  /** The highest open level of the series that the attributes and the player's choices ask for. */
  highestPlanned(seed: string | null, pack?: Pack): number {
    return this.reached.highest(this.#setup.campaignOf(), seed, pack);
  }

  /** Whether the game is won, and there is a level after it. */
  get hasNextLevel(): boolean {
    const { game } = this.#session.phase;
    if (game?.status !== 'won' || !game.origin.level) return false;
    return !game.origin.authored || game.origin.level < (this.#pack?.length ?? 0);
  }

  /** Deals if the attributes ask for another game than the one there is. */
  sync(): void {
    if (this.#noteAttributes()) this.reopen();
    else this.#session.wake();
  }

  /** Gets the game that a visit to the page would. */
  reopen(place: Place = {}): void {
    this.#session.replace(this.#source({ place, mayRestore: true }, false));
  }

  /** The next level after a win; otherwise the next round, which for a layout is the same again. */
  next(): Promise<void> {
    return this.#session.open((before) => this.#source(this.#after(before), true));
  }

  /** Gets the game again that failed to come. */
  retry(): void {
    this.reopen(this.#place);
  }

  /** Goes to a level or a round that the player picked. */
  goTo(place: Pick<Place, 'level' | 'round'>): Promise<void> {
    const { level, day, after } = this.#place;
    return this.#open({ place: { level, day, after, ...place }, mayRestore: false });
  }

  /** Opens a day's own game, and not a further round that was played after it. */
  goToDay(day: string): Promise<void> {
    this.#isDayPicked = day !== this.today;
    return this.#open({ place: { day, round: 1 }, mayRestore: true });
  }

  /** After midnight, an untouched game gives way to the new day's. */
  turnOver(): void {
    const { name, game } = this.#session.phase;
    if (name === 'waiting' || !this.day || this.#isDayPicked || this.day === this.today) return;
    if (!game!.progress.hasStarted && !game!.progress.elapsed) this.reopen({ day: this.today });
  }

  /**
   * Deals under the rules that the player has just chosen, at the level that they are on in that
   * campaign. If no game can be dealt, the choices go back to `earlier` and the present game stays.
   */
  async followChoice(earlier: Choices): Promise<void> {
    const setup = this.#setup;
    const origin = this.#session.phase.game?.origin;
    const isSameCampaign = setup.campaignOf(origin?.settings) === setup.campaignOf();
    const highest = this.highestPlanned(origin?.seed ?? null, this.#pack);
    const level = (isSameCampaign && this.#place.level) || (highest > 1 ? highest : null);
    this.#noteAttributes();
    const place = this.#place;
    const source = this.#source({ place: { level }, mayRestore: true }, true);
    await this.#session.load((signal) =>
      source(signal).catch((error) => {
        if (signal.aborted) throw error;
        setup.recall(earlier);
        this.#noteAttributes();
        this.#place = place;
        // Settings that make no game are no fault of the author's, so the page hears no `GameError`.
        throw error.code === 'network' ? error : new Error('No game fits.', { cause: error });
      }),
    );
  }

  load(record: string, later?: Progress): Promise<void> {
    this.sync();
    return this.#session.load(async (signal) => {
      await this.#prepare(signal);
      return { ...(await this.#supplier.load(record, signal, later)), isAsked: true };
    });
  }

  hear(notice: Notice<T>): void {
    if (notice.type === 'arrived') {
      const { origin } = notice.game;
      const { round, level } = origin;
      const after = givenText(this.#setup.dealAttributes.replay) ? origin : undefined;
      this.#place = { round: round ?? 1, level, day: this.day, after };
      this.#pack = notice.pack;
      if (notice.how !== 'replay') this.reached.note(notice.game);
    }
    if (notice.type === 'changed' && notice.game.outcome === 'won') this.reached.note(notice.game);
  }

  #after({ name, game }: Phase<T>): GameRequest {
    const request = (place: Place, mayRestore = false): GameRequest => ({ place, mayRestore });
    if (this.#noteAttributes() || name === 'replay') return request({});
    if (name === 'failed') return request(this.#place);

    const { round = 1, level, day, after } = this.#place;
    const isWon = name !== 'waiting' && game.status === 'won' && Boolean(level);
    // Past midnight, a daily series starts again with the new day's own first game.
    if (day && day !== this.today && !(isWon && this.#isDayPicked)) {
      this.#isDayPicked = false;
      return request({ day: this.today }, true);
    }
    if (isWon) return request({ level: this.#levelAfter(game), day, after });
    const isForeign = !after && !day && game?.origin.seed && this.#isOfOtherSeed(game);
    return request({ level, day, after, round: isForeign ? 1 : round + 1 });
  }

  #levelAfter({ origin: { level, levels } }: Game<T>): number {
    return level === levels ? 1 : level! + 1;
  }

  /** A loaded record may be of any series. */
  #isOfOtherSeed({ origin }: Game<T>): boolean {
    return origin.seed !== givenText(this.#setup.dealAttributes.seed);
  }

  #open(request: GameRequest): Promise<void> {
    return this.#session.open(() => this.#source(request, true));
  }

  #source(request: GameRequest, isAsked: boolean): Source<T> {
    this.#place = request.place;
    return async (signal) => {
      await this.#prepare(signal);
      return { ...(await this.#supplier.find(request, signal)), isAsked };
    };
  }

  async #prepare(signal: AbortSignal): Promise<void> {
    await this.#supplier.prepare();
    signal.throwIfAborted();
    this.#noteAttributes();
  }

  /** Takes note of the attributes, and gives whether they now ask for another game. */
  #noteAttributes(): boolean {
    const attributes = this.#setup.dealAttributes;
    const seen = Object.values(attributes);
    if (this.#seen?.every((value, i) => Object.is(value, seen[i]))) return false;
    this.#seen = seen;
    this.#setup.recall();
    const before = this.#meaning;
    this.#meaning = [
      this.#setup.meaning,
      this.isDaily && givenText(attributes.timezone),
      givenText(attributes.replay) && attributes['replay-from'],
    ].join();
    return this.#meaning !== before;
  }
}
