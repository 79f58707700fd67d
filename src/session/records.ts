// What an element does with records, which it needs only for a replay, a save or a way back.

import type { Game } from '../engine/game.js';
import type { Origin } from '../engine/record.js';
import { restoreGame } from '../engine/restore.js';
import type { GameTypes, Rules } from '../engine/rules.js';
import { runSliced } from '../engine/search.js';
import { readSetting, type Attributes } from '../engine/settings.js';
import { givenText } from '../engine/text.js';
import type { Arrival } from './phase.js';

export function openRecord<T extends GameTypes>(
  rules: Rules<T>,
  record: string,
  signal: AbortSignal,
): Promise<Game<T>> {
  return runSliced(restoreGame([rules], record), signal);
}

/** A game as a replay, which opens where `replay-from` says. */
export function asReplay<T extends GameTypes>(game: Game<T>, given: Attributes): Arrival<T> {
  const moves = { default: 0, range: [0, game.cursor] } as const;
  const from = readSetting<number>('replay-from', moves, given['replay-from']);
  return { game, how: 'replay', from };
}

export async function openReplay<T extends GameTypes>(
  rules: Rules<T>,
  given: Attributes,
  signal: AbortSignal,
): Promise<Arrival<T>> {
  return asReplay(await openRecord(rules, givenText(given.replay)!, signal), given);
}

/** The attributes that go on with a recorded game's series. */
export function attributesAfter<T extends GameTypes>(rules: Rules<T>, origin: Origin): Attributes {
  const { settings, seed, level, authored, layout } = origin;
  // What a level has by default, such as its number of colours, is left for the next to decide.
  const isUsual = (name: string): boolean => {
    const others = { ...settings, [name]: undefined } as Partial<T['settings']>;
    return rules.resolve(others, level)[name] === settings[name];
  };
  const own = Object.entries(settings).filter(([name]) => !level || authored || !isUsual(name));
  return { ...Object.fromEntries(own), seed, layout: authored ? layout : null };
}
