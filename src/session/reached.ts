import type { Pack } from '../engine/pack.js';
import { hash } from '../engine/random.js';
import type { RecordFields } from '../engine/record.js';

/** Numbers that only ever rise, so that two sets of them merge without loss. */
export type Marks = Readonly<Record<string, number>>;

/** The mark that holds for every series. Only storage format 1 made it. */
export const ANY_SERIES = '*';

const OPENED = 1;
const WON = 2;

const seriesMark = (seed: string | null): string => `seed ${seed ?? ''}`;
const layoutMark = (layout: string): string => hash(layout).toString(36);

export function mergeMarks(one: Marks, other: Marks): Marks {
  const merged = { ...one };
  for (const [name, value] of Object.entries(other)) merged[name] = Math.max(value, one[name] ?? 0);
  return merged;
}

/**
 * Which levels are open to the player. A series of our own has one mark, its highest level. An
 * author's levels have one each, by their layout, so that adding or moving some loses nothing.
 */
export class Reached {
  #marks: Marks = {};

  get marks(): Marks {
    return this.#marks;
  }

  merge(marks: Marks): void {
    this.#marks = mergeMarks(this.#marks, marks);
  }

  note({ origin, progress }: Pick<RecordFields, 'origin' | 'progress'>): void {
    const { authored, layout, seed, level } = origin;
    if (authored) this.merge({ [layoutMark(layout!)]: progress.hasWon ? WON : OPENED });
    else if (level) this.merge({ [seriesMark(seed)]: level + +progress.hasWon });
  }

  /** The highest open level of an author's pack or, without one, of a seed's series. */
  highest(seed: string | null, pack?: Pack): number {
    const markOf = (name: string): number => this.#marks[name] ?? 0;
    const least = Math.max(1, markOf(ANY_SERIES));
    if (!pack) return Math.max(least, markOf(seriesMark(seed)));
    const last = pack.findLastIndex(({ layout }) => markOf(layoutMark(layout)));
    const own = last < 0 ? 1 : last + markOf(layoutMark(pack[last].layout));
    return Math.min(Math.max(least, own), pack.length);
  }
}
