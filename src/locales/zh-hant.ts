// Traditional Chinese with Taiwan's terms, converted from the model-written Simplified Chinese.

import { addBuiltIn } from './registry.js';
import { bubbles } from './tables/zh-hant/bubbles.js';
import { common } from './tables/zh-hant/common.js';
import { klondike } from './tables/zh-hant/klondike.js';
import { mines } from './tables/zh-hant/mines.js';

addBuiltIn('zh-hant', { ...common, ...mines, ...klondike, ...bubbles });
