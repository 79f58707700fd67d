import { localeRegistry } from '../../locales/registry.js';
import { loadNamed } from './parts.js';

/** The build fills this in: the languages that have a part. */
declare const LANGUAGES: string[];

export const hasPart = (language: string): boolean => LANGUAGES.includes(language);

/** Lets every game on the page fetch its language from the folder, also one that another file has defined. */
export function offerLanguages(): void {
  const registry = localeRegistry();
  registry.fetch = (code) => (hasPart(code) ? loadNamed(code) : undefined);
  registry.news.dispatchEvent(new Event('change'));
}
