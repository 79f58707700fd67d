// Reads storage formats 1 and 2, which kept everything for a page under one key. Only convert.ts uses this.

import { isDate } from '../../engine/day.js';
import { hash } from '../../engine/random.js';
import { readRecordHead } from '../../engine/record-reader.js';
import type { Progress } from '../../engine/record.js';
import type { Rules } from '../../engine/rules.js';
import { readSettings, type Attributes } from '../../engine/settings.js';
import { givenText } from '../../engine/text.js';
import type { LeftGame } from '../../session/phase.js';
import { sift, type Choices } from '../../session/setup.js';
import { ANY_SERIES, type LevelRecords } from '../levels/progress.js';
import { digest, tallyName } from '../results/entry.js';
import { addTallies, NO_TALLY, type Tally, type Totals } from '../results/statistics.js';

interface Format1 {
  readonly version: 1;
  readonly game: { readonly setup: number; readonly record: string } | null;
  /** Rules and looks together, and in `reached` the highest level that was left by the menu. */
  readonly choices: Choices;
  readonly statistics: Record<string, Tally & { undecided: boolean }>;
}

export interface Format2 {
  readonly version: 2;
  readonly games: readonly {
    /** A digest of the attributes, and for a daily game its date. */
    readonly setup: number;
    readonly record: string;
    readonly playedAt: number;
    readonly isPlaying?: boolean;
    readonly isPaused?: boolean;
    readonly aside?: LeftGame & { readonly progress: Progress };
  }[];
  readonly options: Choices;
  /** By a digest of the page's attributes, or under `*` for any page. */
  readonly rules: Readonly<Record<string, Choices>>;
  readonly reached: LevelRecords;
  readonly statistics: Record<string, Tally & { last: string; days: Record<string, boolean> }>;
}

/** Whether a name is one that a bare `persist` was given, by the element or by a host. */
export const wasBare = (name: string): boolean => /^\/|#|^post-\d+-\d+$|^true$/i.test(name);

/** The digest that those formats filed a game or a page's choices under. */
export function oldDigest(rules: Rules, attributes: Attributes, day?: string): number {
  const others = ['seed', 'layout', 'src', 'replay', 'level', 'time-limit'];
  const words = [
    ...Object.entries(readSettings(rules.settings, attributes)),
    ...others.map((name) => [name, attributes[name]]),
  ].flatMap(([name, value]) => (givenText(value) ? `${name}=${givenText(value)}` : []));
  return hash(words.join(' ') + (day ? ` ${day}` : ''));
}

/** A record that cannot be read is reported later, and costs the player nothing else. */
function headOf(record?: string): Partial<ReturnType<typeof readRecordHead>> {
  try {
    return readRecordHead(record);
  } catch {
    return {};
  }
}

function toFormat2(old: Format1, isRule: (name: string) => boolean): Format2 {
  const { reached: level, ...choices } = old.choices;
  const { origin, progress } = headOf(old.game?.record);
  const { seed, round, layout, authored } = origin ?? {};
  const day = seed && isDate(seed) ? seed : undefined;
  const won = Number(progress?.hasWon);
  const totals = Object.entries(old.statistics).map(([name, { undecided, ...counts }]) => [
    name,
    // The one day that format 1 can vouch for is that of its stored game.
    {
      ...counts,
      last: undecided ? 'open' : 'won',
      days: day && won && round === 1 ? { [day]: true } : {},
    },
  ]);
  return {
    version: 2,
    games: old.game ? [{ ...old.game, playedAt: 0 }] : [],
    options: sift(choices, (name) => !isRule(name)),
    rules: { '*': sift(choices, isRule) },
    reached: {
      [ANY_SERIES]: +level || 0,
      ...(authored && { [digest(layout!)]: 1 + won }),
      ...(!authored && origin?.level && { [`seed ${seed ?? ''}`]: origin.level + won }),
    },
    statistics: Object.fromEntries(totals),
  };
}

function talliesOf(rules: Rules, { statistics }: Format2): Totals['tallies'] {
  const tallies: Record<string, Tally> = {};
  for (const [
    text,
    { last, played, won, streak, bestTime, bestScore, totalScore },
  ] of Object.entries(statistics)) {
    if (![played, won, streak].every(Number.isFinite)) throw new Error('it is not in our format');
    const name = tallyName(
      rules,
      Object.fromEntries(text.split(' ').map((pair) => pair.split('='))),
    );
    const standing = { streak: last === 'ended' ? 0 : streak, isOpen: last !== 'won' };
    tallies[name] = addTallies(tallies[name] ?? NO_TALLY, {
      played,
      won,
      bestTime,
      bestScore,
      totalScore,
      ...standing,
    });
  }
  return tallies;
}

/** Throws for what is in neither format. */
export function readOldStore(rules: Rules, text: string): Format2 & { readonly totals: Totals } {
  const old: Format1 | Format2 = JSON.parse(text);
  const stored = old.version === 1 ? toFormat2(old, (name) => name in rules.settings) : old;
  if (stored.version !== 2 || !Array.isArray(stored.games))
    throw new Error('it is not in our format');
  const days: Record<string, boolean> = {};
  for (const [day, isOnTime] of Object.values(stored.statistics).flatMap((each) =>
    Object.entries(each.days),
  )) {
    if (isDate(day)) days[day] ||= isOnTime;
  }
  const at = stored.games[0]?.playedAt ?? 0;
  return {
    ...stored,
    totals: { tallies: talliesOf(rules, stored), levels: { ...stored.reached }, days, at },
  };
}
