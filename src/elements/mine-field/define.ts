import { defineGameTag } from '../shared/registry.js';
import { MineField } from './element.js';

defineGameTag('mine-field', MineField);
