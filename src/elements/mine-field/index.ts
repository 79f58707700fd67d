import '../game/all-features.js';
// With these imported outright, a bundler keeps the descriptor's `import()`s in the one file.
import '../../engine/mines/graded.js';
import '../../views/mines/confetti.js';
import './aids.js';
import './hints.js';
import './marks.js';
import './menu.js';
import './odds.js';
import './review.js';
import './sounds.js';
import './define.js';
import { MineField } from './element.js';

export { MineField };
export type * from '../game/public-types.js';

export interface MineExplodeDetail {
  game: string;
  row: number;
  column: number;
}

declare global {
  interface HTMLElementTagNameMap {
    'mine-field': MineField;
  }
  interface GlobalEventHandlersEventMap {
    'mine-explode': CustomEvent<MineExplodeDetail>;
  }
}
