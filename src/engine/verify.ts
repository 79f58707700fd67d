import { checkAttributes, findOrigin } from './create.js';
import { isDaily, isPlanned } from './day.js';
import { planDay } from './day-plan.js';
import { isFixed, planOrigin, TIME_LIMIT } from './deal.js';
import { GameError } from './errors.js';
import type { Game } from './game.js';
import { GAMES } from './games.js';
import { fullRules, type KitRules } from './kit-rules.js';
import { provenResult } from './proof.js';
import { peekClaim, readRecord, type Claim } from './record-reader.js';
import type { Origin } from './record.js';
import { fromOrigin, restoreGame, rulesOf } from './restore.js';
import type { Result } from './result.js';
import { playedIn, reviewOf, type Review } from './review.js';
import type { Rules } from './rules.js';
import { runSliced, type Search } from './search.js';
import { readSetting, type Attributes } from './settings.js';
import { givenText, plainWords } from './text.js';

export interface Options {
  signal?: AbortSignal;
  /** Games besides our own, as they are given to `defineGame`. */
  games?: readonly (Rules | KitRules)[];
}

const knownGames = ({ games = [] }: Options): Rules[] => [...games.map(fullRules), ...GAMES];

/** Opens the record of any game. */
export async function loadGame(record: string, options: Options = {}): Promise<Game> {
  return runSliced(restoreGame(knownGames(options), record), options.signal);
}

/** Judges each move that is made in a record. */
export async function reviewGame(record: string, options: Options = {}): Promise<Review> {
  const { signal } = options;
  const game = await loadGame(record, options);
  const rules = rulesOf(knownGames(options), game.result.game);
  const played = playedIn(rules, game);
  return reviewOf(rules, played, await runSliced(rules.review!(played), signal));
}

function expectSame(what: string, recorded: unknown, expected: unknown): void {
  if (recorded === expected) return;
  throw new GameError('record', `The record is of another game: its ${what} differs.`);
}

function expectSeries(
  rules: Rules,
  recorded: Omit<Claim, 'game'>,
  dealt: Omit<Claim, 'game'>,
  expected: Attributes,
): void {
  const settings = fromOrigin(rules, recorded, (checked) => checked.settings);
  for (const [name, value] of Object.entries(dealt.settings)) {
    // Attributes that say nothing of a setting still take the records from before it was added.
    const isFormer = settings[name] === rules.settings[name].former && !givenText(expected[name]);
    if (!isFormer) expectSame(name, settings[name], value);
  }
  for (const name of ['seed', 'round', 'level', 'levels'] as const) {
    expectSame(name, recorded[name], dealt[name]);
  }
  expectSame('source', recorded.authored, dealt.authored);
}

/** Refuses all that can be refused without a deal. */
function checkClaim(games: Rules[], claim: Claim, expected: Attributes): void {
  expectSame('kind', claim.game, plainWords(expected.game ?? claim.game));
  const rules = rulesOf(games, claim.game);
  checkAttributes(rules, expected);
  if (isPlanned(expected)) return;
  if (givenText(expected.layout)) expectSame('source', claim.authored, true);
  else expectSeries(rules, claim, planOrigin(rules, expected), expected);
}

let lastDealt: { readonly asked: string; readonly origin: Origin } | undefined;

/** Records of one deal come in crowds, and dealing can take far longer than checking one. */
function* originFor(rules: Rules, attributes: Attributes): Search<Origin> {
  const given = Object.entries(attributes).filter(([, value]) => value != null);
  const asked = JSON.stringify([rules.name, given.map(([name, value]) => [name, String(value)])]);
  if (asked === lastDealt?.asked && !isDaily(attributes.seed)) return lastDealt.origin;
  const origin = yield* findOrigin(rules, attributes);
  lastDealt = { asked, origin };
  return origin;
}

function* checkStart(rules: Rules, origin: Origin, expected: Attributes): Search<void> {
  const { attributes, level } = yield* planDay(rules, expected, false);
  const dealt = level ?? (yield* originFor(rules, attributes));
  expectSeries(rules, origin, dealt, attributes);
  if (!isFixed(rules, dealt)) return;
  expectSame('start position', origin.layout, dealt.layout);
  expectSame('random generator', origin.random, dealt.random);
}

function* check(
  games: Rules[],
  record: string,
  expected?: Attributes,
  maxMoves?: number,
): Search<Result> {
  const fields = readRecord(record);
  if (expected) checkClaim(games, { ...fields.origin, game: fields.game }, expected);
  const rules = rulesOf(games, fields.game);
  if (expected) yield* checkStart(rules, fields.origin, expected);
  const limit = readSetting('time-limit', TIME_LIMIT, expected?.['time-limit']) ?? Infinity;
  if (fields.progress.elapsed > limit * 1000) {
    throw new GameError('record', `The game took longer than its limit of ${limit} seconds.`);
  }
  return yield* provenResult(rules, fields, maxMoves);
}

/**
 * Replays a record and gives its result. Given the `expected` attributes, it also deals that game
 * and rejects the record of any other. `maxMoves` takes the place of the game's own bound on work.
 */
export async function verify(
  record: string,
  expected?: Attributes | null,
  options: Options & { maxMoves?: number } = {},
): Promise<Result> {
  const claim = expected && peekClaim(record);
  const games = knownGames(options);
  if (claim) checkClaim(games, claim, expected);
  return runSliced(check(games, record, expected ?? undefined, options.maxMoves), options.signal);
}
