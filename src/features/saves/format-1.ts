// Storage format 1 held one game. It is read as format 2, and written so when the player next acts.

import { isDate } from '../../engine/day.js';
import { readRecordHead } from '../../engine/record-reader.js';
import type { RecordFields } from '../../engine/record.js';
import { ANY_SERIES, Reached } from '../../session/reached.js';
import type { Choices } from '../../session/setup.js';
import {
  ANY_PAGE,
  isPlainObject,
  puzzleDigest,
  rulesName,
  VERSION,
  type Slot,
  type Stored,
} from './stored.js';
import { countDay, type Totals } from './totals.js';

export interface Format1 {
  readonly version: 1;
  readonly game: { readonly setup: number; readonly record: string } | null;
  /** Rules and looks together, and in `reached` the highest level that was left by the menu. */
  readonly choices: Choices;
  readonly statistics: Record<string, Omit<Totals, 'last' | 'days'> & { undecided: boolean }>;
}

type Head = Pick<RecordFields, 'origin' | 'progress'>;

/** A record that cannot be read is carried over as it is, and reported if it is ever asked for. */
function headOf(record?: string): Head | null {
  try {
    return readRecordHead(record);
  } catch {
    return null;
  }
}

function dayOf(head: Head | null): string | undefined {
  const seed = head?.origin.seed;
  return seed && isDate(seed) ? seed : undefined;
}

function slotOf({ setup, record }: NonNullable<Format1['game']>, head: Head | null): Slot {
  const { authored, layout, settings } = head?.origin ?? {};
  const puzzle = authored ? puzzleDigest(layout!, settings!) : undefined;
  return { setup, record, playedAt: 0, isPlaying: false, begunOn: dayOf(head), puzzle };
}

function totalsOf({ statistics }: Format1, head: Head | null): Stored['statistics'] {
  const day = head?.progress.hasWon && head.origin.round === 1 ? dayOf(head) : undefined;
  const entries = Object.entries(statistics).map(([rules, { undecided, ...counts }]) => {
    const totals: Totals = { ...counts, last: undecided ? 'open' : 'won', days: {} };
    // The one day that format 1 can vouch for is that of its stored game.
    const hasWonDay = day && rules === rulesName(head!.origin.settings);
    return [rules, hasWonDay ? countDay(totals, day, true) : totals];
  });
  return Object.fromEntries(entries);
}

/** Gives `null` for what is not in format 1. `isRule` tells a rule from a look, by its name. */
export function fromFormat1(old: Format1, isRule: (name: string) => boolean): Stored | null {
  if (!isPlainObject(old.choices) || !isPlainObject(old.statistics)) return null;
  if (!Object.values(old.statistics).every(isPlainObject)) return null;
  const head = headOf(old.game?.record);
  const { reached: level, ...choices } = old.choices;
  const sift = (wantsRules: boolean): Choices =>
    Object.fromEntries(Object.entries(choices).filter(([name]) => isRule(name) === wantsRules));
  const reached = new Reached();
  if (+level) reached.merge({ [ANY_SERIES]: +level });
  if (head) reached.note(head);
  return {
    version: VERSION,
    games: old.game ? [slotOf(old.game, head)] : [],
    options: sift(false),
    rules: { [ANY_PAGE]: sift(true) },
    reached: reached.marks,
    statistics: totalsOf(old, head),
  };
}
