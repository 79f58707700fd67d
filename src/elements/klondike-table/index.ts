import { define } from '../../shell/define.js';
import { KlondikeTable } from './element.js';

export { KlondikeTable };
export type { KlondikeOptions, KlondikeSettings } from '../../engine/klondike/settings.js';
export type { KlondikeSnapshot } from '../../engine/klondike/table.js';
export type * from '../../shell/events.js';

define('klondike-table', KlondikeTable);

declare global {
  interface HTMLElementTagNameMap {
    'klondike-table': KlondikeTable;
  }
}
