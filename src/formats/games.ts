// The list of games for `pastimes/formats`. A game whose text is easier to mistake comes later.

import { formats as klondike } from './klondike/index.js';
import { formats as mines } from './mines/index.js';
import { formats as bubbles } from './bubbles/index.js';

export const FORMATS = [klondike, mines, bubbles];

export type GameTag = (typeof FORMATS)[number]['tag'];
