// What the player may choose in the menu, and what a choice does.

import { GameError } from '../engine/errors.js';
import type { GameTypes } from '../engine/rules.js';
import type { Setting, Settings, SettingValue } from '../engine/settings.js';
import type { Series } from './series.js';
import type { Session } from './session.js';
import type { Setup } from './setup.js';
import type { TakeBack } from './take-back.js';

/** The `value` of a number is `null` while it is left to the game. */
export type Field = readonly [name: string, setting: Setting, value: SettingValue];

export interface Refusal {
  /** The numbers that would do, where a number is wanted. */
  readonly range?: readonly [least: number, greatest: number];
  /** Whether the choice needs a part that could not be fetched. */
  readonly isUnloaded?: boolean;
}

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
  const open = setup.open
    .filter(([, { applies }]) => !applies || !rules || applies(rules))
    .map(([name, setting]): Field => {
      const isLeft = setting.isAutomatic && !setup.ruleChoices[name];
      return [name, setting, isLeft ? null : (values[name] ?? null)];
    });
  return [...placeFields(chooser), ...open];
}

/** The last number that fits, going from one that does towards `limit`. */
function lastFitting(fits: (value: number) => boolean, from: number, limit: number): number {
  if (fits(limit)) return limit;
  if (Math.abs(limit - from) <= 1) return from;
  const middle = Math.floor((from + limit) / 2);
  return fits(middle) ? lastFitting(fits, middle, limit) : lastFitting(fits, from, middle);
}

/** Other settings narrow a range, as a board's size does its mines. */
function refusalOf<T extends GameTypes>({ setup }: Chooser<T>, field: Field): Refusal {
  const [name, { range, choices }, present] = field;
  if (!range || choices || typeof present !== 'number') return {};
  const fits = (value: number): boolean => setup.fits(name, String(value));
  return { range: [lastFitting(fits, present, range[0]), lastFitting(fits, present, range[1])] };
}

/** Takes a choice, if it fits. A new rule or place brings another game, which can be taken back. */
export async function choose<T extends GameTypes>(
  chooser: Chooser<T>,
  name: string,
  value: string,
): Promise<Refusal | null> {
  const { setup, series, takeBack } = chooser;
  const field = menuFields(chooser).find(([each]) => each === name);
  if (!field) return {};
  const [, { range, isAutomatic }] = field;
  if (name === 'level' || name === 'round') {
    if (!/^[1-9]\d*$/.test(value) || +value > range![1]) return { range };
    await takeBack.startAnew(() => series.goTo({ [name]: +value }));
    return null;
  }
  if (!(value || isAutomatic) || !setup.fits(name, value)) return refusalOf(chooser, field);
  const before = setup.ruleChoices;
  setup.choose(name, value);
  if (!setup.isRule(name)) return null;
  const fault = await takeBack.startAnew(() => series.followChoice(before), before);
  return fault && { isUnloaded: fault instanceof GameError };
}
