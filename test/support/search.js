/** Runs a search to its end without a pause. */
export function finish(search) {
  for (;;) {
    const step = search.next();
    if (step.done) return step.value;
  }
}
