// What the player may choose in the menu, and what a choice does.

import { GameError } from '../../engine/errors.js';
import type { GameTypes } from '../../engine/rules.js';
import type { Setting, Settings, SettingValue } from '../../engine/settings.js';
import type { Core } from '../../features/core.js';

/** The `value` of a number is `null` while it is left to the game. */
export type Field = readonly [name: string, setting: Setting, value: SettingValue];

export interface Refusal {
  /** The numbers that would do, where a number is wanted. */
  readonly range?: readonly [least: number, greatest: number];
  /** The other settings, any one of which could be changed to make the choice fit. */
  readonly obstacles?: readonly string[];
  /** Whether the choice needs a part that could not be fetched. */
  readonly isUnloaded?: boolean;
}

/** The way back to earlier rounds, and to every level reached, once there are any. */
function placeFields<T extends GameTypes>({ session, setup, levels }: Core<T>): Field[] {
  const { name, game } = session.phase;
  if (!game || name === 'replay' || !setup.controls.has('new')) return [];
  const { level, round } = game.origin;
  const field = (name: string, value: number | null, last: number): Field[] =>
    value && last > 1 ? [[name, { default: 1, range: [1, last] }, value]] : [];
  return [
    ...field('level', setup.isDaily ? null : level, levels.highest),
    ...field('round', round, round!),
  ];
}

export function menuFields<T extends GameTypes>(core: Core<T>): Field[] {
  const { setup } = core;
  const { name, game } = core.session.phase;
  const rules = game && name !== 'waiting' ? game.origin.settings : setup.plannedRules;
  const values: Settings = { ...rules, ...setup.options };
  const open = setup.open
    .filter(([, { applies }]) => !applies || !rules || applies(rules))
    .map(([name, setting]): Field => {
      const isLeft = setting.isAutomatic && !setup.choices[name];
      return [name, setting, isLeft ? null : (values[name] ?? null)];
    });
  return [...placeFields(core), ...open];
}

/** The last number that fits, going from one that does towards `limit`. */
function lastFitting(fits: (value: number) => boolean, from: number, limit: number): number {
  if (fits(limit)) return limit;
  if (Math.abs(limit - from) <= 1) return from;
  const middle = Math.floor((from + limit) / 2);
  return fits(middle) ? lastFitting(fits, middle, limit) : lastFitting(fits, from, middle);
}

function obstaclesTo<T extends GameTypes>(
  { setup }: Core<T>,
  name: string,
  value: string,
): string[] {
  const wanted = setup.withChoice(name, value);
  return setup.open.flatMap(([other, { choices }]) => {
    const fits = (choice: unknown): unknown => setup.plan({ ...wanted, [other]: String(choice) });
    return other !== name && setup.isRule(other) && choices?.some(fits) ? other : [];
  });
}

/** Takes a choice, if it fits. A new rule or place brings another game, and the player can go back. */
export async function choose<T extends GameTypes>(
  core: Core<T>,
  name: string,
  value: string,
): Promise<Refusal | null> {
  const { setup, series, previous } = core;
  const field = menuFields(core).find(([each]) => each === name);
  if (!field) return {};
  const [, { range, choices, isAutomatic }, present] = field;
  if (name === 'level' || name === 'round') {
    if (!/^[1-9]\d*$/.test(value) || +value > range![1]) return { range };
    await previous.leave(() => series.goTo({ [name]: +value }));
    return null;
  }
  if (!setup.isRule(name)) return series.choose(name, value).then(() => null);

  const fits = (tried: unknown): boolean =>
    setup.plan(setup.withChoice(name, String(tried))) !== null;
  if ((value || isAutomatic) && fits(value)) {
    const fault = await previous.leave(() => series.choose(name, value));
    return fault && { isUnloaded: fault instanceof GameError };
  }
  // Other settings narrow a range, as a board's size does its mines.
  if (!range || choices || typeof present !== 'number')
    return { obstacles: obstaclesTo(core, name, value) };
  return { range: [lastFitting(fits, present, range[0]), lastFitting(fits, present, range[1])] };
}
