// The lazily loaded modules are imported here too, so that a bundler keeps them in the one file.
import '../../engine/bubbles/arcade/rulebook.js';
import '../game/all-features.js';
import './hints.js';
import './map.js';
import './marks.js';
import './menu.js';
import './review.js';
import './sounds.js';

import './define.js';
import { BubbleGrid } from './element.js';
import type { BubblePlaceDetail, BubblePopDetail } from './events.js';

export { BubbleGrid, type BubblePlaceDetail, type BubblePopDetail };
export type * from '../game/public-types.js';

declare global {
  interface HTMLElementTagNameMap {
    'bubble-grid': BubbleGrid;
  }
  interface GlobalEventHandlersEventMap {
    'bubble-place': CustomEvent<BubblePlaceDetail>;
    'bubble-pop': CustomEvent<BubblePopDetail>;
  }
}
