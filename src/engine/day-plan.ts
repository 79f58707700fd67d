// What each day of a daily game holds: its rules by the schedule, and any level that bears its date.

import { DATED_TITLE, dateIn, isByDay, isDate, isPlanned, titleAfterDate } from './day.js';
import { readSeed } from './deal.js';
import { GameError, layoutError } from './errors.js';
import { checkLayout, levelsOf } from './pack-reader.js';
import { originIn } from './pack.js';
import type { Origin } from './record.js';
import type { GameTypes, Rules } from './rules.js';
import { readSchedule } from './schedule.js';
import type { Search } from './search.js';
import { readSettings, type Attributes } from './settings.js';
import { givenText } from './text.js';

export interface DayPlan<T extends GameTypes> {
  /** Whether the levels are by date. If none has one, they are played in turn, as they are without a seed. */
  readonly isDated: boolean;
  /** What is wrong with each level that is left out. Its day is dealt from the seed. */
  readonly faults: readonly GameError[];
  /** The attributes to deal a day from. */
  attributesOn(day: string): Attributes;
  /** The start of the level that bears a date, if one does. */
  levelOn(day: string): Origin<T['settings']> | undefined;
  /** What follows the date in the title of a game's level, if it is a dated one. */
  titleOn(origin: Origin): string | undefined;
}

/** `text` holds the author's levels, if there are any. */
export function* readDayPlan<T extends GameTypes>(
  rules: Rules<T>,
  attributes: Attributes,
  text = '',
): Search<DayPlan<T>> {
  if (!isByDay(attributes.seed)) {
    throw new GameError(
      'setting',
      'schedule needs seed="daily", or a date as the seed.',
      'schedule',
    );
  }
  const schedule = readSchedule(rules, attributes);
  const found = text ? yield* levelsOf(rules, readSettings(rules.settings, attributes), text) : [];
  const isDated = found.some(({ title }) => DATED_TITLE.test(title));
  const origins = new Map<string, Origin<T['settings']>>();
  const titles = new Map<string | null, string>();
  const faults = [];
  for (const { title, text: layout, line, doubt } of isDated ? found : []) {
    const day = dateIn(title);
    const problem = !isDate(day)
      ? 'Its title must start with a date, with the year first, such as 2027-01-04.'
      : origins.has(day)
        ? `${day} has a level already.`
        : doubt;
    const checked = problem
      ? layoutError(problem)
      : checkLayout(rules, readSettings(rules.settings, schedule(day, true)), layout);
    if (checked instanceof GameError)
      faults.push(layoutError(`The level from line ${line}: ${checked.message}`));
    else origins.set(day, { ...originIn([checked], 1), seed: day, round: 1 });
    if (!problem && titleAfterDate(title)) titles.set(day, titleAfterDate(title));
    yield;
  }
  return {
    isDated,
    faults,
    attributesOn: (seed) => ({
      ...schedule(seed),
      seed,
      schedule: null,
      ...(isDated && { layout: null }),
    }),
    levelOn: (day) => origins.get(day),
    titleOn: ({ authored, seed }) => (authored ? titles.get(seed) : undefined),
  };
}

/** For the engine's callers: the day's plain attributes, and its level if it has one. */
export function* planDay<T extends GameTypes>(
  rules: Rules<T>,
  attributes: Attributes,
  isStrict: boolean,
): Search<{ attributes: Attributes; level?: Origin<T['settings']> }> {
  if (!isPlanned(attributes)) return { attributes };
  const plan = yield* readDayPlan(rules, attributes, String(attributes.layout ?? ''));
  if (isStrict && plan.faults.length) throw plan.faults[0];
  const day = readSeed(attributes)!;
  const isFirstRound = Number(givenText(attributes.round) ?? 1) === 1;
  return {
    attributes: plan.attributesOn(day),
    level: isFirstRound ? plan.levelOn(day) : undefined,
  };
}
