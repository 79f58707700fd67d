import { EXTRA_LANGUAGES, LANGUAGES } from '../catalogue.js';
import { sheetOf, type Draft } from '../draft/draft.js';

/** The file in `dist/` that the draft's language needs beside a single file, if it needs one. */
export function languageFile(draft: Draft, beside = 'pastimes.js'): string | null {
  const tag = (sheetOf(draft).values.lang ?? '').trim().toLowerCase();
  const code = /^zh[-_](hant|tw|hk|mo)/.test(tag) ? 'zh-hant' : tag.split(/[-_]/)[0];
  const missing = beside === 'pastimes.js' ? EXTRA_LANGUAGES : LANGUAGES;
  return missing.includes(code) ? `locale-${code}.js` : null;
}
