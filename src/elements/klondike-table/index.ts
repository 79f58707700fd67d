import '../game/all-features.js';
// The descriptor loads these on need. Importing them here lets a bundler keep to one file.
import '../../engine/klondike/dealer.js';
import '../../views/klondike/animations.js';
import './hints.js';
import './marks.js';
import './menu.js';
import './review.js';
import './sounds.js';
import './define.js';
import { KlondikeTable } from './element.js';

export { KlondikeTable };
export type * from '../game/public-types.js';

declare global {
  interface HTMLElementTagNameMap {
    'klondike-table': KlondikeTable;
  }
}
