// What Share sends: the game's name, the result, how the game went, and a link. It tells nothing of the board.

import type { Context } from '../../elements/shared/context.js';
import { frameMessages } from '../../elements/shared/messages.js';
import { gameName, placeText } from '../../elements/shared/outcome.js';
import { shareMessages } from '../../elements/shared/share-messages.js';
import { postAddress, type Shared } from '../../elements/shared/share.js';
import type { Game } from '../../engine/game.js';
import type { GameTypes, Rules } from '../../engine/rules.js';
import { givenText } from '../../engine/text.js';
import { rearmost } from '../../session/phase.js';
import { editionOf, streakText } from '../daily/edition.js';
import { sharesHeading } from '../daily/standing.js';
import { cardMessages } from '../result-card/messages.js';
import { goesByMoves, measureText } from '../results/measure.js';
import { writeChallenge } from './link.js';

const STRETCHES = 5;

/** For a stretch well below the game's average, about at it, and well above. A screen reader's name for each says what it means. */
const SYMBOLS = { pace: ['⚡', '🚶', '🐢'], progress: ['🧱', '👍', '🔥'] };

/** One symbol for each fifth of the moves: for the time that it took, or for the points that it made. */
export function storyOf<T extends GameTypes>(
  game: Game<T>,
  rules: Rules<T>,
  byPoints: boolean,
): [kind: 'pace' | 'progress', symbols: string] {
  const { cursor, moves, path } = game;
  const kind = byPoints && rules.score(path[0]) !== null ? 'progress' : 'pace';
  const after = (count: number): number =>
    kind === 'pace' ? (moves[count - 1]?.at ?? 0) : rules.score(path[count])!;
  const mean = (after(cursor) - after(0)) / cursor;
  const symbols = Array.from({ length: cursor < STRETCHES ? 0 : STRETCHES }, (_, index) => {
    const [from, to] = [index, index + 1].map((each) => Math.round((each * cursor) / STRETCHES));
    const share = mean > 0 ? (after(to) - after(from)) / (to - from) / mean : 1;
    return SYMBOLS[kind][share < 0.7 ? 0 : share > 1.3 ? 2 : 1];
  });
  return [kind, symbols.join('')];
}

export function sharedResult<T extends GameTypes>(context: Context<T>): Shared {
  const { setup, language, results, descriptor } = context;
  const { rules } = descriptor;
  const game = rearmost(context.session.phase).game!;
  const { seconds, stars, assisted, moves } = results.result;
  const text = language.wording({ ...frameMessages, ...shareMessages, ...cardMessages });
  const par = rules.par?.(game.origin);
  const streak = results.isOnTime && streakText(context);
  const [kind, symbols] = storyOf(game, rules, goesByMoves(context));
  const heading = givenText(setup.authored.heading);
  const lines = [
    [
      heading,
      (!heading || sharesHeading(context.host)) && gameName(context),
      editionOf(context) || context.series.seedDate,
      placeText(context),
    ],
    [
      `🏆 ${measureText(context, { seconds, moves: rules.countMoves?.(game.position) ?? moves })}`,
      par && text('card.par', { par }),
      '⭐'.repeat(stars ?? 0),
      assisted && text('assisted'),
      streak && `🔥 ${streak}`,
    ],
    [symbols && text(`card.${kind}`, { symbols })],
  ];
  const address = postAddress(setup.authored['share-url']);
  // A challenge would not reach a game that is in a frame of the post, and a route has taken its place.
  const isHere = window === top || new URL(address).pathname === location.pathname;
  return {
    text: lines
      .map((line) => line.filter(Boolean).join(text('separator')))
      .filter(Boolean)
      .join('\n'),
    url: address + (isHere && !address.includes('#') ? writeChallenge(context) : ''),
  };
}
