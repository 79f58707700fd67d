import { define } from '../../shell/define.js';
import { KlondikeTable } from './element.js';

export { KlondikeTable };
export type * from '../../shell/public-types.js';

define('klondike-table', KlondikeTable);

declare global {
  interface HTMLElementTagNameMap {
    'klondike-table': KlondikeTable;
  }
}
