import type { Context, Feature } from '../../elements/shared/context.js';
import type { MarksModule, Situation } from '../../elements/shared/descriptor.js';
import { adoptStyles } from '../../elements/shared/styles.js';
import { GameError } from '../../engine/errors.js';
import { readMarks, type Mark, type MarksText } from '../../engine/marks.js';
import type { GameTypes } from '../../engine/rules.js';
import { givenText } from '../../engine/text.js';
import { isByMove, readByMove } from '../replay/by-move.js';

/**
 * An author's `highlight` and `labels` on a game. They belong to its start, and show whenever it does.
 * In a replay they may belong to other moves.
 */
export class Highlights<T extends GameTypes> implements Feature<T> {
  readonly #context: Context<T>;
  readonly #own: MarksModule<T>;
  /** By the number of moves made. */
  #marks = new Map<number, readonly Mark[]>();
  /** What they were read from. */
  #read: unknown[] = [];

  constructor(context: Context<T>, own: MarksModule<T>) {
    this.#context = context;
    this.#own = own;
    if (own.markStyles) adoptStyles(context.host, own.markStyles);
  }

  /** A fault in the attributes is reported once, and leaves no marks. */
  situation(): Partial<Situation<T, unknown>> {
    const { session, setup } = this.#context;
    const { phase } = session;
    const { cursor, path } = phase.game!;
    const isMainLine = phase.name === 'replay' && !phase.behind;
    if (!isMainLine && (cursor || !this.#isFirstGame)) return {};
    const { highlight, labels } = setup.authored;
    const inputs = [path[0], highlight, labels];
    if (inputs.some((input, i) => input !== this.#read[i])) {
      [this.#read, this.#marks] = [inputs, new Map()];
      try {
        this.#marks = this.#readAll(isMainLine ? phase.game.copy(phase.length).path : path);
      } catch (error) {
        this.#context.warn(error as GameError);
      }
    }
    const authorMarks = this.#marks.get(cursor);
    return authorMarks ? { authorMarks } : {};
  }

  #readAll(positions: readonly T['position'][]): Map<number, readonly Mark[]> {
    const { authored } = this.#context.setup;
    const texts = new Map<number, { highlight: string; labels: string }>();
    for (const name of ['highlight', 'labels'] as const) {
      const given = authored[name];
      const entries: [number, string][] = isByMove(given)
        ? readByMove(name, given, positions.length - 1, '3: 1,2')
        : [[0, String(given ?? '')]];
      for (const [move, text] of entries) {
        const both = texts.get(move) ?? { highlight: '', labels: '' };
        texts.set(move, { ...both, [name]: both[name] ? `${both[name]} ${text}` : text });
      }
    }
    const read = (move: number, both: MarksText): Mark[] => {
      try {
        return readMarks(both, this.#own.targetsOf(positions[move]));
      } catch (error) {
        const { code, message, attribute } = error as GameError;
        throw move ? new GameError(code, `At move ${move}, ${message}`, attribute) : error;
      }
    };
    return new Map([...texts].map(([move, both]) => [move, read(move, both)]));
  }

  /** Whether this is the game that the author wrote about. */
  get #isFirstGame(): boolean {
    const { session, setup } = this.#context;
    const { origin, path } = session.phase.game!;
    if (givenText(setup.authored.replay)) return path[0] === this.#read[0];
    const firstLevel = Number(givenText(setup.authored.level) ?? 1);
    return (origin.level ?? 1) === firstLevel && (origin.round ?? 1) === 1;
  }
}
