// `pastimes`: all three games, their diagrams, the day's list, the calendar and the leaderboard, in five languages.

import './locales/it.js';
import './locales/ja.js';
import './locales/pt.js';
import './locales/sr.js';

export * from './elements/bubble-grid/index.js';
export * from './elements/klondike-table/index.js';
export * from './elements/mine-field/index.js';
export * from './elements/bubble-diagram/index.js';
export * from './elements/klondike-diagram/index.js';
export * from './elements/mine-diagram/index.js';
export * from './elements/pastimes-calendar/index.js';
export * from './elements/pastimes-scores/index.js';
export * from './elements/pastimes-today/index.js';
export { addLocale } from './locales/registry.js';
