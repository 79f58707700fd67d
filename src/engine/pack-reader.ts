// Reads an author's text into checked levels. Only this file leads to the splitting of a text, so
// that a dealt game and a diagram do not pay for it.

import { GameError, layoutError, quote } from './errors.js';
import { splitLevels, type Level } from './level-split.js';
import { fixedDeal, type Pack } from './pack.js';
import type { GameTypes, RowSyntax, Rules } from './rules.js';
import type { Search } from './search.js';
import type { Settings } from './settings.js';
import { unwrap, visibleText } from './text.js';

export interface CheckedPack<Values extends Settings = Settings> {
  /** It has at least one level that can be played, and ends with one. */
  readonly pack: Pack<Values>;
  /** What is wrong with each of the others, by its number. */
  readonly faults: ReadonlyMap<number, GameError>;
}

const MOST_FAULTS = 1000;

/** An address, a game ID, or the first line of another program's file. */
const FOREIGN = /^\W*(https?:\/\/|\d+x\d+[:xn]\d|(rawvf_version|width|talon):|\d{156})|[?&]b=\d+&/i;

export function checkLayout<T extends GameTypes>(
  rules: Rules<T>,
  given: Partial<T['settings']>,
  text: string,
): Pack<T['settings']>[number] | GameError {
  try {
    const { layout, settings } = rules.author(text, given);
    const isWon = rules.outcome(rules.start(fixedDeal(layout), settings)) === 'won';
    return isWon
      ? layoutError('This layout is already won: nothing is left to do.')
      : { layout, settings };
  } catch (error) {
    if (error instanceof GameError) return error;
    throw error;
  }
}

export const isPlayable = (rules: Rules, given: Partial<Settings>, layout: string): boolean =>
  !(checkLayout(rules, given, layout) instanceof GameError);

/** The levels of a text as this game reads it, unchecked. */
export function levelsOf(rules: Rules, given: Partial<Settings>, text: string): Search<Level[]> {
  return splitLevels(text, rules.syntax, (layout) => isPlayable(rules, given, layout));
}

/** The levels of a text that no game can play, split by the way that they are written alone. */
export const unjudgedLevels = (text: string, syntax: RowSyntax): Search<Level[]> =>
  splitLevels(text, syntax, () => false);

/** The error for a text without a single level. */
export function noLayout(text: string): GameError {
  return layoutError(`There is no layout in ${quote(unwrap(visibleText(text)))}.`);
}

/** Says where in a text of several levels an error is. */
function placed(error: GameError, number: number, { line, doubt }: Level): GameError {
  const place = doubt ? `Level ${number}` : `Level ${number}, from line ${line}`;
  const advice = /^Row [12]\b/.test(error.message) ? ' A title may need "# " before it.' : '';
  return new GameError(error.code, `${place}: ${error.message}${advice}`, error.attribute);
}

function whyUnplayable(text: string, fault?: GameError): GameError {
  if (!FOREIGN.test(text.slice(0, 2000))) return fault ?? noLayout(text);
  return layoutError(
    "This is a link or another program's game, not layout text. Try importing it in the builder.",
  );
}

/**
 * Checks every level, so that an author hears of a bad last one before a reader gets there. It
 * throws only if none can be played, or if there are too many faults for this to be a level file.
 */
function* checkLevels<T extends GameTypes>(
  rules: Rules<T>,
  given: Partial<T['settings']>,
  text: string,
): Search<CheckedPack<T['settings']>> {
  const levels = yield* levelsOf(rules, given, text);
  const pack: Pack<T['settings']>[number][] = [];
  const faults = new Map<number, GameError>();
  for (const [before, level] of levels.entries()) {
    const checked = level.doubt ? layoutError(level.doubt) : checkLayout(rules, given, level.text);
    if (checked instanceof GameError) {
      const isPlain = levels.length === 1 && (level.line === 1 || level.doubt);
      faults.set(before + 1, isPlain ? checked : placed(checked, before + 1, level));
      if (faults.size > MOST_FAULTS) break;
    } else {
      while (pack.length < before) pack.push({ ...checked, layout: '' });
      pack.push(checked);
    }
    yield;
  }
  if (!pack.length || faults.size > MOST_FAULTS) throw whyUnplayable(text, [...faults.values()][0]);
  return { pack, faults };
}

/** A page or a server asks for one level after another, so the last few texts are remembered. */
const lastRead = new Map<string, CheckedPack>();
const REMEMBERED = 4;

export function* readPack<T extends GameTypes>(
  rules: Rules<T>,
  given: Partial<T['settings']>,
  text: string,
): Search<CheckedPack<T['settings']>> {
  const name = rules.name + JSON.stringify(given) + text;
  const checked = lastRead.get(name) ?? (yield* checkLevels(rules, given, text));
  lastRead.set(name, checked);
  if (lastRead.size > REMEMBERED) lastRead.delete(lastRead.keys().next().value!);
  return checked;
}

/** One error that tells the author of all the levels that are left out; `null` if none is. */
export function leftOut({ faults }: CheckedPack): GameError | null {
  const [first] = faults.values();
  if (!first) return null;
  const which = faults.size > 1 ? `It and ${faults.size - 1} more are` : 'It is';
  return new GameError(first.code, `${first.message} ${which} left out.`, first.attribute);
}
