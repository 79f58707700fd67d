// How a game stands, in words: for the result card, for a screen reader and for sharing.

import type { GameTypes } from '../../engine/rules.js';
import type { Messages } from '../../locales/wording.js';
import type { Context } from './context.js';
import { frameMessages } from './messages.js';

/** Seconds as mm:ss. */
export function clockText(seconds: number): string {
  const twoDigits = (value: number): string => String(Math.floor(value)).padStart(2, '0');
  return `${twoDigits(seconds / 60)}:${twoDigits(seconds % 60)}`;
}

/** A finished or a best time. It is cut off, not rounded, so that it agrees with the clock. */
export function timeText(seconds: number, { hasHundredths }: { hasHundredths?: boolean }): string {
  return clockText(seconds) + (hasHundredths ? seconds.toFixed(3).slice(-4, -1) : '');
}

export function gameName<T extends GameTypes>({ descriptor, language }: Context<T>): string {
  return language.wording(descriptor.messages)(`${descriptor.prefix}.name`);
}

export function outcomeTitle<T extends GameTypes>(context: Context<T>): string {
  const { outcome } = context.session.phase.game!;
  const { wording } = context.language;
  if (outcome === 'won') return wording(frameMessages)('won');
  const english: Messages = { ...frameMessages, ...context.descriptor.messages };
  return wording(english)(`lost.${outcome}` in english ? `lost.${outcome}` : 'lost');
}

/** The level, and the round if it is past the first: that is no longer the day's own game. A day's board is no level of a campaign. */
export function placeText<T extends GameTypes>({ session, series, language }: Context<T>): string {
  const { level, levels, round } = session.phase.game!.origin;
  const text = language.wording(frameMessages);
  return [
    level &&
      !series.seedDate &&
      text(levels ? 'levelOf' : 'level', { level, levels: levels ?? '' }),
    round! > 1 && text('round', { round: round! }),
  ]
    .filter(Boolean)
    .join(text('separator'));
}

/** The moves that were made, as the game counts them. */
export function movesMade<T extends GameTypes>({ session, descriptor }: Context<T>): number {
  const { position, result } = session.phase.game!;
  return descriptor.rules.countMoves?.(position) ?? result.moves;
}

export const movesText = <T extends GameTypes>(
  { descriptor, language }: Context<T>,
  count: number,
): string =>
  descriptor.movesText?.(count, language.wording) ??
  language.wording(frameMessages)('moves', { count });

/** A game against the clock shows its time, whatever `controls` says. */
export const showsTime = <T extends GameTypes>({ setup, session }: Context<T>): boolean =>
  setup.controls.has('timer') || Boolean(session.timeLimit);

/** The time, the moves, and the game's own figures. A first click that deals the board is not counted as a move. */
export function outcomeFigures<T extends GameTypes>(context: Context<T>): string[] {
  const { session, setup, language, descriptor } = context;
  const { result } = session.phase.game!;
  const shows = { timer: showsTime(context), score: setup.controls.has('score') };
  return [
    ...(shows.timer ? [language.speech.figure(timeText(result.seconds, descriptor))] : []),
    ...(result.moves ? [movesText(context, movesMade(context))] : []),
    ...(descriptor.figures?.(result, context.snapshot.situation!, shows) ?? []),
  ];
}
