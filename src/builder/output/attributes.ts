// From a draft to the attributes of its element.

import { readLevelFile } from 'pastimes/formats';
import { writeEntries, type Entry } from '../draft/annotations.js';
import { isByDay, sheetOf, type Draft, type Sheet } from '../draft/draft.js';
import { GAMES, type GameTag, type Values } from '../games.js';
import { relevantAttributes } from './relevance.js';
import { plainAddress } from './typed.js';

/** These come from an editor of their own, and have no field. */
export const COMPOSED = ['layout', 'highlight', 'labels', 'replay', 'notes', 'variations'];

/** These are on by being there. */
export const SWITCHES = ['persist', 'analytics'];

const joinRows = (game: GameTag, layout: string): string =>
  layout.trim().replace(/\s*\n\s*/g, GAMES[game].palette ? '/' : ' ');

/** Layout text without line ends, titles or comments. */
function oneLine(game: GameTag, layout: string, { decks }: Values): string {
  try {
    const levels = readLevelFile(game, layout, { decks });
    return levels.map((level) => joinRows(game, level.layout)).join('|');
  } catch {
    // It stays as written, and the level's verdict says what is wrong with it.
    return layout;
  }
}

/** The place of the level that a reader meets first, which alone shows its rings and labels. */
export const firstPlace = ({ values, levels }: Sheet): number =>
  levels.length > 1 ? Number(values.level?.trim() || 1) - 1 : 0;

/** What the draft holds in other forms than a value. */
function composed(draft: Draft): Values {
  const { want, game } = draft;
  const sheet = sheetOf(draft);
  const { levels, values } = sheet;
  const { highlight = '', labels = '' } = levels[firstPlace(sheet)] ?? {};
  if (isByDay(draft)) return { seed: 'daily' };
  if (want === 'replay') {
    const notes = Object.entries(sheet.notes).map(([move, note]): Entry => [+move, note]);
    return { notes: values.replay ? writeEntries(notes) : '' };
  }
  if (want === 'diagram') return { layout: joinRows(game, levels[0].layout), highlight, labels };
  if (want === 'game') return {};
  const layouts = levels.map(({ layout }) => oneLine(game, layout, values));
  return { layout: layouts.filter(Boolean).join('|'), highlight, labels };
}

/** Long values go last, where they hide nothing from an author who reads the snippet. */
const LAST = ['logo', 'won-text', 'lost-text', 'variations', 'notes', 'layout', 'replay'];

export function attributesOf(draft: Draft): Values {
  const all = { ...sheetOf(draft).values, ...composed(draft) };
  const entries = relevantAttributes(draft)
    .filter(({ name }) => Object.hasOwn(all, name))
    .map(({ name }) => [
      name,
      ['src', 'logo'].includes(name) ? plainAddress(all[name]) : all[name].trim(),
    ])
    .filter(([name, value]) => value || SWITCHES.includes(name))
    .sort(([one], [other]) => LAST.indexOf(one) - LAST.indexOf(other));
  return Object.fromEntries(entries);
}

/** Those of the attributes that the engine needs to set up a game. */
export function rulesOf(draft: Draft): Values {
  const attributes = attributesOf(draft);
  const rules = relevantAttributes(draft).filter(
    ({ kind, name }) => kind === 'rule' && name in attributes,
  );
  return Object.fromEntries(rules.map(({ name }) => [name, attributes[name]]));
}
