import { define } from '../shared/guest-element.js';
import { KlondikeTable } from './element.js';

define('klondike-table', KlondikeTable);
