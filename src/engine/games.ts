export { bubbles } from './bubbles/index.js';
export { klondike } from './klondike/index.js';
export { mines } from './mines/index.js';
