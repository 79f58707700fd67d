import { defineGameTag } from '../shared/registry.js';
import { BubbleGrid } from './element.js';

defineGameTag('bubble-grid', BubbleGrid);
