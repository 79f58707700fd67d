export interface Action {
  readonly label: string;
  run(): void;
}

export interface Note {
  readonly text: string;
  readonly action?: Action;
}

/** Holds what the player is told: the note below the board, and the words for a screen reader. */
export class Narrator {
  readonly #onChange: () => void;
  #note: Note | null = null;
  #spoken = '';
  #unspoken: string[] = [];

  constructor(onChange: () => void) {
    this.#onChange = onChange;
  }

  get note(): Note | null {
    return this.#note;
  }

  /** The text of the live region. */
  get spoken(): string {
    return this.#spoken;
  }

  say(text: string): void {
    if (text) this.#unspoken.push(text);
    this.#onChange();
  }

  /** Sums up: what has not been spoken yet gives way to this. */
  sayInstead(text: string): void {
    this.#unspoken = [];
    this.say(text);
  }

  /** Shows a note and says it. With `null`, takes the last one away. */
  tell(note: Note | null): void {
    this.#note = note;
    this.say(note?.text ?? '');
  }

  /** Speaks all that has been said since the last time, as one. */
  speak(): void {
    const text = this.#unspoken.splice(0).join(' ');
    // A live region is silent unless its text changes, and the same words may well be due again.
    if (text) this.#spoken = text === this.#spoken ? `${text}\u00a0` : text;
  }
}
