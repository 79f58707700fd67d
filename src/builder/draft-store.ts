import type { ReactiveController, ReactiveControllerHost } from 'lit';
import { EMPTY_DRAFT, type Change, type Draft } from './draft/draft.js';
import { edit, historyOf, redo, takeIn, undo, visit, type History } from './draft/history.js';
import { keepDraft, recallDraft, STORAGE_KEY } from './draft/storage.js';

/** The draft's one writer. It keeps the steps to undo, and the draft in step with storage. */
export class DraftStore implements ReactiveController {
  readonly #host: ReactiveControllerHost;
  #history: History;
  #connection?: AbortController;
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
    this.#history = historyOf(stored && stored !== 'unreadable' ? stored : EMPTY_DRAFT);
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
    this.#keep(edit(this.#history, change(this.draft), gesture));
  }

  visit(change: Change): void {
    this.#keep(visit(this.#history, change(this.draft)));
  }

  undo(): void {
    this.#keep(undo(this.#history));
  }

  redo(): void {
    this.#keep(redo(this.#history));
  }

  hostConnected(): void {
    const { signal } = (this.#connection = new AbortController());
    addEventListener('storage', ({ key }) => key === STORAGE_KEY && this.#catchUp(), { signal });
    addEventListener('pageshow', ({ persisted }) => persisted && this.#catchUp(), { signal });
  }

  hostDisconnected(): void {
    this.#connection?.abort();
  }

  #keep(history: History): void {
    if (history === this.#history) return;
    this.#history = history;
    this.warning =
      !this.isStored || keepDraft(history.draft)
        ? ''
        : 'This browser cannot keep your draft. Copy its link before you leave.';
    this.#host.requestUpdate();
  }

  /** Takes in another tab's work, which the next edit here would otherwise write over. */
  #catchUp(): void {
    const stored = this.isStored && recallDraft();
    if (!stored || stored === 'unreadable') return;
    this.#history = takeIn(this.#history, stored);
    this.#host.requestUpdate();
  }
}
