import type { Commentary, Context, Remark } from '../../elements/shared/context.js';
import type { GameError } from '../../engine/errors.js';
import type { Game } from '../../engine/game.js';
import type { GameTypes } from '../../engine/rules.js';
import { readNotes } from './by-move.js';
import { readVariations, type Variation } from './variations.js';

/** The author's `notes` and `variations`, read against a replay. A fault in them shows as its first note. */
export class Annotations<T extends GameTypes> implements Commentary {
  readonly remarks = new Map<number, Remark>();
  readonly variations: readonly Variation<T>[];
  readonly #readFrom: readonly unknown[];

  constructor(context: Context<T>, game: Game<T>, length: number) {
    const { notes, variations } = context.setup.authored;
    this.#readFrom = [game, notes, variations];
    const faults: GameError[] = [];
    const attempt = <Entry>(read: () => Iterable<Entry>): Entry[] => {
      try {
        return [...read()];
      } catch (error) {
        faults.push(error as GameError);
        return [];
      }
    };
    for (const [move, text] of attempt(() => readNotes(notes, length)))
      this.remarks.set(move, { text, mark: 'note' });
    this.variations = attempt(() => readVariations(variations, game, length));
    for (const { fork } of this.variations)
      this.remarks.set(fork, { text: this.remarks.get(fork)?.text ?? '', mark: 'variation' });
    if (faults.length) this.remarks.set(game.cursor, { text: faults[0].message });
    for (const fault of faults) context.warn(fault);
  }

  isReadFrom(...inputs: unknown[]): boolean {
    return inputs.every((input, place) => input === this.#readFrom[place]);
  }
}
