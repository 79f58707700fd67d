// Our own formats, as they reach an import box: with nothing to say which game they are of.

import { GameError } from '../engine/errors.js';
import { readPack } from '../engine/pack-reader.js';
import { restoreGame } from '../engine/restore.js';
import { runSliced } from '../engine/search.js';
import { unwrap } from '../engine/text.js';
import { RULES, type GameTag, type Reader } from './reader.js';

export const readOwnRecord: Reader = async (text, signal) => {
  const replay = unwrap(text).replace(/\s/g, '');
  if (!/^[1-9]\d{0,2}v[a-z\d]{8}/i.test(replay)) return null;
  const { result } = await runSliced(restoreGame(Object.values(RULES), replay), signal);
  return { game: result.game as GameTag, attributes: { replay } };
};

export const readOwnLayouts: Reader = async (layout, signal) => {
  for (const game of Object.keys(RULES) as GameTag[]) {
    try {
      await runSliced(readPack(RULES[game], {}, layout), signal);
      return { game, attributes: { layout } };
    } catch (error) {
      if (!(error instanceof GameError)) throw error;
    }
  }
  return null;
};
