import './define.js';
import { PastimesScores } from './element.js';

export { PastimesScores };

declare global {
  interface HTMLElementTagNameMap {
    'pastimes-scores': PastimesScores;
  }
}
