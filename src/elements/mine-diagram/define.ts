import { define } from '../shared/guest-element.js';
import { MineDiagram } from './element.js';

define('mine-diagram', MineDiagram);
