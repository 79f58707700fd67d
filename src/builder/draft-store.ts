import type { ReactiveController, ReactiveControllerHost } from 'lit';
import { EMPTY_DRAFT, type Change, type Draft } from './draft/draft.js';
import { noteLosses, type Earlier } from './draft/earlier.js';
import { edit, historyOf, redo, takeIn, undo, visit, type History } from './draft/history.js';
import { HISTORY_KEY, keep, recallDraft, recallPast, STORAGE_KEY } from './draft/storage.js';

/** The draft's one writer. It keeps the steps to undo and the earlier drafts, and all of that in step with storage. */
export class DraftStore implements ReactiveController {
  readonly #host: ReactiveControllerHost;
  #history: History;
  #connection?: AbortController;
  /** Newest first. */
  earlier: readonly Earlier[];
  /** What the author should know about storage, if anything. */
  warning = '';

  constructor(
    host: ReactiveControllerHost,
    readonly isStored: boolean,
  ) {
    (this.#host = host).addController(this);
    const stored = isStored && recallDraft();
    if (stored === 'unreadable')
      this.warning = 'Your last draft could not be read, so this is a new one.';
    const { past = [], future = [], earlier = [] } = (isStored && recallPast()) || {};
    this.#history = {
      past,
      draft: stored && stored !== 'unreadable' ? stored : EMPTY_DRAFT,
      future,
    };
    this.earlier = earlier;
  }

  get draft(): Draft {
    return this.#history.draft;
  }

  get canUndo(): boolean {
    return this.#history.past.length > 0;
  }

  get canRedo(): boolean {
    return this.#history.future.length > 0;
  }

  /** Begins with a draft that there is no going back from. */
  start(draft: Draft): void {
    this.#keep(historyOf(draft));
  }

  edit(change: Change, gesture?: unknown): void {
    const goesOn = gesture !== undefined && gesture === this.#history.gesture;
    this.#keep(edit(this.#history, change(this.draft), gesture), goesOn);
  }

  visit(change: Change): void {
    this.#keep(visit(this.#history, change(this.draft)), true);
  }

  undo(): void {
    this.#keep(undo(this.#history));
  }

  redo(): void {
    this.#keep(redo(this.#history));
  }

  hostConnected(): void {
    const { signal } = (this.#connection = new AbortController());
    const isOurs = (key: string | null): boolean => key === STORAGE_KEY || key === HISTORY_KEY;
    addEventListener('storage', ({ key }) => isOurs(key) && this.catchUp(), { signal });
    addEventListener('pageshow', ({ persisted }) => persisted && this.catchUp(), { signal });
  }

  hostDisconnected(): void {
    this.#connection?.abort();
  }

  /** Takes in another tab's work, which the next edit here would otherwise write over. */
  catchUp(): void {
    const stored = this.isStored && recallDraft();
    if (!stored || stored === 'unreadable') return;
    this.#history = takeIn(this.#history, stored);
    this.earlier = recallPast()?.earlier ?? this.earlier;
    this.#host.requestUpdate();
  }

  /** Every change comes through here, so no button has to remember to ask or to keep a copy. */
  #keep(history: History, goesOn = false): void {
    if (history === this.#history) return;
    const { past, draft, future } = history;
    this.earlier = noteLosses(this.earlier, this.draft, draft, goesOn);
    this.#history = history;
    this.warning =
      !this.isStored || keep(draft, { past, future, earlier: this.earlier })
        ? ''
        : 'This browser cannot keep your draft. Copy its link before you leave.';
    this.#host.requestUpdate();
  }
}
