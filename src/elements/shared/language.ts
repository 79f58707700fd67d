import { localeRegistry, plainTag, wordsFor } from '../../locales/registry.js';
import { speechOf, type Speech } from '../../locales/speech.js';
import type { Messages, Wording } from '../../locales/wording.js';

/** As much of a tag as `Intl` is sure to take: the language, a script and a region. */
const WELL_FORMED = /^[a-z]{2,3}(-[a-z]{4})?(-[a-z]{2}|-\d{3})?(?=-|$)/;

/** The element, then the host of each shadow root that it lies in. */
function hostsOf(element: Element): Element[] {
  const root = element.getRootNode() as ShadowRoot;
  return [element, ...(root.nodeType === root.DOCUMENT_FRAGMENT_NODE ? hostsOf(root.host) : [])];
}

/** `zh-hant-tw`, `zh-hant`, `zh`. */
const tagsWithin = (tag: string): string[] =>
  tag.split('-').map((_, dropped, all) => all.slice(0, all.length - dropped).join('-'));

type Host = Element & { readonly messages?: Messages | null };

/** Finds each string in the language of the nearest `lang`, and follows changes to it. */
export class Language {
  readonly #host: Host;
  readonly #onChange: () => void;
  readonly #onFailure?: (retry: () => void) => void;
  #tag = 'en';
  #locales: Messages[] = [];
  #made?: { own: Host['messages']; speech: Speech };

  /** `onFailure` runs if the loader cannot fetch the language. English stands in meanwhile. */
  constructor(host: Host, onChange: () => void, onFailure?: (retry: () => void) => void) {
    this.#host = host;
    this.#onChange = onChange;
    this.#onFailure = onFailure;
  }

  get speech(): Speech {
    const own = this.#host.messages;
    if (!this.#made || this.#made.own !== own) {
      const tables = own ? [own, ...this.#locales] : this.#locales;
      const hasWords = tables.length > 0 || this.#tag.startsWith('en-');
      this.#made = { own, speech: speechOf(hasWords ? this.#tag : 'en', tables) };
    }
    return this.#made.speech;
  }

  get wording(): Wording {
    return this.speech.wording;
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
    const [tag] = WELL_FORMED.exec(plainTag(nearest?.getAttribute('lang') ?? '')) ?? ['en'];
    const tags = [...new Set(tagsWithin(tag).toSpliced(-1, 0, wordsFor(tag)))];
    const registry = localeRegistry();
    registry.fetch?.(wordsFor(tag))?.catch(() => this.#onFailure?.(() => this.#choose()));
    const locales = tags
      .map((each) => registry.locales.get(each))
      .filter((each) => each !== undefined);
    const isSame = tag === this.#tag && tags.every((_, i) => locales[i] === this.#locales[i]);
    if (isSame) return;
    this.#tag = tag;
    this.#locales = locales;
    this.#made = undefined;
    this.#onChange();
  }
}
