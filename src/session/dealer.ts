import { calendarIn, isDaily, isDate, isPlanned } from '../engine/day.js';
import { dealOrigin, ORDINAL, randomState, TIME_LIMIT } from '../engine/deal.js';
import type { DayPlan } from '../engine/day-plan.js';
import { attributeError, GameError } from '../engine/errors.js';
import { Game } from '../engine/game.js';
import { originIn, type Pack } from '../engine/pack.js';
import type { Origin } from '../engine/record.js';
import type { GameTypes, Rules } from '../engine/rules.js';
import { runSliced } from '../engine/search.js';
import { readSetting, readSettings, type Attributes } from '../engine/settings.js';
import { checkUncut, givenText } from '../engine/text.js';
import type { Time } from './clock.js';
import { NEEDS } from './needs.js';
import { OnDemand, whenFetched } from './on-demand.js';
import { NotStartedError, type Arrival } from './phase.js';
import { FIXING, type Setup } from './setup.js';

const records = new OnDemand(() => import('./records.js'));
const packReader = new OnDemand(() => import('../engine/pack-reader.js'));
const dayPlans = new OnDemand(() => import('../engine/day-plan.js'));
const levelFiles = new OnDemand(() => import('./level-file.js'));

/** Where in a series of games to deal. What is left out is as the attributes say. */
export interface Place {
  readonly round?: number;
  readonly level?: number | null;
  /** The date that `seed="daily"` stands for. By default, today's. */
  readonly seed?: string;
  /** In place of the `replay` attribute: the game that the player took over from it. */
  readonly after?: Origin;
}

export interface GameRequest {
  readonly place: Place;
  /** Whether the player wants a board to start on. Otherwise they want their game as they left it. */
  readonly isAnew?: boolean;
  readonly isLook?: boolean;
  /** Whether the game to open again is a friend's. */
  readonly isVisit?: boolean;
  /** The game in which the player has changed a rule. */
  readonly from?: Origin;
}

/** The author's levels in turn, or else what each day holds. */
interface Levels<T extends GameTypes> {
  readonly pack?: Pack<T['settings']>;
  readonly plan?: DayPlan<T>;
}

/** The player's saved games. */
export interface Memory<T extends GameTypes> {
  /** The game that the player left under the present attributes. `pack` is the author's levels now. */
  lastGame(request: GameRequest, signal: AbortSignal, pack?: Pack): Promise<Arrival<T> | null>;
  /** The saved game of a deal that has come, unless the player means to start that deal again. */
  savedInPlaceOf(
    arrival: Arrival<T>,
    isAnew: boolean,
    signal: AbortSignal,
  ): Promise<Arrival<T> | null>;
}

/** What the dealer asks of the element that it works for. */
export interface DealerOwner<T extends GameTypes> {
  /** Gets ready all that the attributes call for. That may bring back a player's stored choices. */
  prepare(signal: AbortSignal): Promise<void>;
  memory(): Memory<T> | undefined;
  /** Gives a game that has come what is known of its deal. */
  recognise(arrival: Arrival<T>, isAnew: boolean): Arrival<T>;
  /** The replay that `replay` asks for by a word, in place of a record. */
  makeReplay?(dealer: Dealer<T>, signal: AbortSignal): Promise<Arrival<T>> | undefined;
  /** The level at which the player goes on, after a visit or after changing a rule in a game. */
  openLevel(seed: string | null, pack?: Pack, from?: Origin): number;
  /** Tells the author of a fault that the reader can play on with. */
  warn(error: GameError): void;
}

/** Puts the attribute and its value before the message of an error in what it holds or points to. */
const blamed = (name: string, value: string, { code, message }: GameError): GameError =>
  attributeError(code, name, value, message);

async function blaming<Found>(name: string, value: string, work: Promise<Found>): Promise<Found> {
  try {
    return await work;
  } catch (error) {
    if (!(error instanceof GameError) || error.code === 'setting') throw error;
    if (error.attribute && error.attribute !== 'layout') throw error;
    throw blamed(name, value, error);
  }
}

/** Gets a game from the first of `replay`, memory, `layout`, `src` and `seed` that has one. */
export class Dealer<T extends GameTypes> {
  readonly #setup: Setup<T>;
  readonly #time: Time;
  readonly #owner: DealerOwner<T>;
  /** The author's levels, as last read. A bad file is not kept, so a retry fetches it afresh. */
  #levels?: { src: string | null; text: string; pack?: Pack<T['settings']> };
  #calendar?: { zone: unknown; dateAt(moment: number): string };

  constructor(setup: Setup<T>, time: Time, owner: DealerOwner<T>) {
    this.#setup = setup;
    this.#time = time;
    this.#owner = owner;
  }

  /** Today, or the season's last day once that is past. */
  get latestDay(): string {
    const [today, { last }] = [this.dateAt(), this.#setup.season];
    return last && last < today ? last : today;
  }

  /** Only `seed="daily"` reads `timezone`, and throws if that is bad. */
  dateAt(moment = this.#time.date()): string {
    const { seed, timezone, previewDay } = this.#setup.authored;
    if (previewDay) return String(previewDay);
    const zone = isDaily(seed) ? timezone : null;
    // Making a calendar for a named zone takes far longer than using one.
    if (!this.#calendar || this.#calendar.zone !== zone)
      this.#calendar = { zone, dateAt: calendarIn(zone) };
    return this.#calendar.dateAt(moment);
  }

  /** The date that `seed="daily"` stood for in a game; `undefined` for any other game. */
  dayOf({ seed }: Origin): string | undefined {
    return this.#setup.isDaily && seed && isDate(seed) ? seed : undefined;
  }

  /** The parts that the game will need are asked for now, so that all come in one round trip. */
  async prepare(signal: AbortSignal): Promise<void> {
    const { authored } = this.#setup;
    const parts = [
      [NEEDS.levels, packReader],
      [NEEDS.levelFile, levelFiles],
      [NEEDS.dayPlan, dayPlans],
      [NEEDS.replay, records],
    ] as const;
    // A failure is met again where the part is used.
    for (const [isNeeded, part] of parts) if (isNeeded(authored)) void part.get().catch(() => {});
    await this.#owner.prepare(signal);
    signal.throwIfAborted();
  }

  async find(request: GameRequest, signal: AbortSignal): Promise<Arrival<T>> {
    const { rules, given } = this.#setup;
    const names = [...Object.keys(rules.settings), ...FIXING, 'level', 'time-limit', 'timezone'];
    for (const name of names) checkUncut(name, given[name]);
    const replay = givenText(given.replay);
    if (!replay) return this.#findToPlay(given, request, signal);

    const { openReplay, attributesAfter } = await records.get();
    const { after } = request.place;
    if (!after) {
      const made = this.#owner.makeReplay?.(this, signal);
      return made ?? blaming('replay', replay, openReplay(rules, given, signal));
    }
    const hasLevels = givenText(given.layout) ?? givenText(given.src);
    return this.#findToPlay(hasLevels ? given : attributesAfter(rules, after), request, signal);
  }

  async load(record: string, isAnew: boolean, signal: AbortSignal): Promise<Arrival<T>> {
    const game = await (await records.get()).openRecord(this.#setup.rules, record, signal);
    const levels = this.#levels?.pack;
    const pack = levels?.some(({ layout }) => layout === game.startLayout) ? levels : undefined;
    return this.#hand({ game, how: 'loaded', pack }, isAnew, signal);
  }

  /** Hands over a game that is outside the page's own series, and leaves that as it is. */
  visit(game: Game<T>, signal: AbortSignal): Promise<Arrival<T>> {
    return this.#hand({ game, how: 'dealt', isLook: true, isVisit: true }, false, signal);
  }

  /** Deals what some attributes give on a day, whatever the player has done with it. */
  async dealUnplayed(
    given: Attributes,
    day: string | undefined,
    signal: AbortSignal,
  ): Promise<Game<T>> {
    const levels = await this.#readLevels(given, signal);
    return this.#deal(given, { place: { seed: day }, isAnew: true }, signal, levels);
  }

  async #findToPlay(
    given: Attributes,
    request: GameRequest,
    signal: AbortSignal,
  ): Promise<Arrival<T>> {
    const { place, isAnew = false } = request;
    const { first } = this.#setup.season;
    if (this.#setup.isDaily && first && this.dateAt() < first) throw new NotStartedError(first);
    const memory = isAnew || place.round ? undefined : this.#owner.memory();
    let levels;
    try {
      levels = await this.#readLevels(given, signal);
    } catch (error) {
      // A reader who cannot reach the level file can still finish the game that they have.
      const last =
        (error as GameError).code === 'network' && (await memory?.lastGame(request, signal));
      if (last) return this.#hand(last, false, signal);
      throw error;
    }
    const { pack } = levels;
    const arrival = (await memory?.lastGame(request, signal, pack)) ?? {
      game: await this.#deal(given, request, signal, levels),
      how: 'dealt',
    };
    const title = levels.plan?.titleOn(arrival.game.origin);
    return this.#hand({ ...arrival, pack, title, isVisit: request.isVisit }, isAnew, signal);
  }

  /** A game against the clock arrives covered, however it comes, so that no look at it is free. */
  async #hand(arrival: Arrival<T>, isAnew: boolean, signal: AbortSignal): Promise<Arrival<T>> {
    const { game } = arrival;
    if (game.startLayout === null) game.dealBy(await this.#rulesToDeal(game.origin.settings));
    const seconds = readSetting('time-limit', TIME_LIMIT, this.#setup.authored['time-limit']);
    const timed = seconds ? { ...arrival, timeLimit: seconds * 1000, isPaused: true } : arrival;
    const saved = await this.#owner.memory()?.savedInPlaceOf(timed, isAnew, signal);
    const handed = saved
      ? { ...timed, ...saved, isPaused: timed.isPaused ?? saved.isPaused }
      : timed;
    return this.#owner.recognise(handed, isAnew);
  }

  async #deal(
    given: Attributes,
    { place: { round, level, seed: day }, isAnew, from }: GameRequest,
    signal: AbortSignal,
    { pack, plan }: Levels<T>,
  ): Promise<Game<T>> {
    const seed = isDaily(given.seed) ? (day ?? this.latestDay) : givenText(given.seed);
    // A daily game is one board, and no campaign to go on with.
    const goesOn = !this.#setup.isDaily && (from || (!isAnew && this.#owner.memory()));
    const first =
      readSetting('level', ORDINAL, given.level) ??
      (goesOn ? this.#owner.openLevel(seed, pack, from) : 1);
    // The place may come from a loaded game that had more levels than there are here.
    const authored = pack
      ? originIn(pack, level ? Math.min(level, pack.length) : first)
      : (round ?? 1) === 1 && plan?.levelOn(seed!);
    if (authored) return new Game(this.#setup.rules, authored);

    const attributes = {
      ...(plan?.attributesOn(seed!) ?? given),
      seed,
      round,
      level: level ?? first,
    };
    return this.dealFrom(attributes, randomState(), signal);
  }

  /** Deals a game that has no layout. Without a seed, the generator starts in `state`. */
  async dealFrom(attributes: Attributes, state: number, signal: AbortSignal): Promise<Game<T>> {
    const rules = await this.#rulesToDeal(attributes);
    const game = new Game(rules, await runSliced(dealOrigin(rules, attributes, state), signal));
    if (game.origin.seed === null) game.recipe = state.toString(36);
    return game;
  }

  #rulesToDeal(attributes: Attributes): Rules<T> | Promise<Rules<T>> {
    const { rules } = this.#setup;
    const seeded = givenText(attributes.seed) !== null;
    const fetched = rules.fetchDealer?.(readSettings(rules.settings, attributes), seeded);
    return fetched ? whenFetched(fetched) : rules;
  }

  async #readLevels(attributes: Attributes, signal: AbortSignal): Promise<Levels<T>> {
    const name = givenText(attributes.layout) ? 'layout' : 'src';
    const value = givenText(attributes[name]);
    const last = this.#levels;
    const src = name === 'src' ? value : null;
    const read = async (): Promise<Levels<T>> => {
      let text = src && src === last?.src ? last.text : String(attributes.layout ?? '');
      if (src && src !== last?.src)
        text = await (await levelFiles.get()).fetchLevelFile(src, signal);
      const { fault, ...levels } = await this.#check(attributes, value ? text : undefined, signal);
      this.#levels = { src, text, pack: levels.pack };
      if (fault && text !== last?.text) this.#owner.warn(blamed(name, value!, fault));
      return levels;
    };
    return value ? blaming(name, value, read()) : read();
  }

  async #check(
    attributes: Attributes,
    text: string | undefined,
    signal: AbortSignal,
  ): Promise<Levels<T> & { fault?: GameError | null }> {
    const { rules } = this.#setup;
    let plan;
    if (isPlanned(attributes)) {
      const { readDayPlan } = await dayPlans.get();
      plan = await runSliced(readDayPlan(rules, attributes, text), signal);
    }
    if (text === undefined || plan?.isDated) return { plan, fault: plan?.faults[0] };
    if (plan) this.#setup.noteUndated();

    const { readPack, leftOut } = await packReader.get();
    const checked = await runSliced(
      readPack(rules, readSettings(rules.settings, attributes), text),
      signal,
    );
    // An author who names a level means that one, and no other will do.
    const named = checked.faults.get(readSetting('level', ORDINAL, attributes.level) ?? 0);
    if (named) throw named;
    return { pack: checked.pack, fault: leftOut(checked) };
  }
}
