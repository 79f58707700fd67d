import { define } from '../define.js';
import { BubbleGrid } from './element.js';

define('bubble-grid', BubbleGrid);
