import { define } from '../shared/registry.js';
import { PastimesScores } from './element.js';

define('pastimes-scores', PastimesScores);
