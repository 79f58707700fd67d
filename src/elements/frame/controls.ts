// The toolbar's buttons, the banner's and the shortcuts: what each does.

import type { GameTypes } from '../../engine/rules.js';
import { SHORTCUTS, type Control } from '../../session/options.js';
import { isOpen, type Can } from '../../session/phase.js';
import { claim, keyName, plainKey } from '../../views/keys.js';
import type { GameController } from '../game/controller.js';

export function press<T extends GameTypes>(controller: GameController<T>, control: Control): void {
  const { session, series, previous, hints } = controller;
  const actions: Partial<Record<Control, () => Promise<unknown>>> = {
    new: () => previous.leave(() => series.next()),
    restart: () => previous.leave(() => session.step('restart')),
    end: () => session.step('end'),
    undo: () => session.step('undo'),
    redo: () => session.step('redo'),
    hint: () => hints.ask(),
    pause: () => session.setPaused(session.phase.name !== 'paused'),
    menu: () => controller.cover(controller.sheet ? null : 'menu'),
  };
  controller.attempt(actions[control]!);
}

/**
 * What the banner's button does, if there is to be one. The day's own game, or a friend's, is played
 * again from its start. Without `new`, no button leads to a further round of it, or to a fresh time limit.
 * A game against the clock gets a second try only where `controls` has `restart`.
 */
export function controlAfterEnd<T extends GameTypes>(
  controller: GameController<T>,
): Control | null {
  const { session, series, setup } = controller;
  const { outcome } = session.phase.game!;
  const mayRestart = !session.timeLimit || setup.controls.has('restart');
  const canRetry = outcome !== 'won' && outcome !== 'time' && mayRestart;
  if ((setup.isDaily || series.isVisiting) && canRetry) return 'restart';
  const isOnlyGo = (setup.isDaily || session.timeLimit) && !setup.controls.has('new');
  if (series.hasNextLevel || !isOnlyGo) return 'new';
  return canRetry ? 'restart' : null;
}

/** Command stands for Ctrl, and Ctrl+Shift+Z for Ctrl+Y. */
function controlFor(event: KeyboardEvent): keyof Can | undefined {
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
  controller: GameController<T>,
  event: KeyboardEvent,
): void {
  if (controller.sheet) {
    if (event.key === 'Escape') {
      // Unless it is claimed, a dialog of the page's closes too.
      claim(event);
      press(controller, 'menu');
    }
    if (event.key !== 'Tab') event.stopPropagation();
    return;
  }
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
  if (canAct && (mayRepeat || !event.repeat)) press(controller, control);
}
