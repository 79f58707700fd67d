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

/** Runs something that puts a game in progress away, and then offers to take that back. */
export async function startAnew<T extends GameTypes>(
  table: Table<T>,
  message: 'started' | 'restarted',
  start: () => Promise<unknown>,
  choices = table.setup.choices,
): Promise<void> {
  table.clock.sync();
  const record = table.game?.status === 'playing' && table.game.save();
  await start().catch(ignore);
  if (table.status !== 'ready') return;
  const text = table.text(message);
  if (message === 'started') table.say(text);
  if (!record) return;

  const takeBack = (): void => {
    table.setup.choices = choices;
    table.saves.writeChoices();
    table.commands.load(record).catch(ignore);
  };
  table.narrator.note = { text, action: { label: table.text('takeBack'), run: takeBack } };
  table.host.requestUpdate();
}

export function toggleMenu<T extends GameTypes>(table: Table<T>): void {
  table.menuOpen = !table.menuOpen;
  table.host.requestUpdate();
}

export function pressControl<T extends GameTypes>(table: Table<T>, control: Control): void {
  const { commands } = table;
  const actions: Partial<Record<Control, () => Promise<unknown> | undefined>> = {
    new: () => startAnew(table, 'started', () => commands.newGame()),
    restart: () => startAnew(table, 'restarted', () => commands.restart()),
    end: () => commands.end(),
    undo: () => commands.step('undo'),
    redo: () => commands.step('redo'),
    hint: () => commands.hint(),
    pause: () => commands.setPaused(!table.paused),
    menu: () => void toggleMenu(table),
  };
  actions[control]?.()?.catch(ignore);
}
