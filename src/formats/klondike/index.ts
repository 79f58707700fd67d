import { klondike } from '../../engine/klondike/index.js';
import type { GameFormats } from '../reader.js';
import { readCodedDeal } from './deal-code.js';
import { readPySol } from './pysol.js';
import { readShootMe } from './shootme.js';

export const formats: GameFormats<'klondike-table'> = {
  tag: 'klondike-table',
  rules: klondike,
  names: ['PySol and ShootMe deals', 'deal codes'],
  readers: [readPySol, readShootMe],
  codeReaders: [readCodedDeal],
  resemblance: /(\b(10|[2-9atjqk])[cdhs♠-♧][ ,;\t)]+){3}|\b(t1|stock|foundations):/i,
};
