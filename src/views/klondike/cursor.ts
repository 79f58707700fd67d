import { columnNames, isColumn, pileNames, type PileName } from '../../engine/klondike/table.js';
import { boxOf, pileElement, reach, type KlondikeStage, type Spot } from './spots.js';

/** The spot that the keyboard is on. */
export class Cursor {
  readonly #stage: KlondikeStage;
  #spot: Spot = { pile: 'stock', count: 1 };

  constructor(stage: KlondikeStage) {
    this.#stage = stage;
  }

  /** Cards come and go under the cursor, so it is fitted to the table each time. */
  get spot(): Spot {
    const { state } = this.#stage;
    const pile = this.#spot.pile in state.piles ? this.#spot.pile : 'stock';
    return { pile, count: Math.min(this.#spot.count, reach(state, pile)) || 1 };
  }

  set spot(spot: Spot) {
    this.#spot = spot;
  }

  /** Where a key leads; `undefined` for a key that does not move the cursor. */
  after(key: string): Spot | undefined {
    const { state, options } = this.#stage;
    const { pile, count } = this.spot;
    const columns = columnNames(state);
    const topRow = pileNames(state).filter((name) => !isColumn(name));
    if (options.stock === 'right') topRow.reverse();
    const piles = [...topRow, ...columns];
    const place = piles.indexOf(pile);

    if (key === 'ArrowUp' && count < reach(state, pile)) return { pile, count: count + 1 };
    if (key === 'ArrowDown' && isColumn(pile)) return { pile, count: count - 1 || 1 };
    const steps: Record<string, PileName | undefined> = {
      ArrowLeft: piles.at(place - 1),
      ArrowRight: piles[(place + 1) % piles.length],
      Home: piles[0],
      End: piles.at(-1),
    };
    const otherRow = key === 'ArrowUp' ? topRow : key === 'ArrowDown' && columns;
    const next = otherRow ? this.#nearest(otherRow) : (steps[key] ?? columns[+key - 1]);
    return next && { pile: next, count: 1 };
  }

  #nearest(piles: PileName[]): PileName {
    const left = (pile: PileName): number => boxOf(pileElement(this.#stage, pile)).x;
    const { pile } = this.spot;
    if (piles.includes(pile)) return pile;
    const gap = (other: PileName): number => Math.abs(left(other) - left(pile));
    return piles.sort((a, b) => gap(a) - gap(b))[0];
  }
}
