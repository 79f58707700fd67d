import { onOff, settingError, type OnOff, type SettingTable } from '../engine/settings.js';
import { givenText, plainWords } from '../engine/text.js';
import { THEME } from './theme-setting.js';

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
] as const;

export type Control = (typeof CONTROLS)[number];

/** Reads `all`, `none`, a list, or `all -undo -hint`. A list of exclusions alone starts from all. */
export function readControls(value: unknown): ReadonlySet<Control> {
  const words = plainWords(givenText(value) ?? 'all').match(/(- ?)?[^ ,]+/g) ?? [];
  const controls = new Set<Control>(words[0]?.startsWith('-') ? CONTROLS : []);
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
