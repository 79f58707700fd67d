import './define.js';
import { PastimesCalendar } from './element.js';

export { PastimesCalendar };

declare global {
  interface HTMLElementTagNameMap {
    'pastimes-calendar': PastimesCalendar;
  }
}
