import type { BubbleGrid, KlondikeTable, MineField } from 'pastimes';
import { labelsIn, ringsIn, type Marks } from './marks.js';
import { GAP, UNNAMED, writeTable, type Pile } from './cards.js';

export type GameElement = MineField | KlondikeTable | BubbleGrid;

const unnamed = (count: number): string[] => Array<string>(count).fill(UNNAMED);
const faceUp = (cards: readonly string[]): Pile => ({ cards, down: 0 });

/** A game shows its author's marks on the level that it starts on, until the first move. */
export function marksOn(game: GameElement, level: number): Marks {
  const isShown = game.status === 'ready' && level === Number(game.getAttribute('level') ?? 1);
  const shown = (name: string): string => (isShown && game.getAttribute(name)) || '';
  return { highlight: shown('highlight'), labels: shown('labels') };
}

/** What a player sees of a game, as a diagram's layout. Empty rows of bubbles stay if they are marked. */
export function positionOf({ state }: GameElement, marks: Marks): string | null {
  if (!state) return null;
  if ('view' in state) return state.view.join('/');
  if ('rows' in state) {
    const last = state.rows.findLastIndex((row) => /[^.]/.test(row));
    const marked = [...ringsIn(marks), ...labelsIn(marks).keys()].map(
      (cell) => parseInt(cell) || 0,
    );
    return state.rows.slice(0, Math.max(last + 2, 2, ...marked)).join('/');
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
