import { bubbles } from './bubbles/index.js';
import { checkNames, dealOrigin } from './deal.js';
import { GameError } from './errors.js';
import type { Game } from './game.js';
import type { Result } from './result.js';
import { klondike } from './klondike/index.js';
import { mines } from './mines/index.js';
import type { Origin } from './record.js';
import { restoreGame } from './restore.js';
import type { Rules } from './rules.js';
import { runSliced } from './search.js';
import type { Attributes } from './settings.js';
import { plainWords } from './text.js';

const GAMES: readonly Rules[] = [mines, klondike, bubbles];

/** Opens the record of any game. */
export function loadGame(record: string): Promise<Game> {
  return runSliced(restoreGame(GAMES, record));
}

function expectSame(what: string, recorded: unknown, expected: unknown): void {
  if (recorded === expected) return;
  throw new GameError('record', `The record is of another game: its ${what} differs.`);
}

/** Whether the attributes lead to one deal, so that a record's start can be held against it. */
function isFixed(rules: Rules, { seed, authored, level, settings }: Origin): boolean {
  return seed !== null || authored || Boolean(level && rules.levels?.builtIn(settings, level));
}

/**
 * Replays a record and gives its result. Given the `expected` attributes, it also deals that game
 * and rejects the record of any other.
 */
export async function verify(record: string, expected?: Attributes): Promise<Result> {
  const { origin, result } = await loadGame(record);
  if (!expected) return result;

  expectSame('kind', result.game, plainWords(expected.game ?? result.game));
  const rules = GAMES.find(({ name }) => name === result.game)!;
  checkNames(rules, expected);
  const dealt = await runSliced(dealOrigin(rules, expected));
  for (const [name, value] of Object.entries(dealt.settings)) {
    expectSame(name, origin.settings[name], value);
  }
  for (const name of ['seed', 'round', 'level', 'levels'] as const) {
    expectSame(name, origin[name], dealt[name]);
  }
  expectSame('source', origin.authored, dealt.authored);
  if (isFixed(rules, dealt)) {
    expectSame('start position', origin.layout, dealt.layout);
    expectSame('random generator', origin.random, dealt.random);
  }
  return result;
}
