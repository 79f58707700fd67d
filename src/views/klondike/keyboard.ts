import { claim, plainKey } from '../keys.js';
import type { Cursor } from './cursor.js';
import type { Finish } from './finish.js';
import type { Hand } from './hand.js';
import type { Pointer } from './pointer.js';
import { runAt, type Context } from './scene.js';
import { describeHeld, describeOutlook, describePiles } from './speech.js';

/** The parts of the view that keys work. */
interface Parts {
  readonly cursor: Cursor;
  readonly hand: Hand;
  readonly finish: Finish;
  readonly pointer: Pointer;
}

/** Turns keys into steps of the cursor, and into moves where it stands. */
export class Keyboard {
  /** After a click, `:focus-visible` does not match in every browser once keys take over. */
  isInUse = false;

  readonly #context: Context;
  readonly #parts: Parts;

  constructor(context: Context, parts: Parts) {
    this.#context = context;
    this.#parts = parts;
  }

  press(event: KeyboardEvent): void {
    const key = plainKey(event);
    if (!key) return;
    const { cursor } = this.#parts;
    const spot = cursor.after(key);
    const action = this.#actionFor(key);
    if (!spot && !action && key !== 'enter' && key !== ' ') return;
    claim(event);
    this.isInUse = true;
    if (spot) cursor.spot = spot;
    // A key that is held down would play one card after another.
    else if (!event.repeat) action?.();
    this.#context.surface.redraw();
  }

  #readTable(): void {
    const { scene, surface } = this.#context;
    const { held } = this.#parts.hand;
    surface.say(describePiles(scene));
    if (held) surface.say(describeHeld(scene, runAt(scene, held)!));
    surface.say(describeOutlook(scene));
  }

  #actionFor(key: string): (() => void) | undefined {
    const { scene } = this.#context;
    const { cursor, hand, finish, pointer } = this.#parts;
    if (key === 'r') return () => this.#readTable();
    if (!scene.playable) return undefined;
    if (key === 'enter' || key === ' ') return () => hand.choose(cursor.spot);
    if (key === 'd') return () => hand.choose({ pile: 'stock', count: 1 });
    if (key === 'a') return () => finish.sweep();
    if ((key === 'f' && finish.offered) || (key === 'escape' && finish.running)) {
      return () => finish.toggle();
    }
    if (key !== 'escape' || !hand.held) return undefined;
    return () => {
      pointer.cancel();
      hand.putBack();
    };
  }
}
