import { define } from '../define.js';
import { BubbleDiagram } from './element.js';

define('bubble-diagram', BubbleDiagram);
