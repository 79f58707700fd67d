import { GameError, quote } from './errors.js';
import { Game } from './game.js';
import { History } from './history.js';
import { readRecord } from './record-reader.js';
import type { Origin } from './record.js';
import type { GameTypes, Rules } from './rules.js';
import type { Search } from './search.js';
import { readSettings, withDefaults, type SettingTable } from './settings.js';

export function rulesOf<T extends GameTypes>(games: readonly Rules<T>[], name: string): Rules<T> {
  const rules = games.find((each) => each.name === name);
  if (!rules) throw new GameError('record', `The record is of another game, ${quote(name)}.`);
  return rules;
}

/** Checks a record's settings, and hands its origin to `begin`. What that throws is the record's fault. */
export function fromOrigin<
  T extends GameTypes,
  Recorded extends Pick<Origin, 'settings' | 'authored'>,
  Begun,
>(
  rules: Rules<T>,
  origin: Recorded,
  begin: (origin: Recorded & { settings: T['settings'] }) => Begun,
): Begun {
  try {
    // Former values, or else defaults, fill in any setting that is younger than the record.
    const table: SettingTable = origin.authored ? {} : rules.settings;
    const former = Object.entries(table).map(([name, setting]) => [name, setting.former]);
    const recorded = { ...Object.fromEntries(former), ...origin.settings };
    const settings = withDefaults(rules.settings, readSettings(rules.settings, recorded));
    return begin({ ...origin, settings });
  } catch (error) {
    if (!(error instanceof GameError)) throw error;
    throw new GameError('record', `The record's start is not valid: ${error.message}`);
  }
}

export function illegalMove(index: number, move: string): GameError {
  return new GameError('record', `Move ${index + 1}, ${quote(move)}, is not legal.`);
}

/**
 * Rebuilds a game from its record by playing every move again. It never deals. `place` says anew
 * where the deal came from, as when the author has added or moved levels.
 */
export function* restoreGame<T extends GameTypes>(
  games: readonly Rules<T>[],
  record: string,
  place: Partial<Origin> = {},
): Search<Game<T>> {
  const { game: name, origin: recorded, progress, moves, cursor } = readRecord(record);
  const rules = rulesOf(games, name);
  yield;

  const [origin, history] = fromOrigin(
    rules,
    { ...recorded, ...place },
    (checked) => [checked, History.from(rules, checked)] as const,
  );
  for (const [index, timed] of moves.entries()) {
    if (!history.add(timed)) throw illegalMove(index, timed.move);
    yield;
  }
  history.cursor = cursor;
  return new Game(rules, origin, history, progress);
}
