import { GameError } from '../errors.js';
import { withDefaults, type SettingTable } from '../settings.js';

export type KlondikeSettings = {
  readonly draw: 1 | 3;
  readonly decks: 1 | 2;
  /** `null` for an authored layout. */
  readonly guarantee: 'winnable' | 'none' | null;
  readonly redeals: 'unlimited' | number;
  readonly scoring: 'standard' | 'vegas' | 'none';
  readonly flip: 'auto' | 'manual';
};

export type KlondikeOptions = { readonly stock: 'left' | 'right' };

export const SETTINGS: SettingTable<KlondikeSettings> = {
  draw: { default: 3, choices: [3, 1], spellings: { three: 3, one: 1 } },
  decks: { default: 1, choices: [1, 2], spellings: { one: 1, single: 1, two: 2, double: 2 } },
  guarantee: {
    default: null,
    choices: ['winnable', 'none'],
    spellings: { solvable: 'winnable', off: 'none', random: 'none' },
  },
  redeals: {
    default: null,
    choices: ['unlimited'],
    range: [0, 99],
    spellings: { infinite: 'unlimited', infinity: 'unlimited', none: 0 },
  },
  scoring: {
    default: 'standard',
    choices: ['standard', 'vegas', 'none'],
    spellings: { 'las vegas': 'vegas', off: 'none' },
  },
  flip: { default: 'auto', choices: ['auto', 'manual'], spellings: { automatic: 'auto' } },
};

export const OPTIONS: SettingTable<KlondikeOptions> = {
  stock: { default: 'left', choices: ['left', 'right'] },
};

export function resolveSettings(given: Partial<KlondikeSettings>): KlondikeSettings {
  const settings = withDefaults(SETTINGS, given);
  // Vegas allows one pass through the stock for each card of a draw.
  const redeals = settings.scoring === 'vegas' ? settings.draw - 1 : 'unlimited';
  return {
    ...settings,
    guarantee: given.guarantee ?? 'winnable',
    redeals: given.redeals ?? redeals,
  };
}

export function unwinnableRules({ decks, draw, redeals }: KlondikeSettings): GameError {
  const message =
    `guarantee="winnable" cannot be met with decks="${decks}", draw="${draw}" and ` +
    `redeals="${redeals}". Allow more redeals, or use guarantee="none".`;
  return new GameError('setting', message, 'guarantee');
}

/** With two decks and one pass of three cards at a time, next to no shuffle can be won. */
export function resolveForDeal(given: Partial<KlondikeSettings>): KlondikeSettings {
  const settings = resolveSettings(given);
  const { guarantee, decks, draw, redeals } = settings;
  const isHopeless = decks === 2 && draw === 3 && redeals === 0;
  if (guarantee === 'winnable' && isHopeless) throw unwinnableRules(settings);
  return settings;
}
