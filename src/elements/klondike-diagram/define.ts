import { define } from '../shared/guest-element.js';
import { KlondikeDiagram } from './element.js';

define('klondike-diagram', KlondikeDiagram);
