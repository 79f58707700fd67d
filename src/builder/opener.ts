import type { ReactiveController, ReactiveControllerHost } from 'lit';
import type { Editor } from './editor.js';
import { sheetOf, type Change, type Draft } from './draft/draft.js';
import { openInput, type Opened } from './draft/importing.js';
import { isDraftLink, overwrites, readLink, takeShared } from './draft/link.js';
import { reopenSnippet } from './draft/reopening.js';
import { fetchesPictures } from './output/css.js';

/** A draft from outside that waits for the author's word, and why it does. */
export interface Offer {
  readonly source: 'link' | 'snippet';
  readonly draft: Draft;
  readonly opened: Opened;
  readonly overwrites: boolean;
  readonly fetches: boolean;
}

const TEXT_FIELD =
  'textarea, input:not([type=radio], [type=checkbox], [type=color], [type=range], [type=file])';

/** The field may be in the preview's menu, where `event.target` would be the whole game. */
export function isTyping(event: Event): boolean {
  const [target] = event.composedPath();
  return target instanceof Element && target.matches(TEXT_FIELD);
}

/** Takes in what comes from outside: a link, a paste or a dropped file. */
export class Opener implements ReactiveController {
  readonly #host: ReactiveControllerHost;
  readonly #editor: () => Editor;
  #connection?: AbortController;
  offer: Offer | null = null;

  constructor(host: ReactiveControllerHost, editor: () => Editor) {
    (this.#host = host).addController(this);
    this.#editor = editor;
  }

  hostConnected(): void {
    const { signal } = (this.#connection = new AbortController());
    const take = (event: Event, data: DataTransfer | null): void => {
      const input = data?.files[0] ?? (isTyping(event) ? '' : data?.getData('text'));
      if (!input) return;
      event.preventDefault();
      void this.openAll(typeof input === 'string' ? [input] : [...data!.files]);
    };
    addEventListener('paste', (event) => take(event, event.clipboardData), { signal });
    addEventListener('drop', (event) => take(event, event.dataTransfer), { signal });
    addEventListener('dragover', (event) => event.preventDefault(), { signal });
    addEventListener('hashchange', () => this.#openAddress(), { signal });
    this.#openAddress();
  }

  hostDisconnected(): void {
    this.#connection?.abort();
  }

  /** Stops at the first that cannot be opened, so that its message stays. Resolves whether all could. */
  async openAll(inputs: readonly (string | File)[]): Promise<boolean> {
    for (const input of inputs) {
      try {
        await this.#open(input);
      } catch (error) {
        const source = typeof input === 'string' ? '' : `${input.name}: `;
        this.#editor().say(source + (error as Error).message, 'fault');
        return false;
      }
    }
    return true;
  }

  answer(isWanted: boolean): void {
    if (isWanted && this.offer) this.#take(this.offer.opened);
    this.offer = null;
    this.#host.requestUpdate();
  }

  async #open(input: string | File): Promise<void> {
    if (typeof input === 'string' && isDraftLink(input)) {
      const draft = await readLink(input);
      return this.#consider('link', draft, {
        change: takeShared(draft),
        message: 'Opened the shared draft.',
      });
    }
    const reopened = await reopenSnippet(input, this.#editor().draft);
    if (!reopened) return this.#take(await openInput(input, this.#editor().draft));
    const { draft, remarks } = reopened;
    const change: Change = (own) => ({ ...takeShared(draft)(own), host: draft.host });
    this.#consider('snippet', draft, { change, message: 'Opened the snippet.', remarks });
  }

  #take({ change, message, remarks = [] }: Opened): void {
    this.#editor().edit(change);
    this.#editor().say([message, ...remarks].join(' '), remarks.length ? 'note' : 'done');
  }

  #consider(source: Offer['source'], draft: Draft, opened: Opened): void {
    this.offer = {
      source,
      draft,
      opened,
      overwrites: overwrites(draft, this.#editor().draft),
      fetches: Boolean(sheetOf(draft).values.src) || fetchesPictures(draft.styles),
    };
    if (this.offer.overwrites || this.offer.fetches) this.#host.requestUpdate();
    else this.answer(true);
  }

  /** The link leaves the address, or a reload would open it again over later work. */
  #openAddress(): void {
    const { hash, pathname, search } = location;
    if (!isDraftLink(hash)) return;
    history.replaceState(null, '', pathname + search);
    void this.openAll([hash]);
  }
}
