import type { ReactiveController, ReactiveControllerHost } from 'lit';
import { writeLevelFile } from 'pastimes/formats';
import { PREVIEW_DAY } from './draft/days.js';
import {
  BRAND,
  EMPTY_DRAFT,
  hasLayout,
  sheetKey,
  sheetOf,
  tagOf,
  without,
  type Draft,
} from './draft/draft.js';
import { draftOf } from './draft/reopening.js';
import type { DraftStore } from './draft-store.js';
import { GAME_TAGS, type Values } from './games.js';
import { attributesOf } from './output/attributes.js';
import { pageOf, type Placed } from './output/page.js';

/** What a block holds when it opens the builder, and the site's defaults for the preview. */
export interface BlockMessage {
  readonly tag: string;
  readonly attributes: Values;
  readonly defaults: Values;
  /** The date in the site's time zone. */
  readonly today: string;
}

/** The other blocks of the page that the author has asked for, above and below this one. */
export type Beside = readonly [above: readonly Placed[], below: readonly Placed[]];

export type BuilderMessage =
  | { readonly type: 'ready' | 'done' }
  | {
      readonly type: 'change';
      readonly tag: string;
      readonly attributes: Values;
      readonly beside: Beside;
    };

/** Unlike a snippet, a block can hold the lines and the titles of a level file. */
function blockAttributes(draft: Draft): Values {
  const attributes = attributesOf(draft);
  const levels = sheetOf(draft).levels.filter(hasLayout);
  const hasTitles =
    draft.want === 'puzzle' && attributes.layout && levels.some(({ title }) => title);
  return hasTitles ? { ...attributes, layout: writeLevelFile(levels) } : attributes;
}

/** What the block has besides its game: its looks, its words and its contest. */
const CARRIED =
  /^(heading|logo|brand|theme|lang|persist|timezone|first-day|analytics|scores|contest.*|(won|lost)-text)$/;

/** A sheet for every kind of game that can be played, with what the block carries from one to the next. */
function sheetsFor({ attributes, today }: BlockMessage): Draft['sheets'] {
  const carried = Object.fromEntries(
    Object.entries(attributes).filter(([name]) => CARRIED.test(name)),
  );
  const entries = GAME_TAGS.flatMap((game) =>
    (['game', 'daily', 'puzzle', 'calendar'] as const).map((want) => {
      const sheet = sheetOf({ ...EMPTY_DRAFT, want, game });
      const own = sheet.values['first-day'] && {
        ...without(sheet.values, 'timezone'),
        'first-day': today,
      };
      return [sheetKey({ want, game }), { ...sheet, values: { ...own, ...carried } }];
    }),
  );
  return Object.fromEntries(entries);
}

/** Joins the builder to the WordPress block in whose frame it stands. The block is the only place where the work is kept. */
export class BlockLink implements ReactiveController {
  defaults: Values = {};

  readonly #drafts: DraftStore;
  /** The block's origin, the draft that it gave, and those of its attributes that the builder has no place for. */
  #opened?: { origin: string; draft: Draft; kept: Values };
  #told?: string;

  constructor(host: ReactiveControllerHost, drafts: DraftStore) {
    host.addController(this);
    this.#drafts = drafts;
  }

  get isOpen(): boolean {
    return Boolean(this.#opened);
  }

  /** Whether the author is only looking at another kind of thing, which must not replace a board, a replay or a daily game of theirs. */
  get isLooking(): boolean {
    const [now, first] = [this.#drafts.draft, this.#opened!.draft];
    const { layout, src, schedule = 'week' } = sheetOf(first).values;
    const isPlainDaily = first.want === 'daily' && !layout && !src && schedule === 'week';
    const isDealt = now.want === 'game' || now.want === 'daily';
    const hasWork = first.want !== 'game' && !(isPlainDaily && isDealt);
    const key = sheetKey(now);
    // A new brand reaches every sheet, and is no work on this one.
    const [work, given] = [now, first].map(({ sheets: { [key]: sheet } }) =>
      JSON.stringify(sheet && { ...sheet, values: without(sheet.values, ...BRAND, PREVIEW_DAY) }),
    );
    return hasWork && key !== sheetKey(first) && work === given;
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
    if (this.#opened) this.#post({ type: 'done' });
  }

  get #change(): BuilderMessage {
    const { draft: first, kept } = this.#opened!;
    const draft = this.isLooking
      ? { ...this.#drafts.draft, want: first.want, game: first.game }
      : this.#drafts.draft;
    const attributes = {
      ...(sheetKey(draft) === sheetKey(first) && kept),
      ...blockAttributes(draft),
    };
    const page = pageOf(draft);
    const place = page.findIndex(({ tag }) => tag === tagOf(draft));
    const { heading } = page[place].attributes;
    const beside = [page.slice(0, place), page.slice(place + 1)] as const;
    return {
      type: 'change',
      tag: tagOf(draft),
      attributes: { ...attributes, ...(heading && { heading }) },
      beside,
    };
  }

  async #open(origin: string, message: BlockMessage): Promise<void> {
    const { tag, attributes, defaults } = message;
    const own = await draftOf([
      { host: 'wordpress', tag, attributes, styles: {}, hasContent: false },
    ]);
    const draft = { ...own, sheets: { ...sheetsFor(message), ...own.sheets } };
    const kept = without(attributes, ...Object.keys(blockAttributes(draft)));
    this.#drafts.start(draft);
    [this.defaults, this.#opened] = [defaults, { origin, draft, kept }];
    this.#told = JSON.stringify(this.#change);
  }

  #post(message: BuilderMessage): void {
    parent.postMessage(message, this.#opened!.origin);
  }
}
