import type { Game } from '../../engine/game.js';
import type { Pack } from '../../engine/pack.js';
import { hash } from '../../engine/random.js';
import type { Origin } from '../../engine/record.js';
import type { GameTypes } from '../../engine/rules.js';
import type { Series } from '../../session/series.js';
import type { Session } from '../../session/session.js';
import type { Setup } from '../../session/setup.js';

/** The highest level, stars and score reached, by name. They only rise, so two sets merge without loss. The names are stored. */
export type LevelRecords = Readonly<Record<string, number>>;

export function mergeRecords(all: readonly (LevelRecords | undefined)[]): LevelRecords {
  const merged: Record<string, number> = {};
  for (const [name, value] of all.flatMap((each) => Object.entries(each ?? {}))) {
    merged[name] = Math.max(value, merged[name] ?? 0);
  }
  return merged;
}

/** The record for an author's level. Added to the level's index, it gives the highest level that is open. */
const OPENED = 1;
const WON = 2;

/** Marks a layout that was won as a puzzle by itself. In a pack, it opens the next level once it is reached. */
const ALONE = 'alone:';

/** A highest level that holds for every seed and pack of a game's first campaign. */
export const ANY_SERIES = '*';

/** What a level is known by: its place, or for one of an author's its layout. */
type Level = Pick<Origin, 'settings' | 'seed' | 'level' | 'authored' | 'layout'>;

const layoutName = (layout: string): string => hash(layout).toString(36);
const namesByPack = new WeakMap<Pack, string[]>();

/** Adding or moving levels changes no name. A layout that is repeated must be won each time. */
function namesIn(pack: Pack): string[] {
  const counts: Record<string, number> = {};
  const name = ({ layout }: Pack[number]): string => {
    const count = (counts[layout] = (counts[layout] ?? 0) + 1);
    return layoutName(layout) + (count > 1 ? ` ${count}` : '');
  };
  if (!namesByPack.has(pack)) namesByPack.set(pack, pack.map(name));
  return namesByPack.get(pack)!;
}

/** Which levels are open to the player, and the most stars and points that each has been won with. */
export class LevelProgress<T extends GameTypes> {
  readonly #session: Session<T>;
  readonly #setup: Setup<T>;
  readonly #series: Series<T>;
  #records: LevelRecords = {};

  constructor(session: Session<T>, setup: Setup<T>, series: Series<T>) {
    this.#session = session;
    this.#setup = setup;
    this.#series = series;
    session.subscribe((notice) => {
      const isWin = notice.type === 'changed' && notice.game.outcome === 'won';
      const isOpened = notice.type === 'arrived' && notice.how !== 'replay';
      // A friend's challenge may be to any level, and opens none of the player's own.
      if ((isWin || isOpened) && !series.isVisiting) this.merge(this.recordsOf(notice.game));
    });
  }

  get records(): LevelRecords {
    return this.#records;
  }

  /** The highest open level of the series that the game in hand is from. */
  get highest(): number {
    const origin = this.#session.phase.game?.origin;
    const { pack } = this.#series;
    if (!origin?.level || (origin.authored && !pack)) return 1;
    return Math.max(origin.level, this.#highest(origin.settings, origin.seed, pack));
  }

  /** Where the player goes on. After a change of rules within a campaign, that is no further than before. */
  openLevel(seed: string | null, pack?: Pack, from?: Origin): number {
    const { plannedRules, rules } = this.#setup;
    const [before, now] = [from?.settings, plannedRules].map((each) =>
      rules.levels?.campaign(each ?? {}),
    );
    return Math.min(
      this.#highest(plannedRules ?? {}, seed, pack),
      (before === now && from?.level) || Infinity,
    );
  }

  merge(records: LevelRecords): void {
    this.#records = mergeRecords([this.#records, records]);
  }

  /** What a game shows of the player's progress. */
  recordsOf(game: Game<T>): LevelRecords {
    const { origin, progress, result } = game;
    const { authored, level, settings, seed } = origin;
    if (!level)
      return authored && progress.hasWon ? { [ALONE + layoutName(origin.layout!)]: WON } : {};
    const name = this.#nameOf(origin);
    const isChanged = !authored && !this.#setup.rules.levels!.isUsual(settings, level);
    const reached = authored
      ? { [name]: progress.hasWon ? WON : OPENED }
      : { [this.#seriesOf(settings, seed, isChanged)]: level + +progress.hasWon };
    // A generated board is another each time, so what is won on it says nothing of its level.
    if (result.status !== 'won' || !(authored || result.stars)) return reached;
    return {
      ...reached,
      [`stars ${name}`]: result.stars ?? 0,
      [`score ${name}`]: result.score ?? 0,
    };
  }

  /** Whether this is a level of an author's that repeats a layout, and is not yet won in this place. */
  isUnwonRepeat(origin: Level, pack?: Pack): boolean {
    const name = origin.authored ? this.#nameOf(origin, pack) : '';
    return name.includes(' ') && this.#record(name) < WON;
  }

  /** Both are 0 until the level is won, and stars stay so without a par. */
  winnings(level: Level): { stars: number; score: number } {
    const name = this.#nameOf(level);
    return { stars: this.#record(`stars ${name}`), score: this.#record(`score ${name}`) };
  }

  #highest(settings: Partial<T['settings']>, seed: string | null, pack?: Pack): number {
    const { levels } = this.#setup.rules;
    const least = Math.max(1, levels?.campaign(settings) ? 0 : this.#record(ANY_SERIES));
    if (pack) {
      const names = namesIn(pack);
      const last = names.findLastIndex((name) => this.#record(name));
      let highest = Math.max(least, last < 0 ? 1 : last + this.#record(names[last]));
      while (this.#record(ALONE + names[highest - 1])) highest++;
      return Math.min(highest, pack.length);
    }
    const usual = this.#record(this.#seriesOf(settings, seed));
    const changed = this.#record(this.#seriesOf(settings, seed, true));
    const planned = changed && this.#setup.plan(this.#setup.choices, changed);
    return Math.max(least, usual, planned && !levels!.isUsual(planned, changed) ? changed : 0);
  }

  #record(name: string): number {
    return this.#records[name] ?? 0;
  }

  /** Wins under changed rules open levels only for play under changed rules. */
  #seriesOf(settings: Partial<T['settings']>, seed: string | null, isChanged = false): string {
    const campaign = this.#setup.rules.levels?.campaign(settings) || 'seed';
    return `${campaign}${isChanged ? ' changed' : ''} ${seed ?? ''}`;
  }

  #nameOf(level: Level, pack = this.#series.pack): string {
    if (!level.authored) return `${level.level} ${this.#seriesOf(level.settings, level.seed)}`;
    const index = (level.level ?? 1) - 1;
    return pack?.[index]?.layout === level.layout
      ? namesIn(pack)[index]
      : layoutName(level.layout!);
  }
}
