// Italian, model-written.

import { addBuiltIn } from './registry.js';
import { bubbles } from './tables/it/bubbles.js';
import { common } from './tables/it/common.js';
import { klondike } from './tables/it/klondike.js';
import { mines } from './tables/it/mines.js';

addBuiltIn('it', { ...common, ...mines, ...klondike, ...bubbles });
