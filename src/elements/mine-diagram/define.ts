import { define } from '../shared/registry.js';
import { MineDiagram } from './element.js';

define('mine-diagram', MineDiagram);
