import { EXTRA_LANGUAGES } from '../catalogue.js';
import { sheetOf, type Draft } from '../draft/draft.js';

/** The file in `dist/` that the draft's language needs beside pastimes.js, if it needs one. */
export function languageFile(draft: Draft): string | null {
  const tag = (sheetOf(draft).values.lang ?? '').trim().toLowerCase();
  const code = /^zh[-_](hant|tw|hk|mo)/.test(tag) ? 'zh-hant' : tag.split(/[-_]/)[0];
  return EXTRA_LANGUAGES.includes(code) ? `locale-${code}.js` : null;
}
