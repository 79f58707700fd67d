import type { ReactiveController, ReactiveControllerHost } from 'lit';

const SLOW_MS = 150;

/** One piece of long work at a time. Newer work cancels it, and so does removing the element. */
export class Job implements ReactiveController {
  /** Resolves when the work in hand has ended in any way; `null` while there is none. */
  pending: Promise<unknown> | null = null;
  /** Whether it has run for so long that the player should see progress. */
  slow = false;

  readonly #host: ReactiveControllerHost;
  #abort?: AbortController;
  #timer?: number;

  constructor(host: ReactiveControllerHost) {
    this.#host = host;
    host.addController(this);
  }

  /**
   * Gives what `done` or `failed` gives, or `undefined` if the work was cancelled. Either runs in
   * the same step as `pending` is cleared, so nobody sees the job idle with its result missing.
   */
  start<Found, Result>(
    work: (signal: AbortSignal) => Promise<Found>,
    done: (found: Found) => Result,
    failed: (error: unknown) => Result | Promise<never> = (error) => Promise.reject(error),
  ): Promise<Result | undefined> {
    this.cancel();
    const { signal } = (this.#abort = new AbortController());
    const unlessCancelled =
      <Value, Out>(handle: (value: Value) => Out) =>
      (value: Value) => {
        if (signal.aborted) return undefined;
        this.cancel();
        return handle(value);
      };
    this.#timer = setTimeout(() => {
      this.slow = true;
      this.#host.requestUpdate();
    }, SLOW_MS);
    const result = work(signal).then(unlessCancelled(done), unlessCancelled(failed));
    if (!signal.aborted) this.pending = Promise.allSettled([result]);
    return result;
  }

  cancel(): void {
    this.#abort?.abort();
    clearTimeout(this.#timer);
    if (this.pending) this.#host.requestUpdate();
    this.pending = null;
    this.slow = false;
  }

  hostDisconnected(): void {
    this.cancel();
  }
}
