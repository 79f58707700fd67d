import { HOLD_MS } from '../../../src/views/mines/finger.ts';

/**
 * Keeps the timer of a long press from running by itself, for each test of a suite, so that no test
 * waits for it or races it. Gives a function that lets its time pass.
 */
export function fakeLongPress() {
  const { setTimeout, clearTimeout } = window;
  const waiting = new Map();
  beforeEach(() => {
    window.setTimeout = (callback, delay, ...rest) => {
      if (delay !== HOLD_MS) return setTimeout(callback, delay, ...rest);
      const id = setTimeout(() => {});
      waiting.set(id, callback);
      return id;
    };
    window.clearTimeout = (id) => waiting.delete(id) || clearTimeout(id);
  });
  afterEach(() => {
    Object.assign(window, { setTimeout, clearTimeout });
    waiting.clear();
  });
  return () => {
    for (const [id, callback] of [...waiting]) if (waiting.delete(id)) callback();
  };
}
