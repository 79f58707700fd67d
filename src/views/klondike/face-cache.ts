import { freshCards, type Card } from '../../engine/klondike/cards.js';
import { renderFace } from './faces.js';

/** Keeps one face for each card of a table. It goes from pile to pile with its card. */
export class FaceCache {
  readonly #faces: Node[] = [];

  readonly faceOf = (card: Card): Node => (this.#faces[card] ??= renderFace(card));

  /** Draws the missing faces while the browser is idle, so that no move has to. */
  prepare(decks: number): void {
    globalThis.requestIdleCallback?.((idle) => {
      for (const card of freshCards(decks)) {
        if (!idle.timeRemaining()) return this.prepare(decks);
        this.faceOf(card);
      }
    });
  }
}
