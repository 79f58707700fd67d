import { planDay } from './day-plan.js';
import { dealOrigin, ORDINAL } from './deal.js';
import { GameError, layoutError, quote } from './errors.js';
import { Game } from './game.js';
import { fullRules, type KitRules, type KitTypes } from './kit-rules.js';
import { readPack } from './pack-reader.js';
import { originIn } from './pack.js';
import type { Origin } from './record.js';
import type { GameTypes, Rules } from './rules.js';
import { runSliced, type Search } from './search.js';
import { readSetting, readSettings, type Attributes } from './settings.js';
import { givenText } from './text.js';

const DEAL_ATTRIBUTES = ['seed', 'timezone', 'round', 'layout', 'level', 'schedule'];
/** Taken and ignored, so that a server can pass on whatever its page gives the element. */
const PAGE_ATTRIBUTES =
  'game controls theme sound lang persist loading won-text lost-text time-limit highlight labels first-day last-day analytics share-url heading logo brand scores contest contest-closes';

/**
 * Finds the start of the game that the attributes describe. As on a page, faulty levels are left
 * out, unless `isStrict` or `level` names one.
 */
export function* findOrigin<T extends GameTypes>(
  rules: Rules<T>,
  given: Attributes,
  isStrict = false,
): Search<Origin<T['settings']>> {
  const { attributes, level: dated } = yield* planDay(rules, given, isStrict);
  if (dated) return dated;
  if (givenText(attributes.layout)) {
    const level = readSetting('level', ORDINAL, attributes.level);
    const { pack, faults } = yield* readPack(
      rules,
      readSettings(rules.settings, attributes),
      String(attributes.layout),
    );
    const fault = level ? faults.get(level) : isStrict && [...faults.values()][0];
    if (fault) throw fault;
    return originIn(pack, level ?? 1);
  }

  return yield* dealOrigin(rules, attributes);
}

/** A misspelt name or an empty layout would otherwise deal, or verify, some other game without a word. */
export function checkAttributes(rules: Rules, attributes: Attributes): void {
  if (attributes.layout != null && !givenText(attributes.layout)) {
    throw layoutError('layout is empty. Give a layout, or leave it out for a dealt game.');
  }
  const names = [...Object.keys({ ...rules.settings, ...rules.options }), ...DEAL_ATTRIBUTES];
  for (const name of Object.keys(attributes)) {
    if (names.includes(name) || PAGE_ATTRIBUTES.split(' ').includes(name)) continue;
    const message = `${rules.name} has no setting ${quote(name)}. It has ${names.join(', ')}.`;
    throw new GameError('setting', message, name);
  }
}

/** Deals a game. `attributes` holds the element's attribute names and values, and `round`. */
export function createGame<T extends GameTypes>(
  rules: Rules<T>,
  attributes?: Attributes,
  options?: { signal?: AbortSignal },
): Promise<Game<T>>;
export function createGame<Position>(
  rules: KitRules<Position>,
  attributes?: Attributes,
  options?: { signal?: AbortSignal },
): Promise<Game<KitTypes<Position>>>;
export async function createGame(
  given: Rules | KitRules,
  attributes: Attributes = {},
  { signal }: { signal?: AbortSignal } = {},
): Promise<unknown> {
  if (typeof given !== 'object' || !given) {
    throw new GameError('setting', `Pass a game's rules, such as mines, not ${quote(given)}.`);
  }
  const rules = fullRules(given);
  checkAttributes(rules, (attributes ??= {}));
  return new Game(rules, await runSliced(findOrigin(rules, attributes, true), signal));
}
