import type { Game } from '../engine/game.js';
import type { Pack } from '../engine/pack.js';
import type { GameTypes } from '../engine/rules.js';
import { givenText } from '../engine/text.js';
import type { Dealer, GameRequest, Place } from './dealer.js';
import type { Notice, Phase, Source } from './phase.js';
import type { Session } from './session.js';
import type { Choices, Setup } from './setup.js';

/** Decides which game comes next: when the attributes change, and when the player asks. */
export class Series<T extends GameTypes> {
  readonly #session: Session<T>;
  readonly #setup: Setup<T>;
  readonly #dealer: Dealer<T>;
  /** What the attributes asked for when they were last looked at. */
  #request?: string;
  #place: Place = {};
  #pack?: Pack;
  #isSeedPicked = false;
  #isVisiting = false;
  /** The title of the author's level for the day in hand, if it has one. */
  title?: string;

  constructor(session: Session<T>, setup: Setup<T>, dealer: Dealer<T>) {
    this.#session = session;
    this.#setup = setup;
    this.#dealer = dealer;
    session.subscribe((notice) => this.#onNotice(notice));
  }

  /** Today's date, in a daily game's time zone. */
  get today(): string {
    return this.#dealer.dateAt();
  }

  /** The date of the newest daily game: today's, or the season's last. */
  get latestDay(): string {
    return this.#dealer.latestDay;
  }

  /** The date of a moment, in milliseconds since 1970. */
  dateAt(moment: number): string {
    return this.#dealer.dateAt(moment);
  }

  /** The date that `seed="daily"` stood for in the game in hand; `undefined` for any other game. */
  get seedDate(): string | undefined {
    const { game } = this.#session.phase;
    return game ? this.#dealer.dayOf(game.origin) : undefined;
  }

  /** Whether the player went back to an earlier seed on purpose. */
  get isSeedPicked(): boolean {
    return this.#isSeedPicked;
  }

  /** Whether the game in hand is outside the series, as a friend's is. */
  get isVisiting(): boolean {
    return this.#isVisiting;
  }

  /** The author's levels, if the game is one of them. */
  get pack(): Pack | undefined {
    return this.#pack;
  }

  /** Whether the game is won, and there is a level after it. */
  get hasNextLevel(): boolean {
    const { game } = this.#session.phase;
    if (game?.status !== 'won' || !game.origin.level || this.#isVisiting || this.#setup.isDaily)
      return false;
    return !game.origin.authored || game.origin.level < (this.#pack?.length ?? 0);
  }

  /** Deals if the attributes ask for another game than the one there is. */
  sync(): void {
    if (this.#noteRequest()) this.reopen();
    else this.#session.wake();
  }

  /** Gets the game that a visit to the page would. */
  reopen(place: Place = {}, isVisit?: boolean): void {
    this.#session.replace(this.#source({ place, isVisit }, false));
  }

  /** Gets the game again that failed to come. */
  retry(): void {
    this.reopen(this.#place);
  }

  /** The next level after a win; otherwise the next round, which for a layout is the same again. */
  next(): Promise<void> {
    return this.#session.open((before) => this.#source(this.#after(before)));
  }

  /** Goes to a level or a round that the player picked. */
  goTo(picked: Pick<Place, 'level' | 'round'>): Promise<void> {
    const place = { ...this.#place, round: undefined, ...picked };
    return this.#session.open(() => this.#source({ place, isAnew: !picked.round }));
  }

  /** Shows the first game of a seed, and not a further round that was played after it. */
  goToSeed(seed: string): Promise<void> {
    this.#isSeedPicked = seed !== this.latestDay;
    return this.#session.open(() => this.#source({ place: { seed, round: 1 }, isLook: true }));
  }

  /** Takes the player's choice. A rule brings its game. If none can be dealt, all stays as it was. */
  async choose(name: string, value: string): Promise<void> {
    const setup = this.#setup;
    const choices = (): Choices => setup.withChoice(name, value);
    if (!setup.isRule(name)) return this.#session.adjust(() => setup.setChoices(choices()), name);
    await this.#load(choices, () => {
      const source = this.#source({ place: {}, from: this.#session.phase.game?.origin });
      return (signal) =>
        source(signal).catch((error) => {
          // Settings that make no game are no fault of the author's, so the page hears no `GameError`.
          throw error.code === 'network' ? error : new Error('No game fits.', { cause: error });
        });
    });
  }

  /**
   * Opens a record. With `resumed`, it stands for a deal that the player asks for: it brings their
   * choices of that time, and gives way to a saved game of the same deal.
   */
  load(record: string, resumed?: { choices?: Choices }): Promise<void> {
    const setup = this.#setup;
    this.sync();
    return this.#load(
      () => setup.withRules(resumed?.choices ?? setup.ruleChoices),
      () => async (signal) => {
        await this.#prepare(signal);
        const arrival = await this.#dealer.load(record, !resumed, signal);
        return { ...arrival, isAsked: true };
      },
    );
  }

  /** Shows a game that is outside the series. New then leads back to the player's own. */
  visit(deal: (dealer: Dealer<T>, signal: AbortSignal) => Promise<Game<T>>): Promise<void> {
    return this.#load(
      () => this.#setup.choices,
      () => async (signal) => this.#dealer.visit(await deal(this.#dealer, signal), signal),
    );
  }

  #load(choices: () => Choices, source: () => Source<T>): Promise<void> {
    let before: [Choices, Place];
    const take = (taken: Choices): void => {
      this.#setup.setChoices(taken);
      this.#noteRequest();
    };
    return this.#session.load(
      () => {
        before = [this.#setup.choices, this.#place];
        take(choices());
        return source();
      },
      () => {
        take(before[0]);
        this.#place = before[1];
      },
    );
  }

  #onNotice(notice: Notice<T>): void {
    if (notice.type !== 'arrived') return;
    const { origin } = notice.game;
    const after = givenText(this.#setup.authored.replay) ? origin : undefined;
    const seed = this.#dealer.dayOf(origin);
    this.#place = { round: origin.round ?? 1, level: origin.level, seed, after };
    this.#pack = notice.pack;
    this.title = notice.title;
    this.#isVisiting = Boolean(notice.isVisit);
  }

  #after({ name, game }: Phase<T>): GameRequest {
    const anew = (place: Place): GameRequest => ({ place, isAnew: true });
    if (this.#noteRequest() || name === 'replay') return anew({});
    if (this.#isVisiting) return { place: {} };
    if (name === 'failed') return anew(this.#place);

    const { round = 1, level, seed, after } = this.#place;
    const isWon = name !== 'waiting' && game.status === 'won' && Boolean(level) && !seed;
    // Once the seed has moved on, the series starts again with the new one's first game.
    if (seed && seed !== this.today) {
      this.#isSeedPicked = false;
      return { place: { seed: this.latestDay } };
    }
    if (isWon) return anew({ level: level === game.origin.levels ? 1 : level! + 1, after });
    const isForeign = !after && !seed && game && this.#isOfOtherSeed(game);
    return anew({ level, seed, after, round: isForeign ? 1 : round + 1 });
  }

  /** A loaded record may be of any series. */
  #isOfOtherSeed({ origin: { seed } }: Game<T>): boolean {
    return seed !== null && seed !== givenText(this.#setup.authored.seed);
  }

  #source(request: GameRequest, isAsked = true): Source<T> {
    this.#place = request.place;
    return async (signal) => {
      await this.#prepare(signal);
      return { ...(await this.#dealer.find(request, signal)), isAsked, isLook: request.isLook };
    };
  }

  async #prepare(signal: AbortSignal): Promise<void> {
    await this.#dealer.prepare(signal);
    this.#noteRequest();
  }

  /** Takes note of the attributes, and gives whether they now ask for another game. */
  #noteRequest(): boolean {
    const before = this.#request;
    this.#request = this.#setup.request;
    return this.#request !== before;
  }
}
