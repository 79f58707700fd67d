// A draft from storage or from a link is unchecked text. Past this file, its type can be trusted.

import { GAME_TAGS, type Values } from '../games.js';
import { HOST_NAMES, sheetKey, WANTS, type Draft, type Level, type Sheet } from './draft.js';
import { MAX_LEVELS } from './levels.js';

const VERSION = 1;
const SHEET_KEYS = WANTS.flatMap((want) => GAME_TAGS.map((game) => sheetKey({ want, game })));

function check(holds: boolean): asserts holds {
  if (!holds) throw new TypeError('This is not a draft.');
}

function fieldsOf(value: unknown): Record<string, unknown> {
  check(typeof value === 'object' && value !== null && !Array.isArray(value));
  return value as Record<string, unknown>;
}

function text(value: unknown): string {
  check(typeof value === 'string');
  return value;
}

function oneOf<Choice>(choices: readonly Choice[], value: unknown): Choice {
  check(choices.includes(value as Choice));
  return value as Choice;
}

function table<Entry>(value: unknown, read: (entry: unknown) => Entry): Record<string, Entry> {
  const entries = Object.entries(fieldsOf(value));
  return Object.fromEntries(entries.map(([name, entry]) => [name, read(entry)]));
}

function readLevel(value: unknown): Level {
  const { title, layout, highlight, labels } = fieldsOf(value);
  return {
    title: text(title),
    layout: text(layout),
    highlight: text(highlight),
    labels: text(labels),
  };
}

function readNotes(value: unknown): Values {
  const moves = Object.keys(fieldsOf(value));
  check(moves.length <= 5000 && moves.every((move) => /^\d{1,5}$/.test(move)));
  return table(value, text);
}

function readSheet(value: unknown): Sheet {
  const { values, levels, current, notes, isWatching } = fieldsOf(value);
  check(Array.isArray(levels) && levels.length <= MAX_LEVELS);
  return {
    values: table(values, text),
    levels: levels.map(readLevel),
    current: oneOf([...levels.keys()], current),
    notes: readNotes(notes),
    isWatching: oneOf([true, false], isWatching),
  };
}

export const writeDraft = (draft: Draft): string => JSON.stringify({ version: VERSION, ...draft });

/** Throws for anything but a whole draft. */
export function readDraft(json: string): Draft {
  const stored = fieldsOf(JSON.parse(json));
  check(stored.version === VERSION);
  return checkDraft(stored);
}

export function checkDraft(value: unknown): Draft {
  const { want, game, sheets, styles, host, addresses } = fieldsOf(value);
  check(Object.keys(fieldsOf(sheets)).every((key) => SHEET_KEYS.includes(key)));
  return {
    want: oneOf(WANTS, want),
    game: oneOf(GAME_TAGS, game),
    sheets: table(sheets, readSheet),
    styles: Object.fromEntries(
      Object.entries(table(styles, text)).filter(([name]) => name.startsWith('--pastimes-')),
    ),
    host: oneOf(HOST_NAMES, host),
    addresses: table(addresses, text),
  };
}
