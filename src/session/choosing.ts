// What the player may choose in the menu, and what a choice does.

import type { GameTypes } from '../engine/rules.js';
import type { Setting, Settings, SettingValue } from '../engine/settings.js';
import type { Series } from './series.js';
import type { Session } from './session.js';
import type { Setup } from './setup.js';
import type { TakeBack } from './take-back.js';

export type Field = readonly [name: string, setting: Setting, value: SettingValue];

export interface Chooser<T extends GameTypes> {
  readonly session: Session<T>;
  readonly setup: Setup<T>;
  readonly series: Series<T>;
  readonly takeBack: TakeBack<T>;
}

/** The way back to earlier rounds, and to every level reached, once there are any. */
function placeFields<T extends GameTypes>({ session, setup, series }: Chooser<T>): Field[] {
  const { name, game } = session.phase;
  if (!game || name === 'replay' || !setup.controls.has('new')) return [];
  const { level, round } = game.origin;
  const field = (name: string, value: number | null, last: number): Field[] =>
    value && last > 1 ? [[name, { default: 1, range: [1, last] }, value]] : [];
  return [...field('level', level, series.highestLevel), ...field('round', round, round!)];
}

export function menuFields<T extends GameTypes>(chooser: Chooser<T>): Field[] {
  const { setup } = chooser;
  const { name, game } = chooser.session.phase;
  const rules = game && name !== 'waiting' ? game.origin.settings : setup.plannedRules;
  const values: Settings = { ...rules, ...setup.options };
  const open = setup.open.map(([name, setting]): Field => [name, setting, values[name] ?? null]);
  return [...placeFields(chooser), ...open];
}

/** Takes a choice, if it fits. A new rule or place brings another game, which can be taken back. */
export function choose<T extends GameTypes>(
  chooser: Chooser<T>,
  name: string,
  value: string,
): boolean {
  const { setup, series, takeBack } = chooser;
  const [, place] = placeFields(chooser).find(([each]) => each === name) ?? [];
  if (place) {
    const fits = /^[1-9]\d*$/.test(value) && +value <= place.range![1];
    if (fits) void takeBack.startAnew(() => series.goTo({ [name]: +value }));
    return fits;
  }
  const before = setup.ruleChoices;
  if (!setup.choose(name, value)) return false;
  if (setup.isRule(name)) void takeBack.startAnew(() => series.followChoice(), before);
  return true;
}
