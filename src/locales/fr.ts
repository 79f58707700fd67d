// French, model-written.

import { addBuiltIn } from './registry.js';
import { bubbles } from './tables/fr/bubbles.js';
import { common } from './tables/fr/common.js';
import { klondike } from './tables/fr/klondike.js';
import { mines } from './tables/fr/mines.js';

addBuiltIn('fr', { ...common, ...mines, ...klondike, ...bubbles });
