// Asks for the parts that a tag's attributes call for, so that they come while its own code does.

import ownNeeds from 'each:needs';
import { localeRegistry, plainTag, wordsFor } from '../../locales/registry.js';
import { NEEDS, type Need } from '../../session/needs.js';
import { loadNamed } from './parts.js';

/** The build fills these in: the languages that have a part, and the parts that go with each need. */
declare const LANGUAGES: string[];
declare const PARTS_BY_NEED: Record<string, string>;

export const languageOf = (element: Element): string =>
  wordsFor(plainTag(element.closest<HTMLElement>('[lang]')?.lang ?? ''));

/** The names of the parts that a tag will ask for, besides its own code. */
export function partsFor(element: Element): string[] {
  const language = languageOf(element);
  const own = ownNeeds[element.localName] as Record<string, Need> | undefined;
  const attributes = Object.fromEntries(
    [...element.attributes].map(({ name, value }) => [name, value]),
  );
  return Object.entries<Need>(own ? { ...NEEDS, ...own } : {})
    .filter(([, isNeeded]) => isNeeded(attributes))
    .map(([name]) => PARTS_BY_NEED[name])
    .concat(LANGUAGES.includes(language) ? language : []);
}

/** Lets every game on the page fetch its language from the folder, also one that another file has defined. */
export function offerLanguages(): void {
  const registry = localeRegistry();
  registry.fetch = (code) => (LANGUAGES.includes(code) ? loadNamed(code) : undefined);
  registry.news.dispatchEvent(new Event('change'));
}
