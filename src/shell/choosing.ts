// What the player may choose in the menu, and what a choice does.

import type { GameTypes } from '../engine/rules.js';
import type { Setting, Settings, SettingValue } from '../engine/settings.js';
import type { Table } from './table.js';

type Field = [name: string, setting: Setting, value: SettingValue];

/** The highest level that the player has been on, which may have been under other rules. */
function levelReached<T extends GameTypes>({ setup, game }: Table<T>): number {
  const reached = Math.max(+setup.choices.reached || 0, game?.origin.level ?? 0);
  return Math.min(reached, game?.origin.levels ?? reached);
}

/** The way back to earlier levels and rounds, once there are any. */
function placeFields<T extends GameTypes>(table: Table<T>): Field[] {
  if (!table.game || table.replay.active || !table.offers('new')) return [];
  const { level, round } = table.game.origin;
  const field = (name: string, value: number | null, last: number): Field[] =>
    value && last > 1 ? [[name, { default: 1, range: [1, last] }, value]] : [];
  return [...field('level', level, levelReached(table)), ...field('round', round, round!)];
}

export function menuFields<T extends GameTypes>(table: Table<T>): Field[] {
  const { setup, game, status } = table;
  const rules = game && status !== 'loading' ? table.settings : setup.plannedRules;
  const values: Settings = { ...rules, ...table.options };
  const open = setup.open.map(([name, setting]): Field => [name, setting, values[name] ?? null]);
  return [...placeFields(table), ...open];
}

/** Takes a choice, if it fits. A new rule or place deals a new game, which can be taken back. */
export function choose<T extends GameTypes>(table: Table<T>, name: string, value: string): boolean {
  const { setup, saves, commands, takeBack, kind, game } = table;
  const { choices } = setup;
  const reached = levelReached(table);
  const [, place] = placeFields(table).find(([each]) => each === name) ?? [];
  const isTaken = place
    ? /^[1-9]\d*$/.test(value) && +value <= place.range![1]
    : setup.choose(name, value);
  if (!isTaken) return false;

  if (place || name in kind.rules.settings) {
    if (reached > 1) setup.choices = { ...setup.choices, reached: String(reached) };
    const level = game?.origin.level ?? (reached || null);
    void takeBack.startAnew(
      () => commands.newGame({ level, ...(place && { [name]: +value }) }),
      choices,
    );
  }
  saves.writeChoices();
  return true;
}
