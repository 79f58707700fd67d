import { checkAttributes, findOrigin } from './create.js';
import { isDaily, isPlanned } from './day.js';
import { planDay } from './day-plan.js';
import { isFixed, planOrigin, TIME_LIMIT } from './deal.js';
import { GameError } from './errors.js';
import type { Game } from './game.js';
import * as games from './games.js';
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

const GAMES: readonly Rules[] = Object.values(games);

/** Opens the record of any game. */
export function loadGame(record: string): Promise<Game> {
  return runSliced(restoreGame(GAMES, record));
}

/** Judges each move that is made in a record. */
export async function reviewGame(
  record: string,
  { signal }: { signal?: AbortSignal } = {},
): Promise<Review> {
  const game = await runSliced(restoreGame(GAMES, record), signal);
  const rules = rulesOf(GAMES, game.result.game);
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
function checkClaim(claim: Claim, expected: Attributes): void {
  expectSame('kind', claim.game, plainWords(expected.game ?? claim.game));
  const rules = rulesOf(GAMES, claim.game);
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

function* check(record: string, expected?: Attributes, maxMoves?: number): Search<Result> {
  const fields = readRecord(record);
  if (expected) checkClaim({ ...fields.origin, game: fields.game }, expected);
  const rules = rulesOf(GAMES, fields.game);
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
  { signal, maxMoves }: { signal?: AbortSignal; maxMoves?: number } = {},
): Promise<Result> {
  const claim = expected && peekClaim(record);
  if (claim) checkClaim(claim, expected);
  return runSliced(check(record, expected ?? undefined, maxMoves), signal);
}
