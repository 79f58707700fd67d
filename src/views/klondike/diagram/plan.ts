// Where a diagram's piles lie, in card widths from its top left corner. The styles lay the piles
// out by these same measures, so an arrow needs no measuring in the page.

import {
  columnNames,
  foundationNames,
  isColumn,
  type PileName,
  type Table,
} from '../../../engine/klondike/table.js';
import type { Spot } from '../spots.js';

export const MARGIN = 0.16;
export const GAP = 0.16;
export const ROW_GAP = 0.24;
/** How much shows of a covered card: in a column face down and face up, and in the waste. */
export const BACK_STEP = 0.13;
export const FACE_STEP = 0.4;
const FAN_STEP = 0.42;
const CARD_HEIGHT = 1.4;

export type Point = readonly [x: number, y: number];

const rowWidth = (piles: number): number => piles * (1 + GAP) - GAP;

/** The stock and the waste lie top left, the foundations top right, and the columns centred below. */
export class Plan {
  readonly hand: PileName[];
  readonly foundations: PileName[];
  readonly columns: PileName[];
  readonly width: number;
  readonly height: number;
  /** How much wider than a card the waste is. */
  readonly fan: number;

  readonly #table: Table;
  readonly #columnsTop: number;

  constructor(table: Table) {
    this.#table = table;
    this.hand = (['stock', 'w'] as const).filter((name) => table.piles[name]);
    this.foundations = foundationNames(table);
    this.columns = columnNames(table);
    this.fan = FAN_STEP * Math.max(0, table.fanned - 1);

    const above = this.hand.length + this.foundations.length;
    const apart = this.hand.length && this.foundations.length ? GAP : 0;
    const widest = Math.max(rowWidth(above) + this.fan + apart, rowWidth(this.columns.length));
    this.width = widest + 2 * MARGIN;
    this.#columnsTop = MARGIN + (above ? CARD_HEIGHT + ROW_GAP : 0);
    const tops = this.columns.map((pile) => this.corner({ pile, count: 1 })[1]);
    this.height = Math.max(MARGIN, ...tops) + CARD_HEIGHT + MARGIN;
  }

  /** The top left corner of a card, or of an empty pile. */
  corner({ pile, count }: Spot): Point {
    const pitch = 1 + GAP;
    if (isColumn(pile)) {
      const { down, up } = this.#table.piles[pile];
      const under = Math.max(0, down.length + up.length - count);
      const backs = Math.min(under, down.length);
      return [
        (this.width - rowWidth(this.columns.length)) / 2 + pitch * this.columns.indexOf(pile),
        this.#columnsTop + BACK_STEP * backs + FACE_STEP * (under - backs),
      ];
    }
    if (this.hand.includes(pile)) {
      return [MARGIN + pitch * this.hand.indexOf(pile) + (pile === 'w' ? this.fan : 0), MARGIN];
    }
    const fromRight = this.foundations.length - this.foundations.indexOf(pile);
    return [this.width - MARGIN - rowWidth(fromRight), MARGIN];
  }
}
