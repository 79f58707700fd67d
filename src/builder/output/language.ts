import { plainTag, wordsFor } from '../../locales/registry.js';
import { EXTRA_LANGUAGES, LANGUAGES } from '../catalogue.js';
import { sheetOf, type Draft } from '../draft/draft.js';

export const languageOf = (draft: Draft): string =>
  wordsFor(plainTag(sheetOf(draft).values.lang ?? ''));

/** The file in `dist/` that the draft's language needs beside a single file, if it needs one. */
export function languageFile(draft: Draft, beside = 'pastimes.js'): string | null {
  const code = languageOf(draft);
  const missing = beside === 'pastimes.js' ? EXTRA_LANGUAGES : LANGUAGES;
  return missing.includes(code) ? `locale-${code}.js` : null;
}
