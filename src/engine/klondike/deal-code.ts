// A deal code, as `JWCSD-TWKA5`, holds the rules of a deal and the state of the generator that the
// dealer began with. Dealing again from those gives the same cards, and earns the same promise.
// Frozen, as codes are published.

import { GameError, quote } from '../errors.js';
import type { KlondikeSettings } from './settings.js';

type CodedRules = Pick<KlondikeSettings, 'difficulty' | 'guarantee' | 'draw' | 'decks' | 'redeals'>;

export interface CodedDeal {
  readonly rules: CodedRules;
  readonly state: number;
}

/** It has no I, L or O, which are read as the digits that they look like, and no U. */
const DIGITS = '0123456789ABCDEFGHJKMNPQRSTVWXYZ';
const PROMISES = ['none', 'any', 'easy', 'medium', 'hard'] as const;
const UNLIMITED = 100;
const STATES = 2 ** 32;
/** The code's remainder by this prime is fixed, so one wrong sign or two swapped neighbours always show. */
const CHECK = 127;
const RULE_SETS = PROMISES.length * 4 * (UNLIMITED + 1);

export function writeDealCode({ rules, state }: CodedDeal): string {
  const { difficulty, guarantee, draw, decks, redeals } = rules;
  const promise = PROMISES.indexOf(guarantee === 'none' ? guarantee : difficulty!);
  const table = (redeals === 'unlimited' ? UNLIMITED : redeals) * 4 + (decks - 1) * 2 + (draw >> 1);
  const number = (state * RULE_SETS + table * PROMISES.length + promise) * CHECK + 1;
  const code = number
    .toString(32)
    .padStart(10, '0')
    .replace(/./g, (digit) => DIGITS[parseInt(digit, 32)]);
  return `${code.slice(0, 5)}-${code.slice(5)}`;
}

/** Takes ten letters and digits, with or without the dash. */
export function readDealCode(code: string): CodedDeal {
  const signs = code.toUpperCase().replace('-', '').replace(/[IL]/g, '1').replaceAll('O', '0');
  const number = [...signs].reduce((sum, sign) => sum * 32 + DIGITS.indexOf(sign), 0);
  const content = (number - 1) / CHECK;
  const state = Math.floor(content / RULE_SETS);
  if (!Number.isInteger(content) || state >= STATES || signs.includes('U')) {
    throw new GameError(
      'setting',
      `deal=${quote(code)} is no deal code. Check it for a slip.`,
      'deal',
    );
  }
  const promise = PROMISES[content % PROMISES.length];
  const table = Math.floor((content % RULE_SETS) / PROMISES.length);
  const rules: CodedRules = {
    difficulty: promise === 'none' ? 'any' : promise,
    guarantee: promise === 'none' ? promise : 'winnable',
    draw: table & 1 ? 3 : 1,
    decks: table & 2 ? 2 : 1,
    redeals: table >> 2 === UNLIMITED ? 'unlimited' : table >> 2,
  };
  return { rules, state };
}
