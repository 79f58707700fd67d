import type { ReactiveController, ReactiveControllerHost } from 'lit';
import { writeLevelFile } from 'pastimes/formats';
import { hasLayout, sheetKey, sheetOf, tagOf, without, type Draft } from './draft/draft.js';
import { draftOf } from './draft/reopening.js';
import type { DraftStore } from './draft-store.js';
import type { Values } from './games.js';
import { attributesOf } from './output/attributes.js';

/** What a block holds when it opens the builder, and the site's defaults for the preview. */
export interface BlockMessage {
  readonly tag: string;
  readonly attributes: Values;
  readonly defaults: Values;
}

export type BuilderMessage =
  | { readonly type: 'ready' | 'done' }
  | { readonly type: 'change'; readonly tag: string; readonly attributes: Values };

/** Unlike a snippet, a block can hold the lines and the titles of a level file. */
function blockAttributes(draft: Draft): Values {
  const attributes = attributesOf(draft);
  const levels = sheetOf(draft).levels.filter(hasLayout);
  const hasTitles =
    draft.want === 'puzzle' && attributes.layout && levels.some(({ title }) => title);
  return hasTitles ? { ...attributes, layout: writeLevelFile(levels) } : attributes;
}

/** Joins the builder to the WordPress block in whose frame it stands. The block is the only place where the work is kept. */
export class BlockLink implements ReactiveController {
  defaults: Values = {};

  readonly #drafts: DraftStore;
  /** The block's origin, and those of its attributes that the builder has no place for. */
  #opened?: { origin: string; sheet: string; kept: Values };
  #told?: string;

  constructor(host: ReactiveControllerHost, drafts: DraftStore) {
    host.addController(this);
    this.#drafts = drafts;
  }

  get isOpen(): boolean {
    return Boolean(this.#opened);
  }

  hostConnected(): void {
    addEventListener(
      'message',
      (event) => event.source === parent && this.#open(event.origin, event.data),
    );
    parent.postMessage({ type: 'ready' }, '*');
  }

  hostUpdated(): void {
    const change = this.#opened && this.#change;
    if (!change || JSON.stringify(change) === this.#told) return;
    this.#told = JSON.stringify(change);
    this.#post(change);
  }

  close(): void {
    this.#post({ type: 'done' });
  }

  get #change(): BuilderMessage {
    const { draft } = this.#drafts;
    const { sheet, kept } = this.#opened!;
    const attributes = { ...(sheetKey(draft) === sheet && kept), ...blockAttributes(draft) };
    return { type: 'change', tag: tagOf(draft), attributes };
  }

  async #open(origin: string, { tag, attributes, defaults }: BlockMessage): Promise<void> {
    const draft = await draftOf({
      host: 'wordpress',
      tag,
      attributes,
      styles: {},
      hasContent: false,
    });
    const kept = without(attributes, ...Object.keys(blockAttributes(draft)));
    this.#drafts.start(draft);
    [this.defaults, this.#opened] = [defaults, { origin, sheet: sheetKey(draft), kept }];
    this.#told = JSON.stringify(this.#change);
  }

  #post(message: BuilderMessage): void {
    parent.postMessage(message, this.#opened!.origin);
  }
}
