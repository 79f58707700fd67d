// Spanish, model-written.

import { addBuiltIn } from './registry.js';
import { bubbles } from './tables/es/bubbles.js';
import { common } from './tables/es/common.js';
import { klondike } from './tables/es/klondike.js';
import { mines } from './tables/es/mines.js';

addBuiltIn('es', { ...common, ...mines, ...klondike, ...bubbles });
