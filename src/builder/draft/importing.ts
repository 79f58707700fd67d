// Turns what players already have into changes to the draft.

import { importGame, readLevelFile } from 'pastimes/formats';
import { TAGS } from '../catalogue.js';
import { GAMES, type GameTag, type Values } from '../games.js';
import { BY_MOVE } from './annotations.js';
import {
  BLANK_LEVEL,
  changeSheet,
  hasLayout,
  setValue,
  sheetOf,
  without,
  type Change,
  type Draft,
  type Level,
} from './draft.js';
import { EXAMPLES } from './examples.js';
import { MAX_LEVELS } from './levels.js';

export interface Opened {
  readonly change: Change;
  readonly message: string;
  /** What else the author should know, a sentence each. */
  readonly remarks?: readonly string[];
  /** Whether it takes the place of a sheet's work, where levels are only added. */
  readonly isSole?: boolean;
}

/** The notes and the opening move of an earlier replay would not fit this one, so they go. */
export const openReplay =
  (game: GameTag, opened: Values): Change =>
  (draft) =>
    changeSheet(({ values }) => ({
      values: { ...without(values, 'replay-from', ...BY_MOVE), ...opened },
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
    const isExample = (level: Level): boolean =>
      JSON.stringify(level) === JSON.stringify({ ...BLANK_LEVEL, ...EXAMPLES[game].puzzle });
    const { levels } = sheetOf(draft);
    const kept = levels.length === 1 && isExample(levels[0]) ? [] : levels.filter(hasLayout);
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

export function readLevels(game: GameTag, text: string, rules = {}): Promise<Level[]> {
  const written = readLevelFile(game, text, rules);
  if (written.length > MAX_LEVELS) throw tooMany(written.length);
  return Promise.all(written.map(({ title, layout }) => plainLevel(game, title, layout)));
}

function drawOf(draft: Draft): string {
  const { usual } = TAGS['klondike-table'].attributes.find(({ name }) => name === 'draw')!;
  return sheetOf({ ...draft, want: 'puzzle', game: 'klondike-table' }).values.draw ?? String(usual);
}

/** A solver's deals each name their draw, which ends up in their titles. A puzzle has only one. */
function drawRemarks(added: readonly Level[], before: Draft, after: Draft): string[] {
  const draw = drawOf(after);
  const named = added.flatMap(({ title }) => /draw\W*([13])\b/i.exec(title)?.[1] ?? []);
  const others = named.filter((each) => each !== draw).length;
  if (!others)
    return draw === drawOf(before) ? [] : [`“Cards per draw” is now ${draw}, for all levels.`];
  return [
    others < named.length
      ? 'The deals name different draws, but a puzzle has one for all its levels.'
      : 'Some deals name another draw than this puzzle has.',
    `“Cards per draw” is ${draw}, so ${others} of them may not be solvable.`,
  ];
}

/** Rejects with a message for the author. */
export async function openInput(input: string | Blob, own: Draft): Promise<Opened> {
  const { game, attributes } = await importGame(input);
  const { title } = GAMES[game];
  const { layout, ...settings } = attributes;
  if (settings.deal) {
    const change: Change = (draft) =>
      setValue('deal', settings.deal)({ ...draft, want: 'game', game });
    return {
      change,
      message: `Every reader now gets the ${title} deal ${settings.deal}.`,
      isSole: true,
    };
  }
  if (!layout)
    return {
      change: openReplay(game, settings),
      message: `Opened a ${title} replay.`,
      isSole: true,
    };

  const levels = await readLevels(game, layout);
  if (own.want === 'diagram' && levels.length === 1) {
    const change = openDiagram(game, { layout: levels[0].layout });
    return { change, message: `Opened a ${title} position.`, isSole: true };
  }
  const count = levels.length > 1 ? `${levels.length} ${title} levels` : `a ${title} level`;
  const change = addLevels(game, levels, settings);
  const remarks = game === 'klondike-table' ? drawRemarks(levels, own, change(own)) : [];
  return { change, message: `Added ${count}.`, remarks };
}
