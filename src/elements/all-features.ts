// The elements reach each feature by `import()`, so that the loader can fetch it on first need.
// Importing them here as well keeps them in one file with the rest, under any bundler.

import '../engine/pack-reader.js';
import '../features/aid.js';
import '../features/level-file.js';
import '../features/records.js';
import './author-marks.js';
import './daily/daily.js';
import './menu/menu.js';
import './persistence.js';
import './replay/controls.js';
import './sound.js';
