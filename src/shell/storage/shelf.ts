import { GameError } from '../../engine/errors.js';
import type { Choices } from '../setup.js';
import { isStatistics, type Statistics } from './statistics.js';

const VERSION = 1;

/** What is kept under one key of `localStorage`, as JSON. See docs/engine.md. */
export interface Stored {
  version: number;
  /** `setup` is a digest of the attributes that the game was dealt under. */
  game: { setup: number; record: string } | null;
  choices: Choices;
  statistics: Record<string, Statistics>;
}

const isTable = (value: unknown): value is object =>
  typeof value === 'object' && value !== null && !Array.isArray(value);

function parse(text: string | null): Stored {
  if (text === null) return { version: VERSION, game: null, choices: {}, statistics: {} };
  const stored: Stored = JSON.parse(text);
  if (stored?.version > VERSION) throw new Error('it is from a later version');
  const isSound =
    stored?.version === VERSION &&
    (stored.game === null || typeof stored.game?.record === 'string') &&
    isTable(stored.choices) &&
    isTable(stored.statistics) &&
    Object.values(stored.statistics).every(isStatistics);
  if (!isSound) throw new Error('it is not in our format');
  return stored;
}

/** One key of `localStorage`. It never throws, and never overwrites what it cannot read. */
export class Shelf {
  readonly #warn: (error: GameError) => void;
  #hasWarned = false;

  constructor(
    readonly key: string,
    warn: (error: GameError) => void,
  ) {
    this.#warn = warn;
  }

  read(): Stored | null {
    try {
      return parse(localStorage.getItem(this.key));
    } catch (error) {
      this.complain('read', error);
      return null;
    }
  }

  /** Changes what is stored now, not a copy from earlier: another tab may have written since. */
  update(change: (stored: Stored) => void): boolean {
    const stored = this.read();
    if (!stored) return false;
    change(stored);
    try {
      localStorage.setItem(this.key, JSON.stringify(stored));
      return true;
    } catch (error) {
      this.complain('written', error);
      return false;
    }
  }

  /** Reports the first fault only: play goes on, and every move would meet it again. */
  complain(action: 'read' | 'written', cause: unknown): void {
    if (this.#hasWarned) return;
    this.#hasWarned = true;
    const message = `The saved game could not be ${action}: ${(cause as Error).message}`;
    this.#warn(new GameError('storage', message, 'persist'));
  }
}
