import type { ReactiveElement } from 'lit';
import { plainWords } from '../engine/text.js';
import { whileConnected } from './connection.js';
import { localeRegistry } from './locale-registry.js';

/** Text with `{name}` placeholders, or one such text for each plural form of `{count}`. */
export type Message = string | ({ other: string } & { [Form in Intl.LDMLPluralRule]?: string });
export type Messages = Readonly<Record<string, Message>>;
export type Values = Readonly<Record<string, string | number>>;

type Host = ReactiveElement & { messages: Messages | null };

/** The element, then the host of each shadow root that it lies in. */
function hostsOf(element: Element): Element[] {
  const root = element.getRootNode();
  return [element, ...(root instanceof ShadowRoot ? hostsOf(root.host) : [])];
}

/** Finds each string in the language of the nearest `lang`, and follows changes to it. */
export class Language {
  /** The language in use, which is English for any that is not loaded. */
  code = 'en';

  readonly #host: Host;
  readonly #english: Messages;
  #locale?: Messages;
  #plurals?: Intl.PluralRules;

  constructor(host: Host, english: Messages) {
    this.#host = host;
    this.#english = english;
    whileConnected(host, (signal) => {
      const choose = (): void => this.#choose();
      const observer = new MutationObserver(choose);
      for (const element of hostsOf(host)) {
        observer.observe(element.getRootNode(), { subtree: true, attributeFilter: ['lang'] });
      }
      signal.addEventListener('abort', () => observer.disconnect());
      localeRegistry().news.addEventListener('change', choose, { signal });
      choose();
    });
  }

  /** A key that no table has stands for itself. */
  text(key: string, values: Values = {}): string {
    let message = this.#host.messages?.[key] ?? this.#locale?.[key] ?? this.#english[key] ?? key;
    if (typeof message === 'object') {
      this.#plurals ??= new Intl.PluralRules(this.code);
      message = message[this.#plurals.select(+values.count)] ?? message.other;
    }
    return String(message).replace(/\{(\w+)\}/g, (whole, name) => String(values[name] ?? whole));
  }

  #choose(): void {
    const nearest = hostsOf(this.#host)
      .map((element) => element.closest('[lang]'))
      .find(Boolean);
    const [code] = plainWords(nearest?.getAttribute('lang') ?? '').split(/[-_]/);
    this.#locale = localeRegistry().locales.get(code);
    this.code = this.#locale ? code : 'en';
    this.#plurals = undefined;
    this.#host.requestUpdate();
  }
}
