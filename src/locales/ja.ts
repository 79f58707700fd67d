// Japanese, model-written.

import { addBuiltIn } from './registry.js';
import { bubbles } from './tables/ja/bubbles.js';
import { common } from './tables/ja/common.js';
import { klondike } from './tables/ja/klondike.js';
import { mines } from './tables/ja/mines.js';

addBuiltIn('ja', { ...common, ...mines, ...klondike, ...bubbles });
