import { define } from '../shared/guest-element.js';
import { PastimesToday } from './element.js';

define('pastimes-today', PastimesToday);
