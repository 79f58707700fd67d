// Arabic, model-written.

import { addBuiltIn } from './registry.js';
import { bubbles } from './tables/ar/bubbles.js';
import { common } from './tables/ar/common.js';
import { klondike } from './tables/ar/klondike.js';
import { mines } from './tables/ar/mines.js';

addBuiltIn('ar', { ...common, ...mines, ...klondike, ...bubbles });
