import { define } from '../../shell/define.js';
import { BubbleGrid } from './element.js';
import type { BubblePlaceDetail, BubblePopDetail } from './events.js';

export { BubbleGrid, type BubblePlaceDetail, type BubblePopDetail };
export type * from '../../shell/public-types.js';

define('bubble-grid', BubbleGrid);

declare global {
  interface HTMLElementTagNameMap {
    'bubble-grid': BubbleGrid;
  }
  interface GlobalEventHandlersEventMap {
    'bubble-place': CustomEvent<BubblePlaceDetail>;
    'bubble-pop': CustomEvent<BubblePopDetail>;
  }
}
