// The attributes that every game has, and that change no rule.

import {
  onOff,
  settingError,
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

export const SHORTCUTS = [
  ['Ctrl+Z', 'undo'],
  ['Ctrl+Y', 'redo'],
  ['H', 'hint'],
  ['P', 'pause'],
  ['N', 'new'],
  ['F2', 'new'],
] as const satisfies readonly (readonly [keys: string, control: Control])[];

/** The name that `persist` gives: empty for the site's own store, and `null` to store nothing. */
export function readPersist(value: unknown): string | null {
  const word = plainWords(value ?? false);
  if (['false', 'off', 'no', '0'].includes(word)) return null;
  return word === 'true' ? '' : unwrap(value);
}

/** Reads `all`, `none`, a list, or `all -undo -hint`. A list of exclusions alone starts from all, and any list has Share. */
export function readControls(value: unknown): ReadonlySet<Control> {
  const words: string[] = plainWords(givenText(value) ?? 'all').match(/(- ?)?[^ ,]+/g) ?? [];
  const controls = new Set<Control>(words[0]?.startsWith('-') ? CONTROLS : []);
  if (!words.includes('none')) controls.add('share');
  for (const word of words) {
    const name = word.replace(/^[- ]+/, '');
    const named = CONTROLS.filter((control) => name === control || name === 'all');
    if (!named.length && name !== 'none') {
      throw settingError('controls', value, `all, none or a list from ${CONTROLS.join(' ')}`);
    }
    for (const control of named) controls[name === word ? 'add' : 'delete'](control);
  }
  return controls;
}
