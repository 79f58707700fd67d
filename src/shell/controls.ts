// The toolbar's buttons and their shortcuts: when each can act, and what it does.

import type { GameTypes } from '../engine/rules.js';
import type { Control } from './cosmetics.js';
import type { Table } from './table.js';

/** A failed command has shown or reported its own error; a button has nobody to pass it to. */
const ignore = (): void => {};

export function canPress<T extends GameTypes>(table: Table<T>, control: Control): boolean {
  const { game, status, paused, replay, live } = table;
  if (control === 'menu') return true;
  if (!game || status === 'loading' || replay.active) return false;
  const { cursor, canRedo } = game.history;
  const can: Partial<Record<Control, boolean>> = {
    new: true,
    restart: game.status !== 'ready',
    end: live || paused,
    undo: !paused && cursor > 0,
    redo: !paused && canRedo,
    hint: live,
    pause: paused || status === 'playing',
  };
  return can[control] ?? false;
}

export function toggleMenu<T extends GameTypes>(table: Table<T>): void {
  table.menuOpen = !table.menuOpen;
  table.host.requestUpdate();
}

export function pressControl<T extends GameTypes>(table: Table<T>, control: Control): void {
  const { commands, takeBack } = table;
  const actions: Partial<Record<Control, () => Promise<unknown> | undefined>> = {
    new: () => takeBack.startAnew(() => commands.newGame()),
    restart: () => takeBack.startAnew(() => commands.restart()),
    end: () => commands.end(),
    undo: () => commands.step('undo'),
    redo: () => commands.step('redo'),
    hint: () => commands.hint(),
    pause: () => commands.setPaused(!table.paused),
    menu: () => void toggleMenu(table),
  };
  actions[control]?.()?.catch(ignore);
}
