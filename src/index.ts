// `pastimes`: all three games, in every language.

import './locales/it.js';
import './locales/ja.js';
import './locales/pt.js';
import './locales/sr.js';

export * from './elements/bubble-grid/index.js';
export * from './elements/klondike-table/index.js';
export * from './elements/mine-field/index.js';
