import type { ReactiveController, ReactiveControllerHost } from 'lit';
import type { Editor } from './editor.js';
import { sheetOf } from './draft/draft.js';
import { openInput, type Opened } from './draft/importing.js';
import { isDraftLink, readLink, takeShared } from './draft/link.js';
import { reopenSnippet } from './draft/reopening.js';
import { fetchesPictures } from './output/css.js';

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
  readonly #earlier: () => readonly unknown[];
  #connection?: AbortController;
  /** It waits for the author's word, since showing it would fetch from an address that it names. */
  offer: Opened | null = null;

  constructor(
    host: ReactiveControllerHost,
    editor: () => Editor,
    earlier: () => readonly unknown[],
  ) {
    (this.#host = host).addController(this);
    this.#editor = editor;
    this.#earlier = earlier;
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

  /** Stops at the first that cannot be opened. Resolves whether all could. */
  async openAll(inputs: readonly (string | File)[]): Promise<boolean> {
    const { say } = this.#editor();
    const said: string[] = [];
    let [hasRemarks, hasSole] = [false, false];
    for (const input of inputs) {
      const source = typeof input === 'string' ? '' : `${input.name}: `;
      try {
        const opened = await this.#read(input);
        if (this.offer && said.length) throw new Error('Open it by itself.');
        if (hasSole && opened.isSole)
          throw new Error('It was not opened, since a snippet holds one of these at a time.');
        hasSole ||= Boolean(opened.isSole);
        hasRemarks ||= Boolean(opened.remarks?.length);
        this.offer = opened.fetches ? opened : null;
        said.push(this.offer ? '' : (inputs.length > 1 ? source : '') + this.#take(opened));
      } catch (error) {
        say([...said, source + (error as Error).message].join(' '), 'fault');
        return false;
      }
    }
    if (this.offer) this.#host.requestUpdate();
    else say(said.join(' '), hasRemarks ? 'note' : 'done');
    return true;
  }

  answer(isWanted: boolean): void {
    if (isWanted && this.offer) this.#editor().say(this.#take(this.offer), 'note');
    this.offer = null;
    this.#host.requestUpdate();
  }

  async #read(input: string | File): Promise<Opened> {
    const { draft: own, isInBlock } = this.#editor();
    const isLink = typeof input === 'string' && isDraftLink(input);
    const found = isLink
      ? { draft: await readLink(input), remarks: [] }
      : await reopenSnippet(input, own);
    if (!found) return openInput(input, own);
    const { draft, remarks } = found;
    return {
      change: (each) => ({
        ...takeShared(draft)(each),
        host: isLink || isInBlock ? each.host : draft.host,
      }),
      message: isLink ? 'Opened the shared draft.' : 'Opened the snippet.',
      remarks,
      isSole: true,
      fetches: Boolean(sheetOf(draft).values.src) || fetchesPictures(draft.styles),
    };
  }

  /** Gives what to tell the author. */
  #take({ change, message, remarks = [] }: Opened): string {
    const [latest] = this.#earlier();
    this.#editor().edit(change);
    const hasReplaced = this.#earlier()[0] !== latest;
    return [
      message,
      ...remarks,
      ...(hasReplaced ? ['What it has replaced is under “Earlier drafts”.'] : []),
    ].join(' ');
  }

  /** The link leaves the address, or a reload would open it again over later work. */
  #openAddress(): void {
    const { hash, pathname, search } = location;
    if (!isDraftLink(hash)) return;
    history.replaceState(null, '', pathname + search);
    void this.openAll([hash]);
  }
}
