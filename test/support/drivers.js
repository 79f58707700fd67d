import * as bubbles from '../elements/bubble-grid/driver.js';
import * as klondike from '../elements/klondike-table/driver.js';
import * as mines from '../elements/mine-field/driver.js';

/** For each tag, functions to run in a page: `gestureFor` a move, and the view's `disagreement`. */
export const DRIVERS = { 'mine-field': mines, 'klondike-table': klondike, 'bubble-grid': bubbles };
