// Serbian (Latin script), model-written.

import { addLocale } from './registry.js';
import { bubbles } from './tables/sr/bubbles.js';
import { common } from './tables/sr/common.js';
import { klondike } from './tables/sr/klondike.js';
import { mines } from './tables/sr/mines.js';

addLocale('sr', { ...common, ...mines, ...klondike, ...bubbles });
