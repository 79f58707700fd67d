import './define.js';
import { MineDiagram } from './element.js';

export { MineDiagram };

declare global {
  interface HTMLElementTagNameMap {
    'mine-diagram': MineDiagram;
  }
}
