import type { GameError } from '../engine/errors.js';
import { readMarks, type Mark } from '../engine/marks.js';
import type { GameTypes } from '../engine/rules.js';
import { givenText } from '../engine/text.js';
import type { Context } from './context.js';
import { adoptStyles } from './styles.js';
import type { MarksModule } from './descriptor.js';

const NONE: readonly Mark[] = [];

/** An author's `highlight` and `labels` on a game. They belong to its start, and show whenever it does. */
export class AuthorMarks<T extends GameTypes> {
  readonly #context: Context<T>;
  readonly #module: MarksModule<T>;
  #marks = NONE;
  /** What they were read from. */
  #read: unknown[] = [];

  constructor(context: Context<T>, module: MarksModule<T>) {
    this.#context = context;
    this.#module = module;
  }

  get marks(): readonly Mark[] {
    return this.#read[0] === this.#start() ? this.#marks : NONE;
  }

  /** Follows the attributes and the game. A fault in them is reported once, and leaves no marks. */
  update(): void {
    const context = this.#context;
    const position = this.#start();
    const [highlight, labels] = ['highlight', 'labels'].map(context.authored);
    const inputs = [position, highlight, labels];
    if (!position || inputs.every((input, i) => input === this.#read[i])) return;
    if (this.#module.markStyles) adoptStyles(context.host, this.#module.markStyles);
    this.#read = inputs;
    this.#marks = NONE;
    try {
      this.#marks = readMarks({ highlight, labels }, this.#module.targetsOf(position));
    } catch (error) {
      context.warn(error as GameError);
    }
  }

  /** The position, if it is the start of the game that the author wrote about. */
  #start(): T['position'] | null {
    const { session, authored } = this.#context;
    const { game } = session.phase;
    if (!game || game.cursor) return null;
    const { level, round } = game.origin;
    const isFirst =
      (level ?? 1) === Number(givenText(authored('level')) ?? 1) && (round ?? 1) === 1;
    return isFirst || session.phase.name === 'replay' ? game.position : null;
  }
}
