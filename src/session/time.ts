/** Time as a session knows it. A test passes in a clock of its own. */
export interface Time {
  /** Milliseconds on a clock that is never set back. */
  now(): number;
  /** Milliseconds since 1970. */
  date(): number;
  /** Calls back once, unless the function that it gives is called first. */
  after(delay: number, run: () => void): () => void;
}

export const REAL_TIME: Time = {
  now: () => performance.now(),
  date: () => Date.now(),
  after(delay, run) {
    const timer = setTimeout(run, delay);
    return () => clearTimeout(timer);
  },
};
