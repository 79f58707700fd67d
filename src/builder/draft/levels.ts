// Changes to a puzzle's list of levels.

import { BLANK_LEVEL, changeSheet, type Change, type Level } from './draft.js';

export const MAX_LEVELS = 1000;

export const changeLevel = (change: Partial<Level>): Change =>
  changeSheet(({ levels, current }) => ({
    levels: levels.with(current, { ...levels[current], ...change }),
  }));

export const pickLevel = (current: number): Change => changeSheet(() => ({ current }));

/** A new level starts as a copy of the one in hand, so that the puzzle stays playable. */
export const addLevel: Change = changeSheet(({ levels, current }) => ({
  levels: [...levels, { ...BLANK_LEVEL, layout: levels[current].layout }],
  current: levels.length,
}));

export const deleteLevel = (place: number): Change =>
  changeSheet(({ levels, current }) => ({
    levels: levels.length > 1 ? levels.toSpliced(place, 1) : [BLANK_LEVEL],
    current: Math.max(0, Math.min(current - Number(place < current), levels.length - 2)),
  }));

/** The level that is moved comes into hand. */
export const moveLevel = (from: number, to: number): Change =>
  changeSheet(({ levels }) => ({
    levels: levels.toSpliced(from, 1).toSpliced(to, 0, levels[from]),
    current: to,
  }));

/** Puts several levels in place of the one in hand. */
export const splitLevel = (parts: readonly Pick<Level, 'title' | 'layout'>[]): Change =>
  changeSheet(({ levels, current }) => ({
    levels: levels.toSpliced(current, 1, ...parts.map((part) => ({ ...BLANK_LEVEL, ...part }))),
  }));
