import type { Pack } from '../engine/pack.js';
import { hash } from '../engine/random.js';
import type { RecordFields } from '../engine/record.js';
import type { Result } from '../engine/result.js';
import type { Provenance } from '../engine/rules.js';
import type { Settings } from '../engine/settings.js';

/** High-water marks: numbers that only ever rise, so that two sets of them merge without loss. */
export type Marks = Readonly<Record<string, number>>;

/** Storage format 1 kept one highest level for all seeds. It is this mark, in a game's first campaign. */
export const ANY_SERIES = '*';

/** The mark of an author's level. Added to the level's index, it gives the highest level that is open. */
const OPENED = 1;
const WON = 2;

/** The most that a level has been won with. Both are 0 until it is, and stars stay so without a par. */
export interface Winnings {
  readonly stars: number;
  readonly score: number;
}

/** An author's level is known by its layout, and one of ours by its place. */
export type LevelName = Provenance<Settings> & { readonly layout?: string | null };

const seriesMark = (campaign: string, seed: string | null): string =>
  `${campaign || 'seed'} ${seed ?? ''}`;
const layoutMark = (layout: string): string => hash(layout).toString(36);

export function mergeMarks(one: Marks, other: Marks): Marks {
  const merged = { ...one };
  for (const [name, value] of Object.entries(other)) merged[name] = Math.max(value, one[name] ?? 0);
  return merged;
}

/**
 * Which levels are open to the player, and what each has been won with. A series of our own has one
 * mark for its highest level. An author's levels have one each, by their layout, so that adding or
 * moving some loses nothing.
 */
export class Reached {
  readonly #campaignOf: (settings: Settings) => string;
  #marks: Marks = {};

  constructor(campaignOf: (settings: Settings) => string = () => '') {
    this.#campaignOf = campaignOf;
  }

  get marks(): Marks {
    return this.#marks;
  }

  merge(marks: Marks): void {
    this.#marks = mergeMarks(this.#marks, marks);
  }

  note(game: Pick<RecordFields, 'origin' | 'progress'> & { readonly result?: Result }): void {
    const { origin, progress, result } = game;
    const { authored, layout, seed, level, settings } = origin;
    const series = seriesMark(this.#campaignOf(settings), seed);
    if (authored) this.merge({ [layoutMark(layout!)]: progress.hasWon ? WON : OPENED });
    else if (level) this.merge({ [series]: level + +progress.hasWon });

    // A generated board is another each time, so what is won on it says nothing of its level.
    if (!level || result?.status !== 'won' || !(authored || result.stars)) return;
    const name = this.#levelMark(origin);
    this.merge({ [`stars ${name}`]: result.stars ?? 0, [`score ${name}`]: result.score ?? 0 });
  }

  /** The highest open level of an author's pack or, without one, of a seed's series. */
  highest(campaign: string, seed: string | null, pack?: Pack): number {
    const least = Math.max(1, campaign ? 0 : this.#markOf(ANY_SERIES));
    if (!pack) return Math.max(least, this.#markOf(seriesMark(campaign, seed)));
    const last = pack.findLastIndex(({ layout }) => this.#markOf(layoutMark(layout)));
    const own = last < 0 ? 1 : last + this.#markOf(layoutMark(pack[last].layout));
    return Math.min(Math.max(least, own), pack.length);
  }

  winnings(level: LevelName): Winnings {
    const name = this.#levelMark(level);
    return { stars: this.#markOf(`stars ${name}`), score: this.#markOf(`score ${name}`) };
  }

  #markOf(name: string): number {
    return this.#marks[name] ?? 0;
  }

  #levelMark({ authored, layout, settings, seed, level }: LevelName): string {
    return authored
      ? layoutMark(layout!)
      : `${level} ${seriesMark(this.#campaignOf(settings), seed)}`;
  }
}
