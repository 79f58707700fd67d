// The data of these tests is a promise to authors and players: add to it, and never rewrite it.

import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { it } from 'node:test';
import * as engine from '../../src/engine/index.ts';
import { openRecords, playPinned } from '../support/release.js';

const data = (name) => JSON.parse(readFileSync(new URL(`data/${name}.json`, import.meta.url)));

it('every pinned seed and built-in level gives the game that it always gave', async () => {
  const pinned = data('seeds');
  assert.deepEqual(await playPinned(engine, pinned), pinned);
});

it('records of format 1 open whole', async () => {
  const fixtures = data('records-1');
  assert.deepEqual(await openRecords(engine, fixtures), fixtures);
});
