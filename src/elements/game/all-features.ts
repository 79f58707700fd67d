// The elements reach each feature by `import()`, so that the loader can fetch it on first need.
// Importing them here as well keeps them in one file with the rest, under any bundler.

import '../../engine/day-plan.js';
import '../../engine/pack-reader.js';
import '../../features/analytics/analytics.js';
import '../../features/brand/brand.js';
import '../../features/daily/calendar.js';
import '../../features/daily/daily.js';
import '../../features/highlights/highlights.js';
import '../../features/hints/odds.js';
import '../../features/replay/controls.js';
import '../../features/result-card/card.js';
import '../../features/review/review.js';
import '../../features/review/solution.js';
import '../../features/saves/convert.js';
import '../../features/saves/menu-section.js';
import '../../features/saves/persistence.js';
import '../../features/saves/transfer.js';
import '../../features/scores/scores.js';
import '../../features/share/challenge.js';
import '../../features/sound/sound.js';
import '../../session/level-file.js';
import '../../session/records.js';
import '../menu/menu.js';
