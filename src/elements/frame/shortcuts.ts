// The keys that work anywhere in the frame.

import type { GameTypes } from '../../engine/rules.js';
import { SHORTCUTS } from '../../session/options.js';
import { isOpen, type Can } from '../../session/phase.js';
import { claim, keyName, plainKey } from '../../views/keys.js';
import type { GameController } from '../game/controller.js';

/** Command stands for Ctrl, and Ctrl+Shift+Z for Ctrl+Y. */
function controlFor(event: KeyboardEvent): keyof Can | undefined {
  const hasCtrl = event.ctrlKey || event.metaKey;
  if (event.altKey) return undefined;
  const pressed = `${hasCtrl ? 'Ctrl+' : ''}${keyName(event).toUpperCase()}`;
  if (pressed === 'Ctrl+Z' && event.shiftKey) return 'redo';
  return SHORTCUTS.find(([keys]) => keys === pressed)?.[1];
}

/** Whether the focused button or field acts on this key by itself. */
export function isNative({ key, target }: KeyboardEvent): boolean {
  const element = target as Element;
  if (element.matches('input, select, textarea')) return key !== 'Tab';
  return element.matches('button') && (key === ' ' || key === 'Enter');
}

/** To the page, a key in one of our fields comes from the game's tag, so its hotkeys would take it. */
export function keepTyping(event: KeyboardEvent): void {
  if (isNative(event)) event.stopPropagation();
}

/** Handles the keys that the board has left. Keys that act here never reach the page's shortcuts. */
export function handleShortcut<T extends GameTypes>(
  controller: GameController<T>,
  event: KeyboardEvent,
): void {
  if (controller.sheet) {
    if (event.key === 'Escape') {
      // Unless it is claimed, a dialog of the page's closes too.
      claim(event);
      controller.press('menu');
    }
    if (event.key !== 'Tab') event.stopPropagation();
    return;
  }
  if (event.key === 'Escape' && controller.features.card.value?.putAside()) return claim(event);
  if (isNative(event)) return event.stopPropagation();

  const control = controlFor(event);
  const { view, session, snapshot } = controller;
  if (view.letters.includes(plainKey(event)!)) {
    if (isOpen(session.phase)) view.pressShortcut?.(event);
    return claim(event);
  }
  if (!control || !controller.setup.controls.has(control)) return;
  claim(event);
  const mayRepeat = control === 'undo' || control === 'redo';
  const canAct = session.phase.name !== 'replay' && snapshot.can[control];
  if (canAct && (mayRepeat || !event.repeat)) controller.press(control);
}
