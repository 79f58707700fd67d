import { windowOf } from './lookup.js';
import type { Context } from './scene.js';

/** Waits in the window that the table is in, as a hidden one holds its timers back. Gives a way to cancel. */
export function after(context: Context, ms: number, work: () => void): () => void {
  const view = windowOf(context);
  const timer = view.setTimeout(work, ms);
  return () => view.clearTimeout(timer);
}
