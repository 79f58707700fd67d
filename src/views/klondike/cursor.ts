import { columnNames, isColumn, pileNames, type PileName } from '../../engine/klondike/table.js';
import { boxOf, pileElement } from './lookup.js';
import { openCount, type Context } from './scene.js';
import type { Spot } from './spots.js';

/** The spot that the keyboard is on. */
export class Cursor {
  readonly #context: Context;
  #spot: Spot = { pile: 'stock', count: 1 };

  constructor(context: Context) {
    this.#context = context;
  }

  /** Cards come and go under the cursor, so it is fitted to the table each time. */
  get spot(): Spot {
    const { scene } = this.#context;
    const pile = this.#spot.pile in scene.position.piles ? this.#spot.pile : 'stock';
    return { pile, count: Math.min(this.#spot.count, openCount(scene, pile)) || 1 };
  }

  set spot(spot: Spot) {
    this.#spot = spot;
  }

  /** Where a key, named in lower case, leads; `undefined` for a key that does not move the cursor. */
  after(key: string): Spot | undefined {
    const { scene } = this.#context;
    const { position, options } = scene;
    const { pile, count } = this.spot;
    const columns = columnNames(position);
    const topRow = pileNames(position).filter((name) => !isColumn(name));
    if (options.stock === 'right') topRow.reverse();
    const piles = [...topRow, ...columns];
    const place = piles.indexOf(pile);

    if (key === 'arrowup' && count < openCount(scene, pile)) return { pile, count: count + 1 };
    if (key === 'arrowdown' && isColumn(pile)) return { pile, count: count - 1 || 1 };
    const steps: Record<string, PileName | undefined> = {
      arrowleft: piles.at(place - 1),
      arrowright: piles[(place + 1) % piles.length],
      home: piles[0],
      end: piles.at(-1),
    };
    const otherRow = key === 'arrowup' ? topRow : key === 'arrowdown' && columns;
    const next = otherRow
      ? (this.#inLine(topRow, key === 'arrowup' ? -1 : 1) ?? this.#nearest(otherRow))
      : (steps[key] ?? columns[+key - 1]);
    return next && { pile: next, count: 1 };
  }

  /** How far a pile lies to the side of the cursor's, and how far below it. */
  #wayTo(pile: PileName): { across: number; down: number } {
    const [from, to] = [this.spot.pile, pile].map((name) =>
      boxOf(pileElement(this.#context, name)),
    );
    return { across: Math.abs(to.x - from.x) / from.width, down: (to.y - from.y) / from.width };
  }

  /** The next pile straight above or below, as where foundations lie in two rows. */
  #inLine(piles: PileName[], direction: 1 | -1): PileName | undefined {
    const ahead = (pile: PileName): number => this.#wayTo(pile).down * direction;
    return piles
      .filter((pile) => ahead(pile) > 1 && this.#wayTo(pile).across < 0.6)
      .sort((a, b) => ahead(a) - ahead(b))[0];
  }

  #nearest(piles: PileName[]): PileName {
    const { pile } = this.spot;
    if (piles.includes(pile)) return pile;
    const gap = (other: PileName): number => this.#wayTo(other).across;
    return piles.sort((a, b) => gap(a) - gap(b))[0];
  }
}
