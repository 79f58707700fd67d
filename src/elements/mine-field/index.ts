import { define } from '../../shell/define.js';
import { MineField } from './element.js';

export { MineField };
export type * from '../../shell/public-types.js';

export interface MineExplodeDetail {
  game: string;
  row: number;
  column: number;
}

define('mine-field', MineField);

declare global {
  interface HTMLElementTagNameMap {
    'mine-field': MineField;
  }
  interface GlobalEventHandlersEventMap {
    'mine-explode': CustomEvent<MineExplodeDetail>;
  }
}
