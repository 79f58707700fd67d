import { GameError, layoutError, quote } from './errors.js';
import { Game } from './game.js';
import { readLevels } from './layout-text.js';
import { MAX_LEVEL, MAX_SEED } from './limits.js';
import { hash, Random } from './random.js';
import type { Origin } from './record.js';
import type { Deal, GameTypes, Rules } from './rules.js';
import { runSliced, type Search } from './search.js';
import {
  readSetting,
  readSettings,
  settingError,
  type Attributes,
  type Setting,
} from './settings.js';
import { givenText } from './text.js';

/** `level` and `round`. */
export const ORDINAL: Setting<number> = { default: 1, range: [1, MAX_LEVEL] };

const DEAL_ATTRIBUTES = ['seed', 'round', 'layout', 'level'];
/** Taken and ignored, so that a server can pass on whatever its page gives the element. */
const PAGE_ATTRIBUTES = [
  'game',
  'controls',
  'theme',
  'sound',
  'lang',
  'persist',
  'won-text',
  'lost-text',
];

/** The seed in force: `daily` stands for the UTC date. */
export function readSeed(value: unknown): string | null {
  const seed = givenText(value);
  if (seed && seed.length > MAX_SEED) {
    throw new GameError('limit', `seed=${quote(seed)} is over ${MAX_SEED} characters.`, 'seed');
  }
  return seed?.toLowerCase() === 'daily' ? new Date().toISOString().slice(0, 10) : seed;
}

/** The deal that a given layout stands for: the same for everyone, shot colours included. */
const fixedDeal = (layout: string): Deal => ({ layout, random: hash(layout) });

/** Checks every layout, so that an author hears of a bad last level before a reader gets there. */
function* authoredOrigin<T extends GameTypes>(
  rules: Rules<T>,
  given: Partial<T['settings']>,
  text: string,
  level: number,
): Search<Origin<T['settings']>> {
  const levels = readLevels(text);
  const several = levels.length > 1;
  if (level > levels.length) throw settingError('level', level, `at most ${levels.length}`);
  let origin!: Origin<T['settings']>;

  for (const [index, { text, line }] of levels.entries()) {
    try {
      const { layout, settings } = rules.author(text, given);
      const start = rules.start(fixedDeal(layout), settings);
      if (rules.outcome(start) === 'won')
        throw layoutError('This layout is already won: nothing is left to do.');
      if (index + 1 === level) {
        origin = {
          ...fixedDeal(layout),
          settings,
          seed: null,
          round: null,
          level: several ? level : null,
          levels: several ? levels.length : null,
          authored: true,
        };
      }
    } catch (error) {
      if (error instanceof GameError && (several || line > 1)) {
        error.message = `Level ${index + 1}, from line ${line}: ${error.message}`;
        if (/: Row [12]\b/.test(error.message))
          error.message += ' A title may need "# " before it.';
      }
      throw error;
    }
    yield;
  }
  return origin;
}

/** Finds the start of the game that the attributes describe. */
export function* dealOrigin<T extends GameTypes>(
  rules: Rules<T>,
  attributes: Attributes,
): Search<Origin<T['settings']>> {
  const given = readSettings(rules.settings, attributes);
  const seed = readSeed(attributes.seed);
  const round = readSetting('round', ORDINAL, attributes.round) ?? 1;
  const asked = readSetting('level', ORDINAL, attributes.level) ?? 1;
  if (givenText(attributes.layout)) {
    return yield* authoredOrigin(rules, given, String(attributes.layout), asked);
  }

  const hasLevels = rules.levels?.apply(given);
  const level = hasLevels ? asked : 1;
  const settings = rules.resolve(given, level);
  const seeded = seed !== null;
  const random = hash(seeded ? `${seed}/${round}/${level}` : String(Math.random()));
  const builtIn = hasLevels && !seeded && rules.levels!.builtIn(settings, level);
  const deal = builtIn
    ? fixedDeal(builtIn)
    : yield* rules.deal(settings, new Random(random), { seeded, level });
  return {
    ...(deal ?? { layout: null, random }),
    settings,
    seed,
    round: seeded ? round : null,
    level: hasLevels ? level : null,
    levels: null,
    authored: false,
  };
}

/** A misspelt name would otherwise deal, or verify, some other game without a word. */
export function checkNames(rules: Rules, attributes: Attributes): void {
  const names = [...Object.keys({ ...rules.settings, ...rules.options }), ...DEAL_ATTRIBUTES];
  for (const name of Object.keys(attributes)) {
    if (names.includes(name) || PAGE_ATTRIBUTES.includes(name)) continue;
    const message = `${rules.name} has no setting ${quote(name)}. It has ${names.join(', ')}.`;
    throw new GameError('setting', message, name);
  }
}

/** Deals a game. `attributes` holds the element's attribute names and values, and `round`. */
export async function createGame<T extends GameTypes>(
  rules: Rules<T>,
  attributes: Attributes = {},
  { signal }: { signal?: AbortSignal } = {},
): Promise<Game<T>> {
  if (!rules?.settings) {
    throw new GameError('setting', `Pass mines, klondike or bubbles, not ${quote(rules)}.`);
  }
  checkNames(rules, (attributes ??= {}));
  return new Game(rules, await runSliced(dealOrigin(rules, attributes), signal));
}
