// Reads from a line of play what its first move is for.

import type { Card } from './cards.js';
import type { Transfer } from './moves.js';
import { play } from './play.js';
import type { Turn } from './solver/spell-out.js';
import { columnNames, isColumn, isEmpty, isFoundation, type Table } from './table.js';

export type Purpose =
  /** A draw leads to the card, a move uncovers it, or it can then be put on the moved cards. */
  | { readonly kind: 'reaches' | 'frees' | 'makesPlace' | 'letsUp'; readonly card: Card }
  /** `prepares` makes a place for a card that is face down in a column, and so cannot be named. */
  | { readonly kind: 'turnsUp' | 'freesColumn' | 'prepares' | 'buildsUp' | 'thinsStock' }
  /** The move speaks for itself, as turning a card up does. */
  | { readonly kind: 'plain' };

interface Carry extends Transfer {
  /** The deepest of the cards that move. */
  readonly card: Card;
  /** The card that they are put on. */
  readonly base: Card | undefined;
  /** Whether there has been a draw since the start of the line. */
  readonly isAfterDraw: boolean;
}

function carriesOf(line: readonly Turn[]): Carry[] {
  let isAfterDraw = false;
  return line.flatMap(([{ piles }, move]) => {
    isAfterDraw ||= move.kind === 'draw';
    if (move.kind !== 'transfer') return [];
    const card = piles[move.from].up.at(-move.count)!;
    return { ...move, card, base: piles[move.to].up.at(-1), isAfterDraw };
  });
}

const isHidden = (table: Table, card: Card): boolean =>
  columnNames(table).some((name) => table.piles[name].down.includes(card));

/** What a move does for the first of the later moves that needs it. */
function preparation(table: Table, move: Carry, later: readonly Carry[]): Purpose | undefined {
  const { piles } = play(table, move)!.position;
  const uncovered = piles[move.from].up.at(-1);
  let top = piles[move.to].up.at(-1);
  for (const { card, base, to, isAfterDraw } of later) {
    // A draw covers the waste again, and a card that leaves for a foundation can no longer be built on.
    if (card === uncovered && !(move.from === 'w' && isAfterDraw)) return { kind: 'frees', card };
    if (card === top && isFoundation(to)) top = undefined;
    if (base === undefined) {
      if (to === move.from && isColumn(to) && isEmpty(piles[to])) return { kind: 'freesColumn' };
    } else if (isFoundation(to)) {
      const isOpen = columnNames(table).some((name) => piles[name].up.at(-1) === card);
      if (base === top && isFoundation(move.to) && isOpen) return { kind: 'letsUp', card };
    } else if (base === top ? isColumn(move.to) : base === uncovered && isColumn(move.from)) {
      return isHidden(table, card) ? { kind: 'prepares' } : { kind: 'makesPlace', card };
    }
  }
  return undefined;
}

export function purposeOf(line: readonly Turn[]): Purpose {
  const [[table, { kind }]] = line;
  const carries = carriesOf(line);
  const drawn = kind === 'draw' && carries.find(({ from }) => from === 'w');
  if (drawn) return { kind: 'reaches', card: drawn.card };
  if (kind !== 'transfer') return { kind: 'plain' };
  const [move, ...later] = carries;
  const { down, up } = table.piles[move.from];
  if (down.length && up.length === move.count) return { kind: 'turnsUp' };
  // Sooner or later every card is needed, so a card that goes up is judged by the next few moves.
  if (isFoundation(move.to))
    return preparation(table, move, later.slice(0, 3)) ?? { kind: 'buildsUp' };
  return preparation(table, move, later) ?? { kind: move.from === 'w' ? 'thinsStock' : 'plain' };
}
