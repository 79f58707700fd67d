import { onOff, withDefaults, type OnOff, type Settings, type SettingTable } from '../settings.js';

export type Mode = 'levels' | 'arcade' | 'endless' | 'place';

export type BubbleSettings = {
  readonly mode: Mode;
  readonly columns: number;
  readonly rows: number;
  readonly colors: number;
  /** The smallest group that pops. */
  readonly match: number;
  /** Misses until the ceiling drops or a row comes; 0 for never, and `null` in `place`. */
  readonly pressure: number | null;
  /** The colours to shoot, as digits, repeating; `null` to draw them at random. */
  readonly queue: string | null;
  readonly shots: number | null;
  readonly swap: OnOff;
  /** The shots that earn three stars, if the author names them. Our own levels have theirs in par.ts. */
  readonly par: number | null;
};

export type BubbleOptions = {
  readonly guide: 'short' | 'full' | 'off';
  readonly groups: OnOff;
};

export const MIN_SIZE = 2;
export const MAX_SIZE = 40;
export const USUAL_SIZE = { columns: 8, rows: 12 };
const MAX_COLORS = 8;

const isShot = ({ mode }: Settings): boolean => mode !== 'place';

export const SETTINGS: SettingTable<BubbleSettings> = {
  mode: {
    default: 'levels',
    choices: ['levels', 'arcade', 'endless', 'place'],
    spellings: { level: 'levels', infinite: 'endless' },
    ownsChoices: true,
  },
  columns: { default: USUAL_SIZE.columns, range: [MIN_SIZE, MAX_SIZE] },
  rows: { default: USUAL_SIZE.rows, range: [MIN_SIZE, MAX_SIZE] },
  colors: { default: null, range: [2, MAX_COLORS], isAutomatic: true },
  match: { default: 3, range: [2, 10] },
  pressure: {
    default: null,
    range: [0, 100],
    spellings: { never: 0, off: 0, none: 0 },
    isAutomatic: true,
    applies: isShot,
  },
  queue: {
    default: null,
    text: { pattern: /^[0-7]{1,1000}$/, allowed: 'up to 1000 digits from 0 to 7' },
    authorOnly: true,
  },
  shots: {
    default: null,
    range: [1, 10_000],
    spellings: { unlimited: null, none: null },
    authorOnly: true,
  },
  swap: { ...onOff('on'), authorOnly: true },
  par: { default: null, range: [1, 10_000], spellings: { none: null }, authorOnly: true },
};

export const OPTIONS: SettingTable<BubbleOptions> = {
  guide: {
    default: 'short',
    choices: ['short', 'full', 'off'],
    spellings: { on: 'short', true: 'short', long: 'full', none: 'off', false: 'off' },
    applies: isShot,
  },
  groups: onOff('off'),
};

/** Whether the mode is one of the two campaigns, in which a clear board wins and leads to the next. */
export const hasLevels = ({ mode = 'levels' }: Partial<BubbleSettings>): boolean =>
  mode === 'levels' || mode === 'arcade';

/** The level of the arcade that a board with a seed is like. */
const MIDDLING_LEVEL = 25;

/** Levels come in sets of eight. Each set brings one more colour; in the arcade, every other set. */
function usualColors(mode: Mode, level: number | null): number {
  const set = Math.ceil((level ?? MIDDLING_LEVEL) / 8);
  return {
    levels: Math.min(MAX_COLORS, 2 + set),
    arcade: Math.min(6, 3 + Math.floor(set / 2)),
    endless: 5,
    place: MAX_COLORS,
  }[mode];
}

export function resolveSettings(
  given: Partial<BubbleSettings>,
  level: number | null,
): BubbleSettings {
  const settings = withDefaults(SETTINGS, given);
  const { mode, shots } = settings;
  return {
    ...settings,
    colors: given.colors ?? usualColors(mode, level),
    pressure: mode === 'place' ? null : (given.pressure ?? (shots ? 0 : 6)),
  };
}

/** The first setting that is not as it would be in force, had only the others been `given`. */
export function firstDifference(
  settings: BubbleSettings,
  given: Partial<BubbleSettings>,
  level: number,
): string | undefined {
  return Object.entries(resolveSettings(given, level)).find(
    ([name, value]) => settings[name as keyof BubbleSettings] !== value,
  )?.[0];
}

/** Whether no rule is changed from those that a campaign's own levels are drawn for. */
export const isUsual = (settings: BubbleSettings, level: number): boolean =>
  !firstDifference(settings, { mode: settings.mode, par: settings.par }, level);
