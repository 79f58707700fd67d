// The start of dist/auto/<tag>.js. The build puts the game's own parts after it, so this only has to
// link them. It defines the tag wherever that stands, in a shadow root too.

import { offerLanguages } from './languages.js';
import { isInCharge, loadNamed, shared } from './parts.js';

/** The build fills these in: its digest, the game's tag, and the names of the parts that the file holds. */
declare const DIGEST: string;
declare const TAG: string;
declare const PARTS: string;

async function start(): Promise<void> {
  // If a cache has kept this file for longer than the site keeps its parts, fetching one of them
  // brings a newer loader, which must find the tag still free.
  await shared.loadNeeds?.(TAG);
  if (isInCharge()) await loadNamed(PARTS);
}

if (!shared.digest) {
  shared.digest = DIGEST;
  offerLanguages();
}
// A loader of another build fetches its own parts instead.
if (isInCharge()) void start();
