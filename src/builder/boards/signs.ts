// The signs that not every font has a character for.

import { icon } from '../views/pieces.js';

export const SIGNS = {
  mine: icon(
    'M12 2v20M2 12h20M5 5l14 14M19 5 5 19M12 7a5 5 0 1 0 .01 0M12 9.5a2.5 2.5 0 1 0 .01 0',
  ),
  flag: icon('M6 22V3l13 5-13 5m3-7v4m3-2h3'),
  target: icon('M12 3a9 9 0 1 0 .01 0M12 8.5a3.5 3.5 0 1 0 .01 0'),
  move: icon('M12 6a6 6 0 1 0 .01 0M12 2v6m0 8v6M2 12h6m8 0h6'),
  turn: icon('M19.5 9A8 8 0 1 0 20 13M20 4v5h-5'),
};
