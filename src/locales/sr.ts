// Serbian (Latin script), model-written.

import { addBuiltIn } from './registry.js';
import { bubbles } from './tables/sr/bubbles.js';
import { common } from './tables/sr/common.js';
import { klondike } from './tables/sr/klondike.js';
import { mines } from './tables/sr/mines.js';

addBuiltIn('sr', { ...common, ...mines, ...klondike, ...bubbles });
