import assert from 'node:assert/strict';
import { it } from 'node:test';
import { runSliced } from '../../src/engine/search.ts';

it('an endless search lets timers run, and takes no step once it is cancelled', async () => {
  let steps = 0;
  function* endless() {
    for (;;) yield steps++;
  }
  const abort = new AbortController();
  let stepsAtAbort;
  const timer = setInterval(() => {
    if (!steps) return;
    stepsAtAbort ??= steps;
    abort.abort();
  }, 1);
  await assert.rejects(runSliced(endless(), abort.signal), { name: 'AbortError' });
  clearInterval(timer);
  assert.equal(steps, stepsAtAbort);
});
