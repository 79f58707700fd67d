import { mines } from '../../engine/mines/index.js';
import type { GameFormats } from '../reader.js';
import { isAvf, readAvf } from './avf.js';
import { readBoardLink } from './board-link.js';
import { isMbf, readMbf } from './mbf.js';
import { readPosition } from './position.js';
import { readRawVf } from './rawvf.js';
import { readTathamId } from './tatham.js';

export const formats: GameFormats<'mine-field'> = {
  tag: 'mine-field',
  rules: mines,
  names: [
    'board links',
    "Tatham's Mines IDs",
    'Minesweeper positions',
    'MBF boards',
    'AVF and RAWVF replays',
  ],
  readers: [readRawVf, readBoardLink, readTathamId],
  likelyReaders: [readPosition],
  // An MBF file can pass for the start of an AVF file, but not the other way round.
  readBytes: (bytes, signal) =>
    isMbf(bytes) ? readMbf(bytes) : isAvf(bytes) ? readAvf(bytes, signal) : null,
  resemblance: /^(?=.*[./,;\t])(?=.*[x*])[x*.oft\d /|,;\t"]{3,}$/im,
};
