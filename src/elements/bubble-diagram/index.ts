import './define.js';
import { BubbleDiagram } from './element.js';

export { BubbleDiagram };

declare global {
  interface HTMLElementTagNameMap {
    'bubble-diagram': BubbleDiagram;
  }
}
