import { calendarIn, isDaily } from './day.js';
import { GameError, quote } from './errors.js';
import { MAX_LEVEL, MAX_SEED } from './limits.js';
import { fixedDeal } from './pack.js';
import { hash, Random } from './random.js';
import type { Origin } from './record.js';
import type { GameTypes, Rules } from './rules.js';
import type { Search } from './search.js';
import { readSetting, readSettings, type Attributes, type Setting } from './settings.js';
import { givenText } from './text.js';

/** `level` and `round`. */
export const ORDINAL: Setting<number> = { default: 1, range: [1, MAX_LEVEL] };

const CLOCK = /^(?:(\d+):(?=\d\d:))?(\d+):([0-5]\d)$/;
const IN_WORDS =
  /^(?:([\d.]+)h(?:ou)?r?s?)?(?:([\d.]+)m(?:in(?:ute)?s?)?)?(?:(\d+)s(?:ec(?:ond)?s?)?)?$/;

/** Reads `2:00`, `1:30:00`, `2 min` and `1 min 30 s`. */
function readSeconds(words: string): number {
  const [found, hours = 0, minutes = 0, seconds = 0] =
    CLOCK.exec(words) ?? IN_WORDS.exec(words.replace(/(?<!\d) | (?!\d)/g, '')) ?? [];
  return found ? Math.round(+hours * 3600 + +minutes * 60 + +seconds) : NaN;
}

export const TIME_LIMIT: Setting<number> = {
  default: null,
  range: [1, 86_400],
  unit: { name: 'seconds, or a time such as 1:30,', read: readSeconds },
};

/** The seed in force: `daily` stands for today's date. */
export function readSeed({ seed: given, timezone }: Attributes): string | null {
  const seed = givenText(given);
  if (seed && seed.length > MAX_SEED) {
    throw new GameError('limit', `seed=${quote(seed)} is over ${MAX_SEED} characters.`, 'seed');
  }
  const dateOf = calendarIn(timezone);
  return isDaily(seed) ? dateOf(Date.now()) : seed;
}

/** All of a game's origin that is known without dealing it. It does not apply to a `layout`. */
export function planOrigin<T extends GameTypes>(
  rules: Rules<T>,
  attributes: Attributes,
): Omit<Origin<T['settings']>, 'layout' | 'random'> {
  const given = readSettings(rules.settings, attributes);
  const seed = readSeed(attributes);
  const round = readSetting('round', ORDINAL, attributes.round) ?? 1;
  const asked = readSetting('level', ORDINAL, attributes.level) ?? 1;
  const level = rules.levels?.apply(given, seed !== null) ? asked : null;
  return {
    settings: rules.resolve(given, level, seed !== null),
    seed,
    round: seed === null ? null : round,
    level,
    levels: null,
    authored: false,
  };
}

/** Frozen: the state in which a seed starts the random generator. */
export const seedState = (seed: string, round: number, level = 1): number =>
  hash(`${seed}/${round}/${level}`);

export const randomState = (): number => hash(String(Math.random()));

/** Deals the start of a game that has no `layout`. Without a seed, the generator starts in `state`. */
export function* dealOrigin<T extends GameTypes>(
  rules: Rules<T>,
  attributes: Attributes,
  state = randomState(),
): Search<Origin<T['settings']>> {
  const plan = planOrigin(rules, attributes);
  const { settings, seed, round } = plan;
  const level = plan.level ?? 1;
  const seeded = seed !== null;
  const random = seeded ? seedState(seed, round!, level) : state;
  const builtIn = plan.level && !seeded && rules.levels!.builtIn(settings, level);
  const deal = builtIn
    ? fixedDeal(builtIn)
    : yield* rules.deal(settings, new Random(random), { seeded, level });
  return { ...plan, ...(deal ?? { layout: null, random }) };
}

/** Whether some attributes lead to this very deal, so that it can be asked for again. */
export function isFixed(rules: Rules, { seed, layout, random, settings }: Origin): boolean {
  const hasCode = Object.keys(settings).some(
    (name) => settings[name] && rules.settings[name].fixesDeal,
  );
  return hasCode || seed !== null || (layout !== null && random === fixedDeal(layout).random);
}
