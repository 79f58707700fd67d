import type { GameTypes } from '../engine/rules.js';
import type { Control } from '../session/cosmetics.js';
import { isOpen } from '../session/phase.js';
import { claim, keyName, plainKey } from '../views/keys.js';
import type { Cabinet } from './cabinet.js';
import { canPress, press } from './controls.js';
import { SHORTCUTS } from './shortcut-keys.js';

/** Command stands for Ctrl, and Ctrl+Shift+Z for Ctrl+Y. */
function controlFor(event: KeyboardEvent): Control | undefined {
  const hasCtrl = event.ctrlKey || event.metaKey;
  if (event.altKey) return undefined;
  const pressed = `${hasCtrl ? 'Ctrl+' : ''}${keyName(event).toUpperCase()}`;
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
export function handleShortcut<T extends GameTypes>(
  cabinet: Cabinet<T>,
  event: KeyboardEvent,
): void {
  if (cabinet.isMenuOpen) {
    if (event.key === 'Escape') {
      // Unless it is claimed, a dialog of the page's closes too.
      claim(event);
      press(cabinet, 'menu');
    }
    if (event.key !== 'Tab') event.stopPropagation();
    return;
  }
  if (isNative(event)) return event.stopPropagation();

  const control = controlFor(event);
  const { view } = cabinet.presenter;
  if (view.letters.includes(plainKey(event)!)) {
    if (isOpen(cabinet.session.phase)) view.pressShortcut?.(event);
    return claim(event);
  }
  if (!control || !cabinet.setup.controls.has(control)) return;
  claim(event);
  const mayRepeat = control === 'undo' || control === 'redo';
  if (canPress(cabinet, control) && (mayRepeat || !event.repeat)) press(cabinet, control);
}
