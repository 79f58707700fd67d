import type { BubbleGrid, KlondikeTable, MineField } from 'pastimes';
import { GAP, UNNAMED, writeTable, type Pile } from './cards.js';

export type GameElement = MineField | KlondikeTable | BubbleGrid;

const unnamed = (count: number): string[] => Array<string>(count).fill(UNNAMED);
const faceUp = (cards: readonly string[]): Pile => ({ cards, down: 0 });

/** What a player sees of a game, as a diagram's layout. */
export function positionOf({ state }: GameElement): string | null {
  if (!state) return null;
  if ('view' in state) return state.view.join('/');
  if ('rows' in state) {
    const last = state.rows.findLastIndex((row) => /[^.]/.test(row));
    return state.rows.slice(0, Math.max(last + 2, 2)).join('/');
  }
  const columns = state.columns.map(({ down, up }, place) => [
    `t${place + 1}`,
    { cards: [...unnamed(down), ...up], down },
  ]);
  return writeTable({
    ...Object.fromEntries(columns),
    stock: faceUp(unnamed(state.stock)),
    waste: faceUp(state.waste),
    foundations: faceUp(state.foundations.map((cards) => cards.at(-1) ?? GAP)),
  });
}
