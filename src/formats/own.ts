// Our own formats, as they reach an import box: with nothing to say which game they are of.

import { gameOfLayouts } from '../engine/any-layouts.js';
import { GameError } from '../engine/errors.js';
import { MAX_TEXT } from '../engine/limits.js';
import { readPack } from '../engine/pack-reader.js';
import { restoreGame } from '../engine/restore.js';
import { runSliced } from '../engine/search.js';
import { unwrap } from '../engine/text.js';
import { FORMATS } from './games.js';
import type { Reader } from './reader.js';

const TELLING_LENGTH = 2000;

export const readOwnRecord: Reader = async (text, signal) => {
  const replay = unwrap(text).replace(/\s/g, '');
  if (!/^[1-9]\d{0,2}v[a-z\d]{8}[a-z\d]*(\.\.\.|…)?$/i.test(replay)) return null;
  const { result } = await runSliced(
    restoreGame(
      FORMATS.map(({ rules }) => rules),
      replay,
    ),
    signal,
  );
  return { game: result.game, attributes: { replay } };
};

/** The text stays as it is written, with its titles and any faulty levels among the good. */
export const readOwnLayouts: Reader = async (layout, signal) => {
  if (layout.length > MAX_TEXT) throw new GameError('limit', 'Layout text can be 1 MB at most.');
  const playing = await runSliced(gameOfLayouts(layout), signal);
  const start = layout.slice(0, TELLING_LENGTH);
  const rules = playing ?? FORMATS.find(({ resemblance }) => resemblance.test(start))?.rules;
  if (!rules) return null;
  if (!playing) await runSliced(readPack(rules, {}, layout), signal);
  return { game: rules.name, attributes: { layout } };
};
