// Turns the few functions that the kit asks of a game into the whole of `Rules`. docs/kit.md describes them.

import { GameError, layoutError, quote } from './errors.js';
import { isEnding } from './history.js';
import { LONGEST_MOVE } from './limits.js';
import type { Random } from './random.js';
import type { Adviser, GameTypes, Rules, Verdict } from './rules.js';
import type { Search } from './search.js';
import { withDefaults, type Settings, type SettingTable } from './settings.js';
import { plainWords } from './text.js';

/** The only source of chance that a deal may use. */
export type KitRandom = Pick<Random, 'below' | 'pick' | 'shuffle'>;

/** A game's rules. They use no DOM, so that Node can import them. */
export interface KitRules<Position = unknown, Values extends Settings = Settings> {
  /** The tag, such as `my-game`. */
  readonly name: string;
  /** The attributes that decide the game. Each has a `default`, and `choices` or a `range`. */
  readonly settings?: SettingTable<Values>;
  /** The same for attributes that only change how it is shown. */
  readonly options?: SettingTable;
  /** What `schedule="week"` stands for. */
  readonly week?: string;
  /** Gives layout text, from `random` alone. A generator can yield while it searches. */
  deal(settings: Values, random: KitRandom): string | Search<string>;
  /** The first position, as plain data. It throws a `GameError` for a bad layout. */
  start(layout: string, settings: Values): Position;
  /** The next position, or `null` for an illegal move. It must leave the one that it is given unchanged. */
  apply(position: Position, move: string): Position | null;
  /** `won`, a word for why the game is lost, or `null` while it goes on. */
  outcome(position: Position): string | null;
  /** A move towards the win, or `null` if there is none. A generator can yield while it searches. */
  hint?(position: Position): string | null | Search<string | null>;
  /** The verdict on a move, for a review. The first `losing` one is the turning point. */
  judge?(position: Position, move: string): Verdict;
  /** Every legal move. */
  moves?(position: Position): string[];
  score?(position: Position): number;
}

export interface KitTypes<Position = unknown> extends GameTypes {
  position: {
    readonly state: Position;
    readonly outcome: string | null;
    readonly lastMove: string | null;
  };
  move: string;
  effect: never;
  snapshot: Position;
  reason: null;
}

/** The error for a mistake in a game's definition. */
export const mistake = (game: unknown, member: string, problem: string): GameError =>
  new GameError('setting', `${typeof game === 'string' ? `${game}: ` : ''}${member} ${problem}`);

/** Checks that an object has only known members, each of its type. A type that ends in `?` may be left out. */
export function checkMembers(
  game: unknown,
  prefix: string,
  given: object,
  types: Record<string, string>,
): void {
  for (const [name, type] of Object.entries(types)) {
    const value = Reflect.get(given, name);
    if (value === undefined && type.endsWith('?')) continue;
    const allowed = type.replace('?', '').split(' or ');
    if (value === null || !allowed.includes(typeof value))
      throw mistake(game, prefix + name, `must be of type ${allowed.join(' or ')}.`);
  }
  const stray = Object.keys(given).find((name) => !(name in types));
  if (stray)
    throw mistake(
      game,
      prefix + stray,
      `is not known. The members are ${Object.keys(types).join(', ')}.`,
    );
}

const MEMBERS = {
  name: 'string',
  settings: 'object?',
  options: 'object?',
  week: 'string?',
  deal: 'function',
  start: 'function',
  apply: 'function',
  outcome: 'function',
  hint: 'function?',
  judge: 'function?',
  moves: 'function?',
  score: 'function?',
};

/** A record parts its settings by spaces and equals signs, and an attribute is read in lower case. */
const isWord = (value: unknown): boolean => /^[a-z\d][a-z\d.-]*$/.test(String(value));

function checkRules(rules: KitRules): void {
  const { name } = rules;
  checkMembers(name, 'rules.', rules, MEMBERS);
  if (!/^[a-z][a-z\d]*(-[a-z\d]+)+$/.test(name))
    throw mistake(
      name,
      'rules.name',
      'must be a tag in lower case with a hyphen, such as my-game.',
    );
  for (const table of ['settings', 'options'] as const) {
    for (const [key, setting] of Object.entries(rules[table] ?? {})) {
      const { choices = [], range, default: usual } = setting ?? {};
      const member = `rules.${table}.${key}`;
      if (![key, ...choices].every(isWord))
        throw mistake(name, member, 'must have a name and choices in lower case, without spaces.');
      const isInRange =
        range && Number.isInteger(usual) && +usual! >= range[0] && +usual! <= range[1];
      if (!isInRange && !choices.includes(usual))
        throw mistake(
          name,
          member,
          'must have a default that is among its choices or within its range.',
        );
    }
  }
}

/** Undo keeps every position, so a change to one would spoil the game without a word. Frozen, it throws instead. */
function frozen<Data>(data: Data): Data {
  if (typeof data !== 'object' || !data || Object.isFrozen(data) || ArrayBuffer.isView(data))
    return data;
  Object.values(Object.freeze(data)).forEach(frozen);
  return data;
}

/** Names the member in an error that one of a game's functions threw, unless it is meant for an author. */
function blame(game: string, member: string, error: unknown): GameError {
  const { name: kind, message = String(error), code } = Object(error) as GameError;
  if (kind === 'GameError')
    return code === 'layout' ? layoutError(message) : new GameError(code, message);
  const isFrozen = /read.?only|not extensible|non-writable/i.test(message);
  const problem = isFrozen
    ? 'changed the position that it was given. It must make a new one.'
    : `threw: ${message}`;
  // The cause has the stack, which leads to the game's own line.
  return Object.assign(mistake(game, `rules.${member}`, problem), { cause: error });
}

/** Runs one of a game's functions that may be a generator. */
function* search(game: string, member: string, run: () => unknown): Search<unknown> {
  try {
    const given = run();
    const isGenerator = typeof (given as Search<unknown> | null)?.next === 'function';
    return isGenerator ? yield* given as Search<unknown> : given;
  } catch (error) {
    throw blame(game, member, error);
  }
}

/** Hints are taken to be proven, since the kit asks for a move towards the win. */
export const adviserOf = <Position>(
  name: string,
  hint: KitRules<Position>['hint'],
): Adviser<KitTypes<Position>> => ({
  *advise(positions) {
    const move = (yield* search(name, 'hint', () => hint?.(positions.at(-1)!.state))) ?? null;
    if (move !== null && typeof move !== 'string')
      throw mistake(name, 'rules.hint', 'must give a move as text, or null.');
    return {
      move: move && plainWords(move),
      certainty: move ? 'proven' : hint ? 'hopeless' : 'guess',
      reason: null,
    };
  },
});

function complete(kit: KitRules): Rules<KitTypes> {
  checkRules(kit);
  const { name, settings = {}, options = {}, week } = kit;
  const call = <Result>(member: string, run: () => Result): Result => {
    try {
      return run();
    } catch (error) {
      throw blame(name, member, error);
    }
  };
  const positionOf = (
    member: string,
    state: unknown,
    lastMove: string | null,
  ): KitTypes['position'] => {
    if (state === undefined)
      throw mistake(
        name,
        `rules.${member}`,
        `must give a position${lastMove ? ', or null for an illegal move' : ''}.`,
      );
    const outcome = call('outcome', () => kit.outcome(frozen(state))) ?? null;
    if (outcome !== null && (typeof outcome !== 'string' || !isWord(outcome))) {
      throw mistake(
        name,
        'rules.outcome',
        `must give "won", a word for a loss, or null, not ${quote(outcome)}.`,
      );
    }
    return { state, outcome, lastMove };
  };
  const createAdviser = (): Adviser<KitTypes> => adviserOf(name, kit.hint?.bind(kit));

  return {
    name,
    settings,
    options,
    week,
    // Any line may be a row, so a title in a level file needs its `#`.
    syntax: { rowSign: /\S/ },
    resolve: (given) => withDefaults(settings, given),
    *deal(values, random) {
      const layout = yield* search(name, 'deal', () => kit.deal(values, random));
      if (typeof layout !== 'string' || !layout)
        throw mistake(name, 'rules.deal', 'must give a layout as text.');
      return { layout, random: random.state };
    },
    author: (text, given) => ({ layout: text.trim(), settings: withDefaults(settings, given) }),
    start: ({ layout }, values) =>
      positionOf(
        'start',
        call('start', () => kit.start(layout, values)),
        null,
      ),

    // A record has its own use for `#`, and for the words that end a game.
    readMove: (text) =>
      text && text.length <= LONGEST_MOVE && !text.includes('#') && !isEnding(text) ? text : null,
    writeMove: (move) => move,
    apply({ state }, move) {
      const next = call('apply', () => kit.apply(state, move));
      return next === null ? null : { position: positionOf('apply', next, move), effects: [] };
    },
    legalMoves: ({ state }) => call('moves', () => kit.moves?.(state)) ?? [],
    giveUp: (position) => ({ ...position, outcome: 'ended' }),
    outcome: ({ outcome }) => outcome,
    score: ({ state }) => call('score', () => kit.score?.(state)) ?? null,
    snapshot: ({ state }) => state,
    createAdviser,
    *review({ positions, moves, report }) {
      const judgements = [];
      for (const [index, move] of moves.entries()) {
        const verdict = call('judge', () => kit.judge?.(positions[index].state, move)) ?? 'unknown';
        const better =
          verdict === 'losing' || verdict === 'risky'
            ? yield* createAdviser().advise([positions[index]])
            : undefined;
        judgements.push({ verdict, better: better?.move ? better : undefined });
        report(index / moves.length);
        yield;
      }
      return {
        judgements,
        turningPoint: judgements.findIndex(({ verdict }) => verdict === 'losing') + 1 || null,
      };
    },
  };
}

const completed = new WeakMap<object, Rules<KitTypes>>();

/** Our own games' rules are whole already. */
export function fullRules(given: Rules | KitRules): Rules {
  if ('readMove' in given) return given;
  if (!completed.has(given)) completed.set(given, complete(given));
  return completed.get(given)!;
}
