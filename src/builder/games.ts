import { bubbles, createGame, klondike, mines, type Game } from 'pastimes/engine';
import type { GameTag } from 'pastimes/formats';

export type { GameTag };
/** Attribute names and their values. */
export type Values = Readonly<Record<string, string>>;

interface About {
  readonly title: string;
  readonly diagram: string;
  /** The height in pixels of an iframe that holds the game. */
  readonly frameHeight: number;
  deal(attributes: Values, options?: { signal?: AbortSignal }): Promise<Game>;
}

export const GAMES: Readonly<Record<GameTag, About>> = {
  'mine-field': {
    title: 'Minesweeper',
    diagram: 'mine-diagram',
    frameHeight: 560,
    deal: (...given) => createGame(mines, ...given),
  },
  'klondike-table': {
    title: 'Klondike',
    diagram: 'klondike-diagram',
    frameHeight: 640,
    deal: (...given) => createGame(klondike, ...given),
  },
  'bubble-grid': {
    title: 'Bubbles',
    diagram: 'bubble-diagram',
    frameHeight: 720,
    deal: (...given) => createGame(bubbles, ...given),
  },
};

export const GAME_TAGS = Object.keys(GAMES) as GameTag[];
