import './define.js';
import { KlondikeDiagram } from './element.js';

export { KlondikeDiagram };

declare global {
  interface HTMLElementTagNameMap {
    'klondike-diagram': KlondikeDiagram;
  }
}
