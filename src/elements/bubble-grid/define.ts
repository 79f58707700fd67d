import { define } from '../shared/guest-element.js';
import { BubbleGrid } from './element.js';

define('bubble-grid', BubbleGrid);
