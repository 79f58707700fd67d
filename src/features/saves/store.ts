// JSON under many keys of `localStorage`. Each thing has a key of its own, so a write costs the same
// however much is stored, and two tabs that write different things cannot undo each other.

import type { Table } from '../results/entry.js';

/** `unsaved`: storage is full or switched off. `damaged`: a stored text cannot be read. */
export type StorageFault = 'unsaved' | 'damaged';

export interface StorageAccess {
  /** It may throw, and so may all that it gives. */
  storage(): Storage;
  /** Called for the first fault of each kind. */
  onFault(fault: StorageFault, cause: Error): void;
  onWrite(key: string): void;
}

/** This event on the window tells the page's games that the store has changed under them. */
export const STORE_CHANGED = 'pastimes-store';

const DAMAGED = 'pastimes:damaged:';

export const isPlainObject = (value: unknown): value is object =>
  typeof value === 'object' && value !== null && !Array.isArray(value);

/** The values whose keys share a prefix. A value that cannot be written still holds until the page is left. */
export class Folder<Value> implements Table<Value> {
  readonly #values = new Map<string, Value>();
  readonly #store: Store;
  /** The text of each value, as storage last held it. */
  readonly #texts = new Map<string, string | null>();

  /** `isValid` says whether parsed JSON is such a value. It may throw if not. */
  constructor(
    store: Store,
    readonly prefix: string,
    readonly isValid: (data: Value) => boolean = isPlainObject,
  ) {
    this.#store = store;
    store.folders.push(this as Folder<unknown>);
  }

  entries(): MapIterator<[string, Value]> {
    return this.#values.entries();
  }

  values(): Value[] {
    return [...this.#values.values()];
  }

  /** Reads some keys of storage again; by default, those that it has read before. */
  reread(keys = [...this.#texts.keys()].map((id) => this.prefix + id)): void {
    for (const key of keys)
      if (key.startsWith(this.prefix)) this.get(key.slice(this.prefix.length));
  }

  /** Reads storage, not a copy from earlier: another tab may have written since. */
  get(id: string): Value | undefined {
    const text = this.#store.read(this.prefix + id);
    if (text !== (this.#texts.get(id) ?? null)) {
      this.#store.cancel(this.prefix + id);
      this.#texts.set(id, text);
      this.#values.delete(id);
      try {
        const value = text === null ? undefined : JSON.parse(text);
        if (text !== null && !this.isValid(value)) throw new Error('it is not in our format');
        if (value) this.#values.set(id, value);
      } catch (error) {
        this.setAside(id, error as Error);
      }
    }
    return this.#values.get(id);
  }

  /** Gives whether the value has reached storage. */
  set(id: string, value: Value): boolean {
    const text = JSON.stringify(value);
    const isStored = (): boolean => text === this.#texts.get(id);
    this.get(id);
    this.#values.set(id, value);
    if (isStored()) this.#store.cancel(this.prefix + id);
    else this.#store.write(this.prefix + id, text, () => this.#texts.set(id, text));
    return isStored();
  }

  remove(id: string): void {
    this.#values.delete(id);
    this.#texts.delete(id);
    this.#store.remove(this.prefix + id);
  }

  setAside(id: string, cause: Error): void {
    this.#values.delete(id);
    this.#store.setAside(this.prefix + id, cause);
  }
}

/** Reads and writes storage for some folders. It never throws. */
export class Store {
  readonly folders: Folder<unknown>[] = [];
  /** Removes something that can be spared, and gives whether there was any. */
  makeRoom = (): boolean => false;

  readonly #access: StorageAccess;
  readonly #reported = new Set<StorageFault>();
  /** The writes that did not fit, by key. They are tried again with the next one. */
  readonly #waiting = new Map<string, { text: string; done?(): void }>();

  constructor(access: StorageAccess) {
    this.#access = access;
  }

  /** Whether something has not reached storage, and would be lost by a reload. */
  get isBehind(): boolean {
    return this.#waiting.size > 0;
  }

  keys(): string[] {
    return this.#attempt(Object.keys) ?? [];
  }

  /** Reads a key again that another tab has written; without one, all keys. */
  reread(key?: string | null): void {
    const keys = key ? [key] : this.keys();
    for (const folder of this.folders) {
      if (!key) folder.reread();
      folder.reread(keys);
    }
  }

  read(key: string): string | null {
    return this.#attempt((storage) => storage.getItem(key)) ?? null;
  }

  /** Drops a write that is still waiting for room. */
  cancel(key: string): void {
    this.#waiting.delete(key);
  }

  remove(key: string): void {
    this.cancel(key);
    this.#attempt((storage) => storage.removeItem(key));
    this.#access.onWrite(key);
  }

  write(key: string, text: string, done?: () => void): void {
    this.#waiting.set(key, { text, done });
    for (const waiting of this.#waiting.keys()) this.#flush(waiting);
  }

  /** Copies a damaged text to a key of its own, and reports it unless it has been copied before. Gives whether the copy is stored. */
  setAside(key: string, cause: Error): boolean {
    const text = this.read(key);
    const isCopied = (): boolean => text === null || text === this.read(DAMAGED + key);
    if (isCopied()) return true;
    this.#report('damaged', cause);
    this.write(DAMAGED + key, text!);
    return isCopied();
  }

  #flush(key: string): void {
    const { text, done } = this.#waiting.get(key) ?? {};
    if (text === undefined) return;
    try {
      this.#access.storage().setItem(key, text);
    } catch (error) {
      return this.makeRoom() ? this.#flush(key) : this.#report('unsaved', error as Error);
    }
    this.#waiting.delete(key);
    done?.();
    this.#access.onWrite(key);
  }

  #attempt<Result>(use: (storage: Storage) => Result): Result | undefined {
    try {
      return use(this.#access.storage());
    } catch {
      return undefined;
    }
  }

  #report(fault: StorageFault, cause: Error): void {
    if (!this.#reported.has(fault)) this.#access.onFault(fault, cause);
    this.#reported.add(fault);
  }
}
