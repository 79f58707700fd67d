import { define } from '../define.js';
import { KlondikeDiagram } from './element.js';

define('klondike-diagram', KlondikeDiagram);
