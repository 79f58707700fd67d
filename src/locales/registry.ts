import type { Messages } from './wording.js';

interface Registry {
  readonly locales: Map<string, Messages>;
  /** Fires `change` when a language arrives. */
  readonly news: EventTarget;
  /** The loader sets this. It gives nothing for a language that it does not have. */
  fetch?(language: string): Promise<unknown> | undefined;
}

/** Every bundle on a page shares one registry. The number changes if its form ever does. */
export function localeRegistry(): Registry {
  const shared = globalThis as { [key: symbol]: Registry | undefined };
  return (shared[Symbol.for('pastimes.locales.1')] ??= {
    locales: new Map(),
    news: new EventTarget(),
  });
}

/** A language's tag in one spelling, so that `pt_BR` and `PT-br` are the same. */
export const plainTag = (tag: string): string => tag.trim().toLowerCase().replaceAll('_', '-');

/** Adds a language for the whole page, before or after the games have loaded. */
export function addLocale(code: string, messages: Messages): void {
  const { locales, news } = localeRegistry();
  const tag = plainTag(code);
  locales.set(tag, { ...locales.get(tag), ...messages });
  news.dispatchEvent(new Event('change'));
}

/** Adds one of our own languages. It may come late, and leaves the page's own strings in place. */
export function addBuiltIn(code: string, messages: Messages): void {
  addLocale(code, { ...messages, ...localeRegistry().locales.get(code) });
}

/** The code of the words that suit a plain tag. That is its language, except for Chinese in traditional characters. */
export const wordsFor = (tag: string): string =>
  /^zh-(hant|tw|hk|mo)\b/.test(tag) ? 'zh-hant' : tag.split('-')[0];
