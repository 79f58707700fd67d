import type { PileName } from './table.js';

/** Cards carried from one pile to another, with all that a view needs to show it. */
export interface Transfer {
  readonly kind: 'transfer';
  readonly from: PileName;
  readonly to: PileName;
  /** How many cards go, counted from the top of the pile. */
  readonly count: number;
}

/** A move that turns cards over. `draw` also turns the waste over once the stock is empty. */
export type Turning =
  { readonly kind: 'draw' } | { readonly kind: 'flip'; readonly pile: PileName };

/** A move as the engine offers it. */
export type LegalMove = Turning | Transfer;

/** A move as it is written: the cards follow from the piles, and `f` is any foundation. */
export type Move =
  LegalMove | { readonly kind: 'transfer'; readonly from: PileName; readonly to: PileName | 'f' };

export const DRAW: Turning = { kind: 'draw' };

export function readMove(text: string): Move | null {
  if (text === 'draw') return DRAW;
  const [, column] = /^flip ?t?([1-9]\d?)$/.exec(text) ?? [];
  if (column) return { kind: 'flip', pile: `t${+column}` };
  const [, from, to] = /^(w|[tf][1-9]\d?)(?: ?-+>? ?| to | )([tf][1-9]\d?|f|w)$/.exec(text) ?? [];
  return from ? { kind: 'transfer', from: from as PileName, to: to as PileName } : null;
}

export function writeMove(move: Move): string {
  if (move.kind === 'transfer') return `${move.from}-${move.to}`;
  return move.kind === 'flip' ? `flip ${move.pile}` : 'draw';
}
