import { define } from '../shared/registry.js';
import { KlondikeDiagram } from './element.js';

define('klondike-diagram', KlondikeDiagram);
