import type { GameTypes } from '../engine/rules.js';
import { canPress, toggleMenu } from './controls.js';
import type { Control } from './cosmetics.js';
import type { Table } from './table.js';

export const SHORTCUTS: readonly [keys: string, control: Control][] = [
  ['Ctrl+Z', 'undo'],
  ['Ctrl+Y', 'redo'],
  ['H', 'hint'],
  ['P', 'pause'],
  ['N', 'new'],
];

/** Command stands for Ctrl, and Ctrl+Shift+Z for Ctrl+Y. Only undo and redo repeat when held. */
function controlFor(event: KeyboardEvent): Control | undefined {
  const hasCtrl = event.ctrlKey || event.metaKey;
  if (event.altKey || (event.repeat && !hasCtrl)) return undefined;
  const pressed = `${hasCtrl ? 'Ctrl+' : ''}${event.key.toUpperCase()}`;
  if (pressed === 'Ctrl+Z' && event.shiftKey) return 'redo';
  return SHORTCUTS.find(([keys]) => keys === pressed)?.[1];
}

/** Whether the focused button or field acts on this key by itself. */
function isNative({ key, target }: KeyboardEvent): boolean {
  const element = target as Element;
  if (element.matches('input, select, textarea')) return key !== 'Tab';
  return element.matches('button') && (key === ' ' || key === 'Enter');
}

/** Handles the keys that the board has left. Keys that act here never reach the page's shortcuts. */
export function handleShortcut<T extends GameTypes>(table: Table<T>, event: KeyboardEvent): void {
  if (table.menuOpen) {
    if (event.key === 'Escape') toggleMenu(table);
    if (event.key !== 'Tab') event.stopPropagation();
    return;
  }
  if (isNative(event)) return event.stopPropagation();

  const control = controlFor(event);
  if (!control || !table.offers(control)) return;
  event.preventDefault();
  event.stopPropagation();
  if (canPress(table, control)) table.press(control);
}
