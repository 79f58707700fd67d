// What can be promised of a deal under which rules.

import { GameError } from '../errors.js';
import { readDealCode, writeDealCode } from './deal-code.js';
import { resolveSettings, type Grade, type KlondikeSettings } from './settings.js';

/**
 * The redeals that a grade needs, by the number of decks and the cards in a draw. With fewer, a plain
 * player wins too few shuffles for one to be found. Frozen, as far as a lower number would change
 * what a table deals by default.
 */
const LEAST_REDEALS: Record<Grade, Partial<Record<`${1 | 2}/${1 | 3}`, number>>> = {
  easy: { '1/1': 1, '1/3': 1, '2/1': 1 },
  medium: { '1/1': 1, '1/3': 1, '2/1': 1, '2/3': 5 },
  hard: { '1/1': 0, '1/3': 0, '2/1': 0, '2/3': 1 },
};

function allows({ decks, draw, redeals, guarantee }: KlondikeSettings, grade: Grade): boolean {
  const least = LEAST_REDEALS[grade][`${decks}/${draw}`];
  if (guarantee === 'none' || least === undefined) return false;
  return redeals === 'unlimited' || redeals >= least;
}

/** The error for a grade, or else a guarantee, that no shuffle meets. */
export function unmetTerms({
  difficulty,
  guarantee,
  decks,
  draw,
  redeals,
}: KlondikeSettings): GameError {
  const [name, value, relief] =
    difficulty === 'any' ? ['guarantee', guarantee, 'none'] : ['difficulty', difficulty, 'any'];
  const rules =
    guarantee === 'none'
      ? 'guarantee="none", since every graded deal is winnable. Leave that out'
      : `decks="${decks}", draw="${draw}" and redeals="${redeals}". ` +
        (redeals === 'unlimited' ? 'Use draw="1"' : 'Allow more redeals');
  const message = `${name}="${value}" cannot be met with ${rules}, or use ${name}="${relief}".`;
  return new GameError('setting', message, name);
}

/** A deal code brings its own rules. Others may be given beside it, but not other values for those. */
function withCodedRules(
  given: Partial<KlondikeSettings>,
  seeded: boolean,
): Partial<KlondikeSettings> {
  if (!given.deal) return given;
  if (seeded)
    throw new GameError('setting', 'Give either deal or seed: each picks a game.', 'deal');
  const { rules, state } = readDealCode(given.deal);
  for (const name of Object.keys(rules) as (keyof typeof rules)[]) {
    if ((given[name] ?? rules[name]) === rules[name]) continue;
    const message = `That deal code is for ${name}="${rules[name]}", not ${name}="${given[name]}".`;
    throw new GameError('setting', message, name);
  }
  return { ...given, ...rules, deal: writeDealCode({ rules, state }).toLowerCase() };
}

/** A seed keeps the deal that it has always had, so only a table without one is graded by default. */
export function resolveForDeal(
  given: Partial<KlondikeSettings>,
  _level: number | null,
  seeded = false,
): KlondikeSettings {
  const asked = resolveSettings(withCodedRules(given, seeded));
  const difficulty = asked.difficulty ?? (!seeded && allows(asked, 'medium') ? 'medium' : 'any');
  const settings = { ...asked, difficulty };
  // A hard deal is any that is winnable and takes thought, so it can be had wherever winnable ones can.
  const isMet =
    difficulty === 'any'
      ? settings.guarantee === 'none' || allows(settings, 'hard')
      : allows(settings, difficulty);
  if (!isMet) throw unmetTerms(settings);
  return settings;
}
