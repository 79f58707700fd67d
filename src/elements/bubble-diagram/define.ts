import { define } from '../shared/registry.js';
import { BubbleDiagram } from './element.js';

define('bubble-diagram', BubbleDiagram);
