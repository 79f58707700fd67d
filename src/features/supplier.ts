import { calendarIn, isDaily } from '../engine/day.js';
import { dealOrigin, ORDINAL } from '../engine/deal.js';
import { attributeError, GameError } from '../engine/errors.js';
import { Game } from '../engine/game.js';
import type { CheckedPack } from '../engine/pack-reader.js';
import { originIn, type Pack } from '../engine/pack.js';
import type { Progress } from '../engine/record.js';
import type { GameTypes, Rules } from '../engine/rules.js';
import { runSliced } from '../engine/search.js';
import { readSetting, readSettings, type Attributes } from '../engine/settings.js';
import { checkUncut, givenText } from '../engine/text.js';
import type { Arrival } from '../session/phase.js';
import type { Place, GameRequest, Supplier } from '../session/series.js';
import type { Setup } from '../session/setup.js';
import type { Time } from '../session/time.js';
import { OnDemand, whenFetched } from './on-demand.js';
import { withTimeLimit } from './time-limit.js';

const records = new OnDemand(() => import('./records.js'));
const packReader = new OnDemand(() => import('../engine/pack-reader.js'));
const levelFiles = new OnDemand(() => import('./level-file.js'));

/** What the supplier asks of the element that it works for. */
export interface SupplierOwner<T extends GameTypes> {
  prepare(): Promise<void>;
  /** The stored game for a place, if there is one. `pack` is what the author's levels are now. */
  stored(place: Place, signal: AbortSignal, pack?: Pack): Promise<Arrival<T> | null> | undefined;
  /** The level for a player who comes back to no stored game; `undefined` where nothing is stored. */
  storedLevel(seed: string | null, pack?: Pack): number | undefined;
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

/** Gets a game from the first of `replay`, storage, `layout`, `src` and `seed` that has one. */
export class GameSupplier<T extends GameTypes> implements Supplier<T> {
  readonly #rules: Rules<T>;
  readonly #setup: Setup<T>;
  readonly #time: Time;
  readonly #owner: SupplierOwner<T>;
  /** The author's levels, as last checked. A bad file is not kept, so a retry fetches it afresh. */
  #checked?: CheckedPack<T['settings']> & { name: string };
  #file?: { address: string; text: string };

  constructor(rules: Rules<T>, setup: Setup<T>, time: Time, owner: SupplierOwner<T>) {
    this.#rules = rules;
    this.#setup = setup;
    this.#time = time;
    this.#owner = owner;
  }

  /** The parts that the game will need are asked for now, so that all come in one round trip. */
  prepare(): Promise<void> {
    const { layout, src, replay } = this.#setup.dealAttributes;
    const parts = [
      (givenText(layout) ?? givenText(src)) && packReader,
      givenText(src) && levelFiles,
      givenText(replay) && records,
    ];
    // A failure is met again where the part is used.
    for (const part of parts) if (part) void part.get().catch(() => {});
    return this.#owner.prepare();
  }

  async find(request: GameRequest, signal: AbortSignal): Promise<Arrival<T>> {
    const attributes = this.#setup.dealAttributes;
    for (const [name, value] of Object.entries(attributes)) checkUncut(name, value);
    return withTimeLimit(await this.#find(attributes, request, signal), attributes['time-limit']);
  }

  async load(record: string, signal: AbortSignal, later?: Progress): Promise<Arrival<T>> {
    const game = await (await records.get()).openRecord(this.#rules, record, signal);
    if (later) game.absorb(later);
    const levels = this.#checked?.pack;
    const pack = levels?.some(({ layout }) => layout === game.startLayout) ? levels : undefined;
    return withTimeLimit({ game, how: 'loaded', pack }, this.#setup.dealAttributes['time-limit']);
  }

  async #find(given: Attributes, request: GameRequest, signal: AbortSignal): Promise<Arrival<T>> {
    const { place, mayRestore } = request;
    const replay = givenText(given.replay);
    let attributes = given;
    if (replay) {
      const { openRecord, attributesAfter } = await records.get();
      if (!place.after) {
        const game = await blaming('replay', replay, openRecord(this.#rules, replay, signal));
        const moves = { default: 0, range: [0, game.cursor] } as const;
        const from = readSetting<number>('replay-from', moves, given['replay-from']);
        return { game, how: 'replay', from };
      }
      const hasLevels = givenText(given.layout) ?? givenText(given.src);
      if (!hasLevels) attributes = attributesAfter(this.#rules, place.after);
    }

    const stored = (pack?: Pack): ReturnType<SupplierOwner<T>['stored']> =>
      mayRestore ? this.#owner.stored(place, signal, pack) : undefined;
    let pack;
    try {
      pack = await this.#readPack(attributes, signal);
    } catch (error) {
      // A reader who cannot reach the level file can still finish the game that they have.
      const game = (error as GameError).code === 'network' && (await stored());
      if (game) return game;
      throw error;
    }
    const arrival = (await stored(pack)) ?? (await this.#deal(attributes, request, signal, pack));
    return { ...arrival, pack };
  }

  async #deal(
    attributes: Attributes,
    { place: { round, level, day }, mayRestore }: GameRequest,
    signal: AbortSignal,
    pack?: Pack<T['settings']>,
  ): Promise<Arrival<T>> {
    const rules = pack ? this.#rules : await this.#dealer(attributes);
    const seed = isDaily(attributes.seed)
      ? (day ?? calendarIn(attributes.timezone)(this.#time.date()))
      : givenText(attributes.seed);
    const first =
      readSetting('level', ORDINAL, attributes.level) ??
      ((mayRestore && this.#owner.storedLevel(seed, pack)) || 1);
    // The place may come from a loaded game that had more levels than there are here.
    const origin = pack
      ? originIn(pack, level ? Math.min(level, pack.length) : first)
      : await runSliced(
          dealOrigin(rules, { ...attributes, seed, round, level: level ?? first }),
          signal,
        );
    return { game: new Game(rules, origin), how: 'dealt' };
  }

  #dealer(attributes: Attributes): Rules<T> | Promise<Rules<T>> {
    const rules = this.#rules;
    const seeded = givenText(attributes.seed) !== null;
    const fetched = rules.fetchDealer?.(readSettings(rules.settings, attributes), seeded);
    return fetched ? whenFetched(fetched) : rules;
  }

  #readPack(attributes: Attributes, signal: AbortSignal): Promise<Pack<T['settings']>> | undefined {
    const layout = givenText(attributes.layout);
    if (layout) {
      return blaming('layout', layout, this.#check(String(attributes.layout), attributes, signal));
    }
    const src = givenText(attributes.src);
    return src ? blaming('src', src, this.#fetchPack(src, attributes, signal)) : undefined;
  }

  async #fetchPack(
    address: string,
    attributes: Attributes,
    signal: AbortSignal,
  ): Promise<Pack<T['settings']>> {
    const text =
      this.#file?.address === address
        ? this.#file.text
        : await (await levelFiles.get()).fetchLevelFile(address, signal);
    const pack = await this.#check(text, attributes, signal);
    this.#file = { address, text };
    return pack;
  }

  async #check(
    text: string,
    attributes: Attributes,
    signal: AbortSignal,
  ): Promise<Pack<T['settings']>> {
    const given = readSettings(this.#rules.settings, attributes);
    const name = JSON.stringify(given) + text;
    const isNew = this.#checked?.name !== name;
    const { readPack, leftOut } = await packReader.get();
    const checked = isNew
      ? await runSliced(readPack(this.#rules, given, text), signal)
      : this.#checked!;
    // An author who names a level means that one, and no other will do.
    const named = checked.faults.get(readSetting('level', ORDINAL, attributes.level) ?? 0);
    if (named) throw named;
    this.#checked = { ...checked, name };

    const fault = isNew && leftOut(checked);
    const source = givenText(attributes.layout) ? 'layout' : 'src';
    if (fault) this.#owner.warn(blamed(source, givenText(attributes[source])!, fault));
    return checked.pack;
  }
}
