// Turns what players already have into changes to the draft.

import { createGame } from 'pastimes/engine';
import { importGame, readLevelFile } from 'pastimes/formats';
import { isDate } from '../../engine/day.js';
import { GAMES, type GameTag, type Values } from '../games.js';
import { BY_MOVE } from './annotations.js';
import { dayOf, fillDays } from './days.js';
import {
  BLANK_LEVEL,
  changeSheet,
  hasLayout,
  isByDay,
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
  /** What else the author should know, a sentence each. */
  readonly remarks?: readonly string[];
  /** Whether it takes the place of a sheet's work, where levels are only added. */
  readonly isSole?: boolean;
  /** Whether it names a level file or a picture, which the preview would fetch. */
  readonly fetches?: boolean;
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
      current: 0,
    }))({ ...draft, want: 'diagram', game });

/** New levels follow the author's own, and take the place of the example or of a blank. */
const addLevels =
  (game: GameTag, added: readonly Level[], settings: Values): Change =>
  (before) => {
    const draft: Draft = { ...before, want: 'puzzle', game };
    const isExample = (level: Level): boolean =>
      JSON.stringify(level) === JSON.stringify({ ...BLANK_LEVEL, ...GAMES[game].examples.puzzle });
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
  const dealt = await createGame(GAMES[game].rules, { layout }).catch(() => null);
  return { ...BLANK_LEVEL, title, layout: dealt?.startLayout ?? layout };
}

export function readLevels(game: GameTag, text: string, rules = {}): Promise<Level[]> {
  const written = readLevelFile(game, text, rules);
  if (written.length > MAX_LEVELS) throw tooMany(written.length);
  return Promise.all(written.map(({ title, layout }) => plainLevel(game, title, layout)));
}

/** A spreadsheet's empty cells can be meant in two ways, so the author hears which way they were read. */
export function sheetRemarks(text: string, levels: readonly Pick<Level, 'layout'>[]): string[] {
  const lines = text
    .split(/\r?\n/)
    .filter((line) => /[\t,;]/.test(line) && !/[^\s,;"]{2}/.test(line));
  const rows = levels.flatMap(({ layout }) => layout.split(/[\n/]/));
  const isFilled = (line: string): boolean => /[^\s,;"]/.test(line);
  const inner = lines.slice(lines.findIndex(isFilled), lines.findLastIndex(isFilled) + 1);
  const remarks = [];
  if (rows.length > inner.filter(isFilled).length && !inner.every(isFilled))
    remarks.push(
      'An empty row was read as part of the board. If it should part two levels, put a title in it.',
    );
  const isNarrower =
    inner.length && rows[0].replace(/\s/g, '').length < inner[0].split('\t').length;
  if (isNarrower && inner.every((line) => line.startsWith('\t')))
    remarks.push(
      'The empty first column was read as a margin. If it is part of the board, type “.” in its cells.',
    );
  return remarks;
}

function openLevels(own: Draft, game: GameTag, levels: Level[], settings: Values): Opened {
  const { title, remarksOn } = GAMES[game];
  if (own.want === 'diagram' && levels.length === 1) {
    const change = openDiagram(game, { layout: levels[0].layout });
    return { change, message: `Opened a ${title} position.`, isSole: true };
  }
  const count = levels.length > 1 ? `${levels.length} ${title} levels` : `a ${title} level`;
  const isForDays = own.want === 'calendar' && own.game === game;
  if (isForDays || levels.some((level) => isDate(dayOf(level)))) {
    const want = isByDay(own) ? own.want : 'calendar';
    const change: Change = (draft) => fillDays(levels, settings)({ ...draft, want, game });
    return { change, message: `Put ${count} in the calendar.` };
  }
  const change = addLevels(game, levels, settings);
  const [before, after] = [own, change(own)].map(
    (draft) => sheetOf({ ...draft, want: 'puzzle', game }).values,
  );
  const remarks = remarksOn?.(
    levels.map((level) => level.title),
    before,
    after,
  );
  return { change, message: `Added ${count}.`, remarks };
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
  const opened = openLevels(own, game, levels, settings);
  const text = typeof input === 'string' ? input : await input.text();
  return { ...opened, remarks: [...(opened.remarks ?? []), ...sheetRemarks(text, levels)] };
}
