import type { ReactiveElement } from 'lit';

const MINUTE_MS = 60_000;

/** Calls `onChange` whenever a daily game on the page may stand differently, until the signal aborts. */
export function followDailyGames(
  list: ReactiveElement,
  signal: AbortSignal,
  onChange: () => void,
): void {
  for (const type of ['game-ready', 'game-change', 'DOMContentLoaded', 'visibilitychange']) {
    list.ownerDocument.addEventListener(type, onChange, { signal, capture: true });
  }
  // A game that is over fires no event at midnight.
  const timer = setInterval(() => list.requestUpdate(), MINUTE_MS);
  signal.addEventListener('abort', () => clearInterval(timer));
  onChange();
}
