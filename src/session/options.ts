// The attributes that every game has, and that change no rule.

import {
  onOff,
  settingError,
  type Attributes,
  type OnOff,
  type Setting,
  type SettingTable,
} from '../engine/settings.js';
import { givenText, plainWords, unwrap } from '../engine/text.js';

export const THEME: Setting<string> = {
  default: 'auto',
  choices: ['auto', 'light', 'dark', 'classic'],
};

/** The cosmetic settings that every game has. */
export const COMMON_OPTIONS: SettingTable<{ theme: string; sound: OnOff }> = {
  theme: THEME,
  sound: onOff('off'),
};

export const CONTROLS = [
  'new',
  'restart',
  'end',
  'undo',
  'redo',
  'hint',
  'pause',
  'menu',
  'timer',
  'score',
  'share',
] as const;

export type Control = (typeof CONTROLS)[number];

const BUTTONS = ['undo', 'redo', 'hint', 'pause', 'restart', 'end', 'new', 'menu'] as const;
export type Button = (typeof BUTTONS)[number];
export const RARER: readonly Button[] = ['restart', 'redo', 'pause', 'end'];

export const SHORTCUTS = [
  ['Ctrl+Z', 'undo'],
  ['Ctrl+Y', 'redo'],
  ['H', 'hint'],
  ['P', 'pause'],
  ['N', 'new'],
  ['F2', 'new'],
] as const satisfies readonly (readonly [keys: string, control: Control])[];

/** For an attribute that is on by being there, unless it says `false` or the like. */
export const isSwitchedOn = (value: unknown): boolean =>
  !['false', 'off', 'no', '0'].includes(plainWords(value ?? false));

/** The name of the store: empty for the site's own, and `null` to store nothing. `scores` implies `persist`. */
export function storeName({ persist, scores }: Attributes): string | null {
  const given = persist ?? Boolean(givenText(scores));
  if (!isSwitchedOn(given)) return null;
  return plainWords(given) === 'true' ? '' : unwrap(given);
}

/** Those that are allowed, and for each whether the author has listed it by name. */
export type Controls = ReadonlyMap<Control, boolean>;

const wordsOf = (value: unknown): string[] =>
  plainWords(givenText(value) ?? 'all').match(/(- ?)?[^ ,;|]+/g) ?? [];

const nameIn = (word: string): string => word.replace(/^[- ]+/, '');

/** Reads `all`, `none`, a list, or `all -undo -hint`. A list of exclusions alone starts from all, and any list has Share. */
export function readControls(value: unknown): Controls {
  const words = wordsOf(value);
  const controls = new Map<Control, boolean>();
  if (words[0]?.startsWith('-')) words.unshift('all');
  if (!words.includes('none')) words.unshift('share');
  for (const word of words) {
    const name = nameIn(word);
    for (const control of CONTROLS.filter((each) => name === each || name === 'all')) {
      if (name === word) controls.set(control, name === control || Boolean(controls.get(control)));
      else controls.delete(control);
    }
  }
  return controls;
}

/** A word that names no control changes nothing, and the others hold. */
export function checkControls(value: unknown): void {
  const stray = wordsOf(value).find((word) => ![...CONTROLS, 'all', 'none'].includes(nameIn(word)));
  if (stray)
    throw settingError('controls', stray, `all, none or a list from ${CONTROLS.join(' ')}`);
}

/**
 * The buttons of the toolbar, in order. The rarer ones stand in the menu, unless they are listed or there
 * is no menu. A row of buttons below the board has room for Redo.
 */
export function toolbarButtons(controls: Controls, isBelow: boolean): Button[] {
  const isRare = (name: Button): boolean => RARER.includes(name) && !(isBelow && name === 'redo');
  const isInMenu = (name: Button): boolean =>
    isRare(name) && controls.has('menu') && !controls.get(name);
  return BUTTONS.filter((name) => controls.has(name) && !isInMenu(name));
}
