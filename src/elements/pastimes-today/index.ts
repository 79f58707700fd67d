import './define.js';
import { PastimesToday } from './element.js';

export { PastimesToday };

declare global {
  interface HTMLElementTagNameMap {
    'pastimes-today': PastimesToday;
  }
}
