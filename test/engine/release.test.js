// The data of these tests is a promise to authors and players: add to it, and never rewrite it.

import assert from 'node:assert/strict';
import { it } from 'node:test';
import * as engine from '../../src/engine/index.ts';
import { dataBeside } from '../support/data.js';
import { PINNED } from '../support/release.js';

const data = dataBeside(import.meta);

for (const [what, run, file] of PINNED) {
  it(`the engine ${what} as it always did`, async () => {
    const fixtures = data(file);
    assert.deepEqual(await run(engine, fixtures), fixtures);
  });
}
