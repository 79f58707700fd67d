// Turns what players already have into changes to the draft.

import { importGame, readLevelFile } from 'pastimes/formats';
import { GAMES, type GameTag, type Values } from '../games.js';
import {
  BLANK_LEVEL,
  changeSheet,
  hasLayout,
  isTouched,
  setValue,
  sheetOf,
  without,
  type Change,
  type Draft,
  type Level,
} from './draft.js';
import { MAX_LEVELS } from './levels.js';

export interface Opened {
  readonly change: Change;
  readonly message: string;
}

/** The notes and the opening move of an earlier replay would not fit this one, so they go. */
export const openReplay =
  (game: GameTag, opened: Values): Change =>
  (draft) =>
    changeSheet(({ values }) => ({
      values: { ...without(values, 'replay-from'), ...opened },
      notes: {},
      isWatching: true,
    }))({ ...draft, want: 'replay', game });

export const openDiagram =
  (game: GameTag, picture: Partial<Level>): Change =>
  (draft) =>
    changeSheet(({ values }) => ({
      values: without(values, 'move', 'alt'),
      levels: [{ ...BLANK_LEVEL, ...picture }],
    }))({ ...draft, want: 'diagram', game });

/** New levels follow the author's own, and take the place of the example or of a blank. */
const addLevels =
  (game: GameTag, added: readonly Level[], settings: Values): Change =>
  (before) => {
    const draft: Draft = { ...before, want: 'puzzle', game };
    const kept = isTouched(draft) ? sheetOf(draft).levels.filter(hasLayout) : [];
    if (kept.length + added.length > MAX_LEVELS) throw tooMany(kept.length + added.length);
    return changeSheet(({ values }) => ({
      levels: [...kept, ...added],
      current: kept.length,
      values: { ...values, ...settings },
    }))(draft);
  };

const tooMany = (count: number): Error =>
  new Error(`That makes ${count} levels, and the builder holds ${MAX_LEVELS}.`);

/** The editors read a layout in its plain form. A faulty one stays as written, for mending. */
async function plainLevel(game: GameTag, title: string, layout: string): Promise<Level> {
  const dealt = await GAMES[game].deal({ layout }).catch(() => null);
  return { ...BLANK_LEVEL, title, layout: dealt?.startLayout ?? layout };
}

/** Rejects with a message for the author. */
export async function openInput(input: string | Blob, asDiagram: boolean): Promise<Opened> {
  const { game, attributes } = await importGame(input);
  const { title } = GAMES[game];
  const { layout, ...settings } = attributes;
  if (settings.deal) {
    const change: Change = (draft) =>
      setValue('deal', settings.deal)({ ...draft, want: 'game', game });
    return { change, message: `Every reader now gets the ${title} deal ${settings.deal}.` };
  }
  if (!layout) return { change: openReplay(game, settings), message: `Opened a ${title} replay.` };

  const written = readLevelFile(game, layout);
  if (written.length > MAX_LEVELS) throw tooMany(written.length);
  const levels = await Promise.all(
    written.map((each) => plainLevel(game, each.title, each.layout)),
  );
  if (asDiagram && levels.length === 1) {
    const change = openDiagram(game, { layout: levels[0].layout });
    return { change, message: `Opened a ${title} position.` };
  }
  const count = levels.length > 1 ? `${levels.length} ${title} levels` : `a ${title} level`;
  return { change: addLevels(game, levels, settings), message: `Added ${count}.` };
}
