// German, model-written.

import { addBuiltIn } from './registry.js';
import { bubbles } from './tables/de/bubbles.js';
import { common } from './tables/de/common.js';
import { klondike } from './tables/de/klondike.js';
import { mines } from './tables/de/mines.js';

addBuiltIn('de', { ...common, ...mines, ...klondike, ...bubbles });
