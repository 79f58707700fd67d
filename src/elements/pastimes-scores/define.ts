import { define } from '../shared/guest-element.js';
import { PastimesScores } from './element.js';

define('pastimes-scores', PastimesScores);
