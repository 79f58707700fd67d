// The parts that a tag's attributes call for. The loader asks for them while the tag's own code is on its way.

import ownNeeds from 'each:needs';
import { plainTag, wordsFor } from '../../locales/registry.js';
import { NEEDS, type Need } from '../../session/needs.js';
import { hasPart } from './languages.js';

/** The build fills this in: the parts that go with each need. */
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
    .concat(hasPart(language) ? language : []);
}
