import { GameError, quote } from './errors.js';
import { Game } from './game.js';
import { readRecord } from './record.js';
import type { GameTypes, Rules } from './rules.js';
import type { Search } from './search.js';
import { readSettings, withDefaults } from './settings.js';

/** Rebuilds a game from its record by playing every move again. It never deals. */
export function* restoreGame<T extends GameTypes>(
  games: readonly Rules<T>[],
  record: string,
): Search<Game<T>> {
  const { game: name, origin, progress, moves, cursor } = readRecord(record);
  const rules = games.find((each) => each.name === name);
  if (!rules) throw new GameError('record', `The record is of another game, ${quote(name)}.`);
  yield;

  let game: Game<T>;
  try {
    // Defaults fill in any setting that is younger than the record.
    const settings = withDefaults(rules.settings, readSettings(rules.settings, origin.settings));
    game = new Game(rules, { ...origin, settings });
  } catch (error) {
    if (!(error instanceof GameError)) throw error;
    throw new GameError('record', `The record's start is not valid: ${error.message}`);
  }
  for (const [index, timed] of moves.entries()) {
    if (!game.history.add(timed)) {
      throw new GameError('record', `Move ${index + 1}, ${quote(timed.move)}, is not legal.`);
    }
    yield;
  }
  game.history.cursor = cursor;
  game.progress = progress;
  return game;
}
