import type { ReactiveController, ReactiveControllerHost } from 'lit';

export interface Note {
  readonly text: string;
  readonly action?: { readonly label: string; run(): void };
}

/** Holds what the player is told: the note below the board, and the words for a screen reader. */
export class Narrator implements ReactiveController {
  note: Note | null = null;
  /** The text of the live region. */
  spoken = '';

  readonly #host: ReactiveControllerHost;
  #unspoken: string[] = [];

  constructor(host: ReactiveControllerHost) {
    this.#host = host;
    host.addController(this);
  }

  /** All that is said before the next update is spoken as one. */
  say(text: string): void {
    this.#unspoken.push(text);
    this.#host.requestUpdate();
  }

  tell(note: Note): void {
    this.note = note;
    this.say(note.text);
  }

  hostUpdate(): void {
    const text = this.#unspoken.splice(0).join(' ');
    // A live region is silent unless its text changes, and the same words may well be due again.
    if (text) this.spoken = text === this.spoken ? `${text}\u00a0` : text;
  }
}
