/**
 * Long work, written as a generator that yields wherever it may be put aside, about once a
 * millisecond or more often. It never reads the time, so its result does not depend on the machine.
 */
export type Search<Result> = Generator<void, Result, void>;

const SLICE_MS = 8;

/** Resolves in a task of its own. Unlike a timer, a message is neither clamped nor throttled. */
function nextTask(): Promise<void> {
  return new Promise((resolve) => {
    const { port1, port2 } = new MessageChannel();
    port1.onmessage = () => {
      port1.close();
      resolve();
    };
    port2.postMessage(null);
  });
}

/** Runs a search in slices between which the page stays alive. Rejects with the signal's reason. */
export async function runSliced<Result>(
  search: Search<Result>,
  signal?: AbortSignal,
): Promise<Result> {
  for (;;) {
    // The first slice waits too, or thirty games on a page would all deal in one long task.
    await nextTask();
    signal?.throwIfAborted();
    const deadline = performance.now() + SLICE_MS;
    do {
      const step = search.next();
      if (step.done) return step.value;
    } while (performance.now() < deadline);
  }
}

/** Runs a search to its end, for a caller that cannot wait. */
export function runAtOnce<Result>(search: Search<Result>): Result {
  let step = search.next();
  while (!step.done) step = search.next();
  return step.value;
}
