import type { ReactiveController, ReactiveControllerHost } from 'lit';
import type { Desk } from './desk.js';
import { sheetOf, type Draft } from './draft/draft.js';
import { openInput } from './draft/importing.js';
import { isDraftLink, overwrites, readLink, takeShared } from './draft/link.js';
import { fetchesPictures } from './output/css.js';

/** A shared draft that waits for the author's word, and why it does. */
export interface Offer {
  readonly draft: Draft;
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
  readonly #desk: () => Desk;
  #connection?: AbortController;
  offer: Offer | null = null;

  constructor(host: ReactiveControllerHost, desk: () => Desk) {
    (this.#host = host).addController(this);
    this.#desk = desk;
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
        this.#desk().say(source + (error as Error).message, 'fault');
        return false;
      }
    }
    return true;
  }

  answer(isWanted: boolean): void {
    if (isWanted && this.offer) {
      this.#desk().edit(takeShared(this.offer.draft));
      this.#desk().say('Opened the shared draft.');
    }
    this.offer = null;
    this.#host.requestUpdate();
  }

  async #open(input: string | File): Promise<void> {
    if (typeof input === 'string' && isDraftLink(input))
      return this.#consider(await readLink(input));
    const { change, message } = await openInput(input, this.#desk().draft.want === 'diagram');
    this.#desk().edit(change);
    this.#desk().say(message);
  }

  #consider(draft: Draft): void {
    this.offer = {
      draft,
      overwrites: overwrites(draft, this.#desk().draft),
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
