// Simplified Chinese, model-written.

import { addBuiltIn } from './registry.js';
import { bubbles } from './tables/zh/bubbles.js';
import { common } from './tables/zh/common.js';
import { klondike } from './tables/zh/klondike.js';
import { mines } from './tables/zh/mines.js';

addBuiltIn('zh', { ...common, ...mines, ...klondike, ...bubbles });
