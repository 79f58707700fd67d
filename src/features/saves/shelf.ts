import { GameError } from '../../engine/errors.js';
import { fromFormat1 } from './format-1.js';
import { isStored, NOTHING_STORED, VERSION, type Stored } from './stored.js';

/** One key of a store, such as `localStorage`. Either may throw. */
export interface StorageEntry {
  read(): string | null;
  write(text: string): void;
}

/** What one key holds. It never throws, and never overwrites what it cannot read. */
export class Shelf {
  readonly #entry: StorageEntry;
  readonly #isRule: (name: string) => boolean;
  readonly #warn: (error: GameError) => void;
  #hasWarned = false;
  /** The text as last read, and what it came to: most reads find it unchanged. */
  #last?: { text: string | null; stored: Stored };

  constructor(
    entry: StorageEntry,
    isRule: (name: string) => boolean,
    warn: (error: GameError) => void,
  ) {
    this.#entry = entry;
    this.#isRule = isRule;
    this.#warn = warn;
  }

  read(): Readonly<Stored> | null {
    try {
      const text = this.#entry.read();
      if (this.#last?.text !== text) this.#last = { text, stored: this.#parse(text) };
      return this.#last.stored;
    } catch (error) {
      this.complain('read', error);
      return null;
    }
  }

  /** Changes what is stored now, not a copy from earlier: another tab may have written since. */
  update(change: (stored: Readonly<Stored>) => Partial<Stored>): void {
    const stored = this.read();
    if (!stored) return;
    const text = JSON.stringify({ ...stored, ...change(stored) });
    try {
      this.#entry.write(text);
    } catch (error) {
      this.complain('written', error);
    }
  }

  /** Reports the first fault only: play goes on, and every move would meet it again. */
  complain(action: 'read' | 'written', cause: unknown): void {
    if (this.#hasWarned) return;
    this.#hasWarned = true;
    const message = `The saved game could not be ${action}: ${(cause as Error).message}`;
    this.#warn(new GameError('storage', message, 'persist'));
  }

  #parse(text: string | null): Stored {
    if (text === null) return NOTHING_STORED;
    const data = JSON.parse(text);
    if (data?.version > VERSION) throw new Error('it is from a later version');
    const stored = data?.version === 1 ? fromFormat1(data, this.#isRule) : data;
    if (!isStored(stored)) throw new Error('it is not in our format');
    return stored;
  }
}
