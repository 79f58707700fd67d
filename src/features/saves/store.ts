// JSON under many keys of `localStorage`. Each thing has a key of its own, so a write costs the same
// however much is stored, and two tabs that write different things cannot undo each other.

/** `unsaved`: storage is full or switched off. `damaged`: a stored text cannot be read. */
export type StorageFault = 'unsaved' | 'damaged';

export interface StorageAccess {
  /** It may throw, and so may all that it gives. */
  storage(): Storage;
  /** Hears of the first fault of each kind. */
  onFault(fault: StorageFault, cause: Error): void;
  onWrite(key: string): void;
}

const DAMAGED = 'pastimes:3:damaged:';

export const isPlainObject = (value: unknown): value is object =>
  typeof value === 'object' && value !== null && !Array.isArray(value);

/** The values under the keys that start alike. What cannot be written still holds until the page is left. */
export class Folder<Value> {
  readonly values = new Map<string, Value>();

  readonly #store: Store;
  readonly #prefix: string;
  readonly #check: (data: Value, id: string) => Value | false;
  readonly #has: (id: string) => boolean;
  /** As storage last held them. */
  readonly #texts = new Map<string, string | null>();

  /** `check` gives the value for what was parsed, and `false` or an error if that is damaged. */
  constructor(
    store: Store,
    prefix: string,
    check: (data: Value, id: string) => Value | false,
    has = (id: string): boolean => id !== '',
  ) {
    this.#store = store;
    this.#prefix = prefix;
    this.#check = check;
    this.#has = has;
    store.folders.push(this);
  }

  /** Takes in what others have written to some keys; by default, to those that it has read. */
  reread(keys = [...this.#texts.keys()].map((id) => this.#prefix + id)): void {
    for (const key of keys) {
      const id = key.slice(this.#prefix.length);
      if (key.startsWith(this.#prefix) && this.#has(id)) this.get(id);
    }
  }

  /** Reads storage, not a copy from earlier: another tab may have written since. */
  get(id: string): Value | undefined {
    const text = this.#store.read(this.#prefix + id);
    if (text !== (this.#texts.get(id) ?? null)) {
      this.#store.cancel(this.#prefix + id);
      this.#texts.set(id, text);
      this.values.delete(id);
      try {
        const value = text === null ? null : this.#check(JSON.parse(text), id);
        if (value === false) throw new Error('it is not in our format');
        if (value) this.values.set(id, value);
      } catch (error) {
        this.setAside(id, error as Error);
      }
    }
    return this.values.get(id);
  }

  /** Gives whether it has reached storage. */
  set(id: string, value: Value): boolean {
    const text = JSON.stringify(value);
    const isStored = (): boolean => text === this.#texts.get(id);
    this.get(id);
    this.values.set(id, value);
    if (!isStored()) this.#store.write(this.#prefix + id, text, () => this.#texts.set(id, text));
    return isStored();
  }

  remove(id: string): void {
    this.values.delete(id);
    this.#texts.delete(id);
    this.#store.remove(this.#prefix + id);
  }

  setAside(id: string, cause: Error): void {
    this.values.delete(id);
    this.#store.setAside(this.#prefix + id, cause);
  }
}

/** All of an element's folders. It never throws. */
export class Store {
  readonly folders: Pick<Folder<unknown>, 'reread'>[] = [];
  /** Removes something that can be spared, and gives whether there was any. */
  makeRoom = (): boolean => false;

  readonly #access: StorageAccess;
  readonly #reported = new Set<StorageFault>();
  /** By key. What does not fit is tried again with the next write. */
  readonly #waiting = new Map<string, { text: string; done?(): void }>();

  constructor(access: StorageAccess) {
    this.#access = access;
  }

  /** Takes in what has been written to a key, or else to any. */
  reread(key?: string | null): void {
    const keys = key ? [key] : (this.#attempt(Object.keys) ?? []);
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

  write(key: string, text: string, done: () => void): void {
    this.#waiting.set(key, { text, done });
    for (const waiting of this.#waiting.keys()) this.#flush(waiting);
  }

  /** Keeps a copy of a damaged text, ahead of the next write. One that has a copy has been reported. */
  setAside(key: string, cause: Error): void {
    const text = this.read(key);
    if (text === null || text === this.read(DAMAGED + key)) return;
    this.#waiting.set(DAMAGED + key, { text });
    this.#report('damaged', cause);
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
