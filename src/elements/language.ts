import { plainWords } from '../engine/text.js';
import { localeRegistry } from '../locales/registry.js';
import type { Messages, Wording } from '../locales/wording.js';

/** The element, then the host of each shadow root that it lies in. */
function hostsOf(element: Element): Element[] {
  const root = element.getRootNode();
  return [element, ...(root instanceof ShadowRoot ? hostsOf(root.host) : [])];
}

/** A key that no table has stands for itself. */
function wordingOf(code: string, locale?: Messages, own?: Messages | null): Wording {
  let plurals: Intl.PluralRules | undefined;
  // The first use of `Intl` takes longer than a frame on a slow phone, and English can do without.
  const formOf = (count: number): Intl.LDMLPluralRule => {
    if (code === 'en') return Math.abs(count) === 1 ? 'one' : 'other';
    return (plurals ??= new Intl.PluralRules(code)).select(count);
  };
  return (english) =>
    (key, values = {}) => {
      let message = own?.[key] ?? locale?.[key] ?? english[key] ?? key;
      if (typeof message === 'object') {
        message = message[formOf(+values.count)] ?? message.other;
      }
      return String(message).replace(/\{(\w+)\}/g, (whole, name) => String(values[name] ?? whole));
    };
}

type Host = Element & { readonly messages?: Messages | null };

/** Finds each string in the language of the nearest `lang`, and follows changes to it. */
export class Language {
  readonly #host: Host;
  readonly #onChange: () => void;
  readonly #onFailure?: (retry: () => void) => void;
  #code = 'en';
  #locale?: Messages;
  #made?: { own: Host['messages']; wording: Wording };

  /** `onFailure` runs if the loader cannot fetch the language. English stands in meanwhile. */
  constructor(host: Host, onChange: () => void, onFailure?: (retry: () => void) => void) {
    this.#host = host;
    this.#onChange = onChange;
    this.#onFailure = onFailure;
  }

  /** The language in use, which is English for any that is not loaded. */
  get code(): string {
    return this.#code;
  }

  get wording(): Wording {
    const own = this.#host.messages;
    if (!this.#made || this.#made.own !== own) {
      this.#made = { own, wording: wordingOf(this.#code, this.#locale, own) };
    }
    return this.#made.wording;
  }

  /** Follows the page until the signal aborts. */
  watch(signal: AbortSignal): void {
    const choose = (): void => this.#choose();
    const observer = new MutationObserver(choose);
    for (const element of hostsOf(this.#host)) {
      observer.observe(element.getRootNode(), { subtree: true, attributeFilter: ['lang'] });
    }
    signal.addEventListener('abort', () => observer.disconnect());
    localeRegistry().news.addEventListener('change', choose, { signal });
    choose();
  }

  #choose(): void {
    const nearest = hostsOf(this.#host)
      .map((element) => element.closest('[lang]'))
      .find(Boolean);
    const [code] = plainWords(nearest?.getAttribute('lang') ?? '').split(/[-_]/);
    const registry = localeRegistry();
    const locale = registry.locales.get(code);
    if (!locale) registry.fetch?.(code)?.catch(() => this.#onFailure?.(() => this.#choose()));
    if (locale === this.#locale) return;
    this.#locale = locale;
    this.#code = locale ? code : 'en';
    this.#made = undefined;
    this.#onChange();
  }
}
