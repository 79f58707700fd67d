import { withDefaults, type SettingTable } from '../settings.js';

/** How often a plain player wins a deal. */
export type Grade = 'easy' | 'medium' | 'hard';

export type KlondikeSettings = {
  readonly draw: 1 | 3;
  readonly decks: 1 | 2;
  /** `null` for an authored layout. */
  readonly guarantee: 'winnable' | 'none' | null;
  readonly redeals: 'unlimited' | number;
  readonly scoring: 'standard' | 'vegas' | 'none';
  readonly flip: 'auto' | 'manual';
  /** `null` for an authored layout. */
  readonly difficulty: Grade | 'any' | null;
  /** The deal code that the game was asked for by, if it was. */
  readonly deal: string | null;
};

export type KlondikeOptions = {
  readonly stock: 'left' | 'right';
  readonly autoplay: 'off' | 'safe';
  readonly back: 'lattice' | 'stripes' | 'dots' | 'plaid';
};

export const SETTINGS: SettingTable<KlondikeSettings> = {
  difficulty: {
    default: null,
    choices: ['easy', 'medium', 'hard', 'any'],
    spellings: { normal: 'medium', difficult: 'hard', all: 'any', random: 'any' },
    former: 'any',
  },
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
  deal: {
    default: null,
    text: {
      pattern: /^[a-z\d]{5}-?[a-z\d]{5}$/,
      allowed: 'a deal code from the menu, which has ten letters and digits',
    },
    covers: ['difficulty', 'draw', 'decks', 'guarantee', 'redeals'],
    authorOnly: true,
    fixesDeal: true,
  },
};

export const OPTIONS: SettingTable<KlondikeOptions> = {
  stock: { default: 'left', choices: ['left', 'right'] },
  autoplay: {
    default: 'off',
    choices: ['off', 'safe'],
    labels: { safe: 'on' },
    spellings: { on: 'safe', true: 'safe', yes: 'safe', false: 'off', no: 'off', none: 'off' },
  },
  back: { default: 'lattice', choices: ['lattice', 'stripes', 'dots', 'plaid'] },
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
