import type { ReactiveController, ReactiveControllerHost } from 'lit';
import type { Editor } from './editor.js';
import { sheetOf, type Change, type Draft } from './draft/draft.js';
import { openInput, type Opened } from './draft/importing.js';
import { isDraftLink, overwrites, readLink, takeShared } from './draft/link.js';
import { reopenSnippet } from './draft/reopening.js';
import { fetchesPictures } from './output/css.js';

/** A draft from outside that waits for the author's word, and why it does. */
export interface Offer {
  readonly source: 'link' | 'snippet' | 'file' | 'text';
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
      // A spreadsheet copies a picture of its cells along with their text.
      const text = data?.getData('text');
      const files = [...(data?.files ?? [])].filter(
        ({ type }) => !text || !type.startsWith('image/'),
      );
      if (!files.length && (!text || isTyping(event))) return;
      event.preventDefault();
      void this.openAll(files.length ? files : [text!]);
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
    let hasSole = false;
    for (const [place, input] of inputs.entries()) {
      const source = typeof input === 'string' ? '' : `${input.name}: `;
      try {
        const offer = await this.#read(input);
        if (place && (this.offer || (hasSole && offer.opened.isSole))) {
          const left = inputs.slice(place).map((each) => (each as File).name);
          this.#editor().say(
            `A snippet holds one of these at a time. Not opened yet: ${left.join(', ')}.`,
            'fault',
          );
          return false;
        }
        hasSole ||= Boolean(offer.opened.isSole);
        this.offer = offer;
        if (offer.overwrites || offer.fetches) this.#host.requestUpdate();
        else this.answer(true);
      } catch (error) {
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

  async #read(input: string | File): Promise<Offer> {
    if (typeof input === 'string' && isDraftLink(input)) {
      const draft = await readLink(input);
      return this.#offerOf('link', draft, {
        change: takeShared(draft),
        message: 'Opened the shared draft.',
      });
    }
    const reopened = await reopenSnippet(input, this.#editor().draft);
    if (reopened) {
      const { draft, remarks } = reopened;
      const change: Change = (own) => ({
        ...takeShared(draft)(own),
        host: this.#editor().isInBlock ? own.host : draft.host,
      });
      return this.#offerOf('snippet', draft, { change, message: 'Opened the snippet.', remarks });
    }
    const opened = await openInput(input, this.#editor().draft);
    const own = this.#editor().draft;
    const draft = opened.change(own);
    const source = typeof input === 'string' ? 'text' : 'file';
    const isLoss = Boolean(opened.isSole) && draft.want !== 'game' && overwrites(draft, own);
    return { source, draft, opened, overwrites: isLoss, fetches: false };
  }

  #take({ change, message, remarks = [] }: Opened): void {
    this.#editor().edit(change);
    this.#editor().say([message, ...remarks].join(' '), remarks.length ? 'note' : 'done');
  }

  #offerOf(source: Offer['source'], draft: Draft, opened: Opened): Offer {
    return {
      source,
      draft,
      opened: { ...opened, isSole: true },
      overwrites: overwrites(draft, this.#editor().draft),
      fetches: Boolean(sheetOf(draft).values.src) || fetchesPictures(draft.styles),
    };
  }

  /** The link leaves the address, or a reload would open it again over later work. */
  #openAddress(): void {
    const { hash, pathname, search } = location;
    if (!isDraftLink(hash)) return;
    history.replaceState(null, '', pathname + search);
    void this.openAll([hash]);
  }
}
