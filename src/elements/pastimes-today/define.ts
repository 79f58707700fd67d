import { define } from '../shared/registry.js';
import { PastimesToday } from './element.js';

define('pastimes-today', PastimesToday);
