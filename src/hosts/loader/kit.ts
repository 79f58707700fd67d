// dist/auto/kit.js: `pastimes/kit` as a module for a page with no bundler. Its games share their code
// with ours, and fetch each feature on first need.

import type * as Kit from '../../kit/exports.js';
import { offerLanguages } from './languages.js';
import { loadNamed, shared } from './parts.js';

/** The build fills these in: its digest, and the names of the parts that the kit needs. */
declare const DIGEST: string;
declare const PARTS: string;

shared.source ??= import.meta.url;
if (!shared.digest) {
  shared.digest = DIGEST;
  offerLanguages();
}

export const { defineGame, html, css, GameError } = (await loadNamed(PARTS)) as typeof Kit;
