// Our own formats, as they reach an import box: with nothing to say which game they are of.

import { gameOfLayouts } from '../engine/any-layouts.js';
import { GameError } from '../engine/errors.js';
import { MAX_TEXT } from '../engine/limits.js';
import { readPack } from '../engine/pack-reader.js';
import { restoreGame } from '../engine/restore.js';
import { runSliced } from '../engine/search.js';
import { unwrap } from '../engine/text.js';
import { RULES, type GameTag, type Reader } from './reader.js';

/**
 * Whose error to report for a text that no game can play: that of the game it has a row of. A row
 * may come from a spreadsheet, with commas, semicolons or tabs between its cells.
 */
const RESEMBLANCES: [GameTag, RegExp][] = [
  ['klondike-table', /(\b(10|[2-9atjqk])[cdhs♠-♧][ ,;\t)]+){3}|\b(t1|stock|foundations):/i],
  ['mine-field', /^(?=.*[./,;\t])(?=.*[x*])[x*.oft\d /|,;\t"]{3,}$/im],
  ['bubble-grid', /^(?=.*[0-7])[\d=@?./|,;\t" -]{3,}$/m],
];
const TELLING_LENGTH = 2000;

export const readOwnRecord: Reader = async (text, signal) => {
  const replay = unwrap(text).replace(/\s/g, '');
  if (!/^[1-9]\d{0,2}v[a-z\d]{8}[a-z\d]*(\.\.\.|…)?$/i.test(replay)) return null;
  const { result } = await runSliced(restoreGame(Object.values(RULES), replay), signal);
  return { game: result.game as GameTag, attributes: { replay } };
};

/** The text stays as it is written, with its titles and any faulty levels among the good. */
export const readOwnLayouts: Reader = async (layout, signal) => {
  if (layout.length > MAX_TEXT) throw new GameError('limit', 'Layout text can be 1 MB at most.');
  const playing = (await runSliced(gameOfLayouts(layout), signal))?.name as GameTag | undefined;
  const start = layout.slice(0, TELLING_LENGTH);
  const game = playing ?? RESEMBLANCES.find(([, sign]) => sign.test(start))?.[0];
  if (!game) return null;
  if (!playing) await runSliced(readPack(RULES[game], {}, layout), signal);
  return { game, attributes: { layout } };
};
