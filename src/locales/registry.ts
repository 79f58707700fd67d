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

/** Adds a language, before or after the games have loaded. */
export function addLocale(language: string, messages: Messages): void {
  const { locales, news } = localeRegistry();
  locales.set(language, { ...locales.get(language), ...messages });
  news.dispatchEvent(new Event('change'));
}
