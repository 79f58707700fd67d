// The toolbar's buttons, the banner's and the shortcuts: when each can act, and what it does.

import type { GameTypes } from '../engine/rules.js';
import type { Control } from '../session/cosmetics.js';
import { isOpen } from '../session/phase.js';
import type { Cabinet } from './cabinet.js';

export function canPress<T extends GameTypes>({ session }: Cabinet<T>, control: Control): boolean {
  const { phase, timeLimit } = session;
  if (control === 'menu') return true;
  if (phase.name !== 'live' && phase.name !== 'paused') return false;
  const { status, outcome, cursor, moves } = phase.game;
  const isPaused = phase.name === 'paused';
  const canStep = !isPaused && outcome !== 'time';
  const can: Partial<Record<Control, boolean>> = {
    new: true,
    restart: status !== 'ready' && outcome !== 'time',
    // Giving up shows the board, which under a time limit must not come free.
    end: !outcome && !(isPaused && timeLimit),
    undo: canStep && cursor > 0,
    redo: canStep && cursor < moves.length,
    hint: isOpen(phase),
    pause: !outcome && (isPaused || status === 'playing' || Boolean(timeLimit)),
  };
  return can[control] ?? false;
}

export function press<T extends GameTypes>(cabinet: Cabinet<T>, control: Control): void {
  const { session, series, takeBack, hints } = cabinet;
  const actions: Partial<Record<Control, () => Promise<unknown>>> = {
    new: () => takeBack.startAnew(() => series.next()),
    restart: () => takeBack.startAnew(() => session.step('restart')),
    end: () => session.step('end'),
    undo: () => session.step('undo'),
    redo: () => session.step('redo'),
    hint: () => hints.ask(),
    pause: () => session.setPaused(session.phase.name !== 'paused'),
    menu: () => cabinet.setMenuOpen(!cabinet.isMenuOpen),
  };
  cabinet.attempt(actions[control]!);
}

/**
 * What the banner's button does, if there is to be one. The day's own game is played again from
 * its start. Without `new`, no button leads to a further round of it, or to a fresh time limit.
 * A game against the clock gets a second try only where `controls` has `restart`.
 */
export function controlAfterEnd<T extends GameTypes>(cabinet: Cabinet<T>): Control | null {
  const { session, series, setup } = cabinet;
  const { outcome } = session.phase.game!;
  const mayRestart = !session.timeLimit || setup.controls.has('restart');
  const canRetry = outcome !== 'won' && outcome !== 'time' && mayRestart;
  if (series.isDaily && canRetry) return 'restart';
  const isOnlyGo = (series.isDaily || session.timeLimit) && !setup.controls.has('new');
  if (series.hasNextLevel || !isOnlyGo) return 'new';
  return canRetry ? 'restart' : null;
}
