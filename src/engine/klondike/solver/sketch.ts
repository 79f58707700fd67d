import { hash } from '../../random.js';
import { DECK } from '../cards.js';
import { columnNames, foundationNames, redealsLeft, type Table } from '../table.js';
import {
  faceOf,
  FIRST_ACE,
  FIRST_KING,
  FLOOR,
  kindOf,
  parentOf,
  RANK,
  type Face,
} from './faces.js';
import { HOME, LOOSE, REDEAL, stepFace, stepSource, STOCK, UP, type Step } from './step.js';

/** More than there are cards in any stock, and so as good as no limit. */
const ENDLESS = 2 * DECK + 1;

// The facts that tell positions apart are numbered from these, and each has two random words.
const CARD_HOME = 0;
const STOCK_PLAYED = 64;
const WASTE_SIZE = 128;
const REDEALS = 191;
const BASE_PLAYED = 192;
// Those numbers are frozen, and leave room for only so many cards in the stock and in a column.
const SHORT_STOCK = REDEALS - WASTE_SIZE - 1;
const SHORT_COLUMN = 16;
// A position can have more than any deal. Its longer piles are numbered from these instead.
const LONG_STOCK_PLAYED = BASE_PLAYED + 9 * SHORT_COLUMN;
const LONG_WASTE_SIZE = LONG_STOCK_PLAYED + ENDLESS;
const LONG_BASE_PLAYED = LONG_WASTE_SIZE + ENDLESS;
const FACTS = LONG_BASE_PLAYED + ENDLESS;
const WORDS = Int32Array.from({ length: 2 * FACTS }, (_, index) => hash(`${index}`));

/**
 * As much of a position as the solver needs, changed in place.
 *
 * The lowest face-up card of a column is its *base*, and every other face-up card there is *loose*.
 * Where a loose card lies is left out, because it can move to any card of its parent's kind and
 * back. All that counts is the *room* on each kind: how many of its cards have nothing on them.
 */
export class Sketch {
  readonly decks: number;
  readonly draw: number;
  /** Each column from the floor up to its base, of which `heights` tells how much is left. */
  readonly columns: Face[][];
  readonly heights: number[];
  /** The waste from the bottom up, then the stock as it will be drawn. Read it with `stockFace`. */
  readonly #stock: number[];
  stockSize: number;
  wasteSize: number;
  redeals: number;

  /** Counts by face. */
  readonly home = new Int8Array(FLOOR + 2);
  readonly loose = new Int8Array(FLOOR + 1);
  /** Counts by kind. */
  readonly bases = new Int8Array(FLOOR + 1);
  readonly room = new Int8Array(FLOOR + 1);
  /** The cards that have yet to leave the stock, or the place that they were dealt to. */
  locked: number;
  /** The cards that have yet to reach a foundation. */
  away: number;

  /** The two halves of a 64-bit digest of the cards, kept up step by step. */
  readonly #digest = new Int32Array(2);
  /** By the size of the stock: how large the waste was before the card that left it. */
  readonly #earlierWaste = new Int8Array(ENDLESS);
  /** The first number of each kind of fact; for the bases, by column. */
  readonly #stockPlayed: number;
  readonly #wasteFact: number;
  readonly #basePlayed: number[];

  constructor(table: Table) {
    const { piles, settings } = table;
    this.decks = settings.decks;
    this.draw = settings.draw;
    const stock = [...piles.w.up, ...[...piles.stock.down].reverse()];
    // Each keeps its first place beside its face, since it matters which of two twins is played.
    this.#stock = stock.map((card, place) => faceOf(card) | (place << 6));
    this.locked = this.stockSize = stock.length;
    this.wasteSize = piles.w.up.length;
    this.redeals = Math.min(redealsLeft(table), ENDLESS) | 0;

    this.away = this.decks * DECK - table.home;
    this.home.fill(this.decks, 0, FIRST_ACE);
    for (const name of foundationNames(table)) {
      for (const card of piles[name].up) this.home[faceOf(card)]++;
    }
    this.columns = columnNames(table).map((name) => {
      const { down, up } = piles[name];
      const faces = [...down, ...up].map(faceOf);
      // A king on the floor has nowhere better to go, so it is loose like any other king there.
      const isSettled = !down.length && faces[0] >= FIRST_KING;
      const column = [FLOOR, ...faces.splice(0, isSettled ? 0 : down.length + +!!up.length)];
      for (const face of faces) this.#addLoose(face, 1);
      this.#addBase(column.at(-1)!, 1);
      this.locked += column.length - 1;
      return column;
    });
    this.heights = this.columns.map((column) => column.length - 1);

    const isShort = stock.length <= SHORT_STOCK;
    this.#stockPlayed = isShort ? STOCK_PLAYED : LONG_STOCK_PLAYED;
    this.#wasteFact = isShort ? WASTE_SIZE : LONG_WASTE_SIZE;
    let unused = LONG_BASE_PLAYED;
    this.#basePlayed = this.heights.map((height, column) => {
      if (height <= SHORT_COLUMN) return BASE_PLAYED + SHORT_COLUMN * column;
      unused += height;
      return unused - height;
    });
  }

  /** Whether the redeals outlast the stock, even at one for each card. */
  get isEndless(): boolean {
    return this.redeals >= this.stockSize;
  }

  /** Whether the waste brings no card within reach that a redeal would not. */
  get isAligned(): boolean {
    return this.wasteSize === this.stockSize || this.wasteSize % this.draw === 0;
  }

  stockFace(place: number): Face {
    return this.#stock[place] & 63;
  }

  /** Half 0 or half 1 of a digest that is the same for positions with the same choices ahead. */
  key(half: number): number {
    const cards = this.#digest[half];
    const waste = WORDS[2 * (this.#wasteFact + this.wasteSize) + half];
    if (this.isEndless) return this.isAligned ? cards : (cards + waste) | 0;
    return (cards + waste + Math.imul(this.redeals, WORDS[2 * REDEALS + half])) | 0;
  }

  /** Whether a foundation would take the card. */
  isNext(face: Face): boolean {
    return this.home[face] < this.home[face - RANK];
  }

  /**
   * Whether no card will ever have to be built on this one: its children can go up as soon as they
   * are free, and so can theirs.
   */
  isSafe(face: Face): boolean {
    const { home, decks } = this;
    return (
      home[(face - 2 * RANK) ^ 1] === decks &&
      home[(face - 2 * RANK) ^ 3] === decks &&
      home[(face - 3 * RANK) ^ 2] === decks &&
      home[face - RANK] === decks
    );
  }

  /** Makes a step when `sign` is 1, and takes it back when it is -1. */
  shift(step: Step, sign: number): void {
    const face = stepFace(step);
    const source = stepSource(step);
    if (step & UP) this.#addHome(face, sign);
    else this.#addLoose(face, sign);

    if (source === LOOSE) this.#addLoose(face, -sign);
    else if (source === HOME) this.#addHome(face, -sign);
    else {
      this.locked -= sign;
      if (source < STOCK) this.#shiftBase(face, source, sign);
      else this.#shiftStock(source - STOCK, sign);
      if (step & REDEAL) this.redeals -= sign;
    }
  }

  #shiftBase(face: Face, column: number, sign: number): void {
    const below = sign > 0 ? --this.heights[column] : this.heights[column]++;
    this.#addBase(face, -sign);
    this.#addBase(this.columns[column][below], sign);
    this.#note(this.#basePlayed[column] + below, sign);
  }

  /** A played card waits just past the end of the stock, in case it comes back. */
  #shiftStock(place: number, sign: number): void {
    const stock = this.#stock;
    const end = sign > 0 ? --this.stockSize : this.stockSize++;
    const from = sign > 0 ? place : end;
    const to = place + end - from;
    const card = stock[from];
    for (let i = from; i !== to; i += sign) stock[i] = stock[i + sign];
    stock[to] = card;
    if (sign > 0) this.#earlierWaste[end] = this.wasteSize;
    this.wasteSize = sign > 0 ? place : this.#earlierWaste[end];
    this.#note(this.#stockPlayed + (card >> 6), sign);
  }

  #addHome(face: Face, count: number): void {
    this.home[face] += count;
    this.away -= count;
    this.#note(CARD_HOME + face, count);
  }

  #addLoose(face: Face, count: number): void {
    this.loose[face] += count;
    this.room[kindOf(face)] += count;
    this.room[parentOf(face)] -= count;
  }

  #addBase(face: Face, count: number): void {
    this.bases[kindOf(face)] += count;
    this.room[kindOf(face)] += count;
  }

  #note(fact: number, count: number): void {
    this.#digest[0] += Math.imul(count, WORDS[2 * fact]);
    this.#digest[1] += Math.imul(count, WORDS[2 * fact + 1]);
  }
}
