import type { Time } from './clock.js';

const SLOW_MS = 150;

/** One piece of long work at a time. Newer work cancels it. */
export class Job {
  readonly #time: Time;
  readonly #onProgress: () => void;
  #pending: Promise<unknown> | null = null;
  #isSlow = false;
  #stop?: () => void;

  /** `onProgress` runs whenever `isSlow` changes. */
  constructor(time: Time, onProgress: () => void) {
    this.#time = time;
    this.#onProgress = onProgress;
  }

  /** Resolves when the work has ended in any way; `null` while there is none. */
  get pending(): Promise<unknown> | null {
    return this.#pending;
  }

  /** Whether it has run for so long that the player should see progress. */
  get isSlow(): boolean {
    return this.#isSlow;
  }

  /**
   * Gives what `done` or `failed` gives, or `undefined` if the work is cancelled. Either runs in
   * the same step as `pending` is cleared, so nobody sees the job idle with its result missing.
   */
  start<Found, Result>(
    work: (signal: AbortSignal) => Promise<Found>,
    done: (found: Found) => Result,
    failed: (error: unknown) => Result | Promise<never> = (error) => Promise.reject(error),
  ): Promise<Result | undefined> {
    this.cancel();
    const control = new AbortController();
    const result = new Promise<Result | undefined>((resolve, reject) => {
      const stopTimer = this.#time.after(SLOW_MS, () => this.#setSlow(true));
      this.#stop = () => {
        stopTimer();
        control.abort();
      };
      const cancelled = (): void => resolve(undefined);
      control.signal.addEventListener('abort', cancelled);
      const finish =
        <Value>(handle: (value: Value) => Result | Promise<never>) =>
        (value: Value): void => {
          if (control.signal.aborted) return;
          control.signal.removeEventListener('abort', cancelled);
          this.cancel();
          resolve(handle(value));
        };
      work(control.signal).then(finish(done), finish(failed)).catch(reject);
    });
    this.#pending = Promise.allSettled([result]);
    return result;
  }

  cancel(): void {
    this.#stop?.();
    this.#stop = undefined;
    this.#pending = null;
    if (this.#isSlow) this.#setSlow(false);
  }

  #setSlow(isSlow: boolean): void {
    this.#isSlow = isSlow;
    this.#onProgress();
  }
}
