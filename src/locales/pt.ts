// Portuguese (Brazilian usage), model-written.

import { addBuiltIn } from './registry.js';
import { bubbles } from './tables/pt/bubbles.js';
import { common } from './tables/pt/common.js';
import { klondike } from './tables/pt/klondike.js';
import { mines } from './tables/pt/mines.js';

addBuiltIn('pt', { ...common, ...mines, ...klondike, ...bubbles });
