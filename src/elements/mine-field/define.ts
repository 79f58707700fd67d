import { define } from '../define.js';
import { MineField } from './element.js';

define('mine-field', MineField);
