export type BubbleMove =
  /** `angle` is in whole tenths of a degree, right of straight up. */
  | { readonly kind: 'shoot'; readonly angle: number }
  | { readonly kind: 'swap' }
  /** `row` and `column` count from 1. */
  | { readonly kind: 'place'; readonly row: number; readonly column: number };

export function readMove(text: string): BubbleMove | null {
  if (text === 'swap') return { kind: 'swap' };
  const place = /^place (\d+)(?: ?, ?| )(\d+)$/.exec(text);
  if (place) return { kind: 'place', row: +place[1], column: +place[2] };
  const shoot = /^shoot ([+-]?)(\d+(?:[.,]\d*)?|\.\d+) ?\u00b0?$/.exec(text);
  if (!shoot) return null;
  const tenths = Math.round(+shoot[2].replace(',', '.') * 10);
  return { kind: 'shoot', angle: shoot[1] === '-' ? -tenths : tenths };
}

export function writeMove(move: BubbleMove): string {
  if (move.kind === 'shoot') return `shoot ${move.angle / 10}`;
  return move.kind === 'place' ? `place ${move.row},${move.column}` : 'swap';
}
