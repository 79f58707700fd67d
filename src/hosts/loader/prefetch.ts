// Asks for the parts that a tag's attributes call for, so that they come while its own code does.

import { localeRegistry, plainTag, wordsFor } from '../../locales/registry.js';
import { loadNamed } from './parts.js';

/** The build fills these in: the languages that have a part, and the parts that go with a pattern for a tag's markup. */
declare const LANGUAGES: string[];
declare const PARTS_BY_PATTERN: Record<string, string>;

export const languageOf = (element: Element): string =>
  wordsFor(plainTag(element.closest<HTMLElement>('[lang]')?.lang ?? ''));

/** The names of the parts that a tag will ask for, besides its own code. */
export function partsFor(element: Element): string[] {
  const language = languageOf(element);
  const patterns = element.localName.endsWith('diagram') ? [] : Object.keys(PARTS_BY_PATTERN);
  return patterns
    .filter((pattern) => new RegExp(pattern, 'is').test(element.outerHTML))
    .map((pattern) => PARTS_BY_PATTERN[pattern])
    .concat(LANGUAGES.includes(language) ? language : []);
}

/** Lets every game on the page fetch its language from the folder, also one that another file has defined. */
export function offerLanguages(): void {
  const registry = localeRegistry();
  registry.fetch = (code) => (LANGUAGES.includes(code) ? loadNamed(code) : undefined);
  registry.news.dispatchEvent(new Event('change'));
}
