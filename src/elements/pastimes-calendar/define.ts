import { define } from '../shared/registry.js';
import { PastimesCalendar } from './element.js';

define('pastimes-calendar', PastimesCalendar);
