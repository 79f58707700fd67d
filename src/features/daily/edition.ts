// A daily game in words: its number, its streak and the wait for the next.

import type { Context } from '../../elements/shared/context.js';
import { calendarIn } from '../../engine/day.js';
import type { GameTypes } from '../../engine/rules.js';
import { dayNumber, minutesToMidnight } from './days.js';
import { dailyMessages } from './messages.js';

/** "No. 12", where the author has given a first day. */
export function editionOf<T extends GameTypes>(
  { setup, language, series }: Context<T>,
  day = series.seedDate,
): string {
  const number = day ? dayNumber(setup.season.first, day) : 0;
  return number > 0 ? language.wording(dailyMessages)('daily.number', { number }) : '';
}

/** A streak that could not be stored would be gone after a reload, so it is not told. */
export function streakText<T extends GameTypes>({ saves, language }: Context<T>): string {
  const count = !saves?.data.store.isBehind && saves?.statistics?.dayStreak;
  return count ? language.wording(dailyMessages)('daily.streak', { count }) : '';
}

/** When the next game comes, or that none will. */
export function nextGameText<T extends GameTypes>({
  setup,
  series,
  language,
  time,
}: Context<T>): string {
  const text = language.wording(dailyMessages);
  if (series.today >= setup.season.last!) return text('daily.over');
  const left = minutesToMidnight(calendarIn(setup.authored.timezone), time.date());
  return text('daily.next', { hours: Math.floor(left / 60), minutes: left % 60 });
}
