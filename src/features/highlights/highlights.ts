import type { Context, Feature } from '../../elements/shared/context.js';
import type { MarksModule, Situation } from '../../elements/shared/descriptor.js';
import { adoptStyles } from '../../elements/shared/styles.js';
import type { GameError } from '../../engine/errors.js';
import { readMarks, type Mark } from '../../engine/marks.js';
import type { GameTypes } from '../../engine/rules.js';
import { givenText } from '../../engine/text.js';

/** An author's `highlight` and `labels` on a game. They belong to its start, and show whenever it does. */
export class Highlights<T extends GameTypes> implements Feature<T> {
  readonly #context: Context<T>;
  readonly #own: MarksModule<T>;
  #marks: readonly Mark[] = [];
  /** What they were read from. */
  #read: unknown[] = [];

  constructor(context: Context<T>, own: MarksModule<T>) {
    this.#context = context;
    this.#own = own;
    if (own.markStyles) adoptStyles(context.host, own.markStyles);
  }

  /** A fault in the attributes is reported once, and leaves no marks. */
  situation(position: T['position']): Partial<Situation<T, unknown>> {
    if (!this.#isAtStart) return {};
    const { highlight, labels } = this.#context.setup.authored;
    const inputs = [position, highlight, labels];
    if (inputs.some((input, i) => input !== this.#read[i])) {
      [this.#read, this.#marks] = [inputs, []];
      try {
        this.#marks = readMarks({ highlight, labels }, this.#own.targetsOf(position));
      } catch (error) {
        this.#context.warn(error as GameError);
      }
    }
    return { authorMarks: this.#marks };
  }

  /** Whether this is the start of the game that the author wrote about. */
  get #isAtStart(): boolean {
    const { session, setup } = this.#context;
    const { origin, cursor } = session.phase.game!;
    const isFirst =
      (origin.level ?? 1) === Number(givenText(setup.authored.level) ?? 1) &&
      (origin.round ?? 1) === 1;
    return !cursor && (isFirst || session.phase.name === 'replay');
  }
}
