import { define } from '../define.js';
import { KlondikeTable } from './element.js';

define('klondike-table', KlondikeTable);
