import type { Result } from 'pastimes';
import { GAMES, type GameTag } from '../games.js';
import { labelsIn, ringsIn, type Marks } from './marks.js';

export type GameElement = HTMLElementTagNameMap[GameTag];

/** A game shows its author's marks on the level that it starts on, until the first move. */
export function marksOn(game: GameElement, level: number): Marks {
  const isShown = game.status === 'ready' && level === Number(game.getAttribute('level') ?? 1);
  const shown = (name: string): string => (isShown && game.getAttribute(name)) || '';
  return { highlight: shown('highlight'), labels: shown('labels') };
}

/** What a player sees of a game, as a diagram's layout. */
export function positionOf(
  game: GameElement,
  settings: Result['settings'],
  marks: Marks,
): string | null {
  const marked = [...ringsIn(marks), ...labelsIn(marks).keys()];
  return game.state && GAMES[game.localName as GameTag].positionOf(game as never, marked, settings);
}
