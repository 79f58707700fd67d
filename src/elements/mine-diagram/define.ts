import { define } from '../define.js';
import { MineDiagram } from './element.js';

define('mine-diagram', MineDiagram);
