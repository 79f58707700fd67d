import { define } from '../shared/guest-element.js';
import { BubbleDiagram } from './element.js';

define('bubble-diagram', BubbleDiagram);
