import { defineGameTag } from '../shared/registry.js';
import { KlondikeTable } from './element.js';

defineGameTag('klondike-table', KlondikeTable);
