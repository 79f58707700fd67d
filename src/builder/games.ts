// The builder's list of games.

import type { GameTag } from 'pastimes/formats';
import type { About } from './games/about.js';
import { about as bubbles } from './games/bubbles/about.js';
import { about as klondike } from './games/klondike/about.js';
import { about as mines } from './games/mines/about.js';

export type { Values } from './games/about.js';
export type { GameTag };

export const GAMES: Readonly<Record<GameTag, About>> = {
  'mine-field': mines,
  'klondike-table': klondike,
  'bubble-grid': bubbles,
};

export const GAME_TAGS = Object.keys(GAMES) as GameTag[];
