import { define } from '../shared/guest-element.js';
import { MineField } from './element.js';

define('mine-field', MineField);
