// From a snippet back to the draft that would write it.

import { hasDatedLevels } from 'pastimes/formats';
import { isDaily } from '../../engine/day.js';
import { readSetting, type Setting } from '../../engine/settings.js';
import { plainWords } from '../../engine/text.js';
import { COMMON_OPTIONS, isSwitchedOn, storeName } from '../../session/options.js';
import { TAGS } from '../catalogue.js';
import { GAME_TAGS, GAMES, type GameTag, type Values } from '../games.js';
import { COMPOSED, firstPlace, SWITCHES } from '../output/attributes.js';
import { inkOn, readColor } from '../output/color.js';
import { OWN_CLASS } from '../output/css.js';
import { ALSO, DOORS, headingKey, pageOf, SHARED, SOLUTIONS } from '../output/page.js';
import { addressOf } from '../output/hosts.js';
import { readNotes } from './annotations.js';
import {
  BLANK_LEVEL,
  EMPTY_DRAFT,
  sheetKey,
  without,
  type Draft,
  type Level,
  type Sheet,
  type Want,
} from './draft.js';
import { readLevels } from './importing.js';
import { findSnippets, type PastedSnippet } from './pasted-snippet.js';
import { readDraft, writeDraft } from './reading.js';

export interface Reopened {
  /** It holds the snippet's sheets, its colours and its host. */
  readonly draft: Draft;
  /** What the author should know of it, a sentence each. */
  readonly remarks: readonly string[];
}

const MAX_POST_BYTES = 5_000_000;

const isSolution = ({ attributes }: PastedSnippet): boolean =>
  plainWords(attributes.replay ?? '') === 'solution';

const gameOf = ({ tag }: PastedSnippet): GameTag =>
  GAME_TAGS.find((each) => [each, GAMES[each].diagram].includes(tag))!;

function wantOf(snippet: PastedSnippet): Want {
  const { replay, layout, src, seed, 'last-day': lastDay } = snippet.attributes;
  if (snippet.tag !== gameOf(snippet)) return 'diagram';
  if (replay && !isSolution(snippet)) return 'replay';
  if (isDaily(seed) && (!layout || hasDatedLevels(layout))) return lastDay ? 'calendar' : 'daily';
  return layout || src ? 'puzzle' : 'game';
}

/** Each choice in the spelling that its field has, as the element reads it. One that it would refuse stays as written. */
function plainValues(game: GameTag, attributes: Values): Values {
  const { settings, options } = GAMES[game].rules;
  const declared: Record<string, Setting | undefined> = {
    ...settings,
    ...options,
    ...COMMON_OPTIONS,
  };
  const entries = Object.entries(attributes).flatMap(([name, value]) => {
    if (SWITCHES.includes(name) && !isSwitchedOn(value)) return [];
    if (SWITCHES.includes(name))
      return [[name, name === 'persist' ? storeName({ persist: value }) : '']];
    try {
      const read = declared[name]?.choices && readSetting(name, declared[name], value);
      return [[name, declared[name]?.choices?.includes(read!) ? String(read) : value]];
    } catch {
      return [[name, value]];
    }
  });
  return Object.fromEntries(entries);
}

async function levelsOf(
  want: Want,
  game: GameTag,
  { layout = '', decks }: Values,
): Promise<Level[]> {
  if (want === 'daily' || want === 'calendar') return [BLANK_LEVEL];
  const levels = want === 'puzzle' ? await readLevels(game, layout, { decks }) : [];
  return levels.length ? levels : [{ ...BLANK_LEVEL, layout }];
}

async function sheetFrom(want: Want, game: GameTag, attributes: Values): Promise<Sheet> {
  const { highlight = '', labels = '', layout, replay, notes } = attributes;
  const composed = want === 'replay' ? ['layout', 'notes'] : COMPOSED;
  const sheet: Sheet = {
    values: {
      ...without(attributes, ...composed),
      ...(replay && { replay }),
      ...((want === 'daily' || want === 'calendar') && layout && { layout }),
    },
    levels: await levelsOf(want, game, attributes),
    current: 0,
    notes: readNotes(notes),
    isWatching: want === 'replay',
  };
  if (want === 'replay') return sheet;
  const current = sheet.levels[firstPlace(sheet)] ? firstPlace(sheet) : 0;
  const levels = sheet.levels.with(current, { ...sheet.levels[current], highlight, labels });
  return { ...sheet, levels, current };
}

/** The builder picked the text's colour itself, and should again when the brand colour changes. */
function chosenStyles(styles: Values): Values {
  const accent = readColor(styles['--pastimes-accent'] ?? '');
  const isPicked = accent && styles['--pastimes-on-accent'] === inkOn(accent);
  return isPicked ? without(styles, '--pastimes-on-accent') : styles;
}

/** The script's address is not taken, as the snippet may be a stranger's. */
function* remarksOn(
  snippets: readonly PastedSnippet[],
  draft: Draft,
  own: Draft,
): Generator<string> {
  const [{ tag, attributes, hasContent, address }] = snippets;
  const page = pageOf(draft);
  if (snippets.length > page.filter((each) => each.tag in TAGS).length)
    yield `It is the first of ${snippets.length}: paste each of the others alone.`;
  const kept = page.find((each) => each.tag === tag)!.attributes;
  const lost = Object.keys(plainValues(draft.game, attributes)).filter(
    (name) => attributes[name] && !Object.hasOwn(kept, name),
  );
  if (hasContent) lost.push('what stands between its tags');
  if (lost.length) yield `Left out: ${lost.join(', ')}.`;
  for (const other of snippets.slice(1).filter((each) => each.tag !== tag && !isSolution(each))) {
    const now = page.find((each) => each.tag === other.tag)?.attributes;
    const given = plainValues(gameOf(other), other.attributes);
    const changed = SHARED.filter((name) => now && given[name]?.trim() !== now[name]);
    if (changed.length)
      yield `${GAMES[gameOf(other)].title} now shares these with the first game: ${changed.join(', ')}.`;
  }
  if (address && address !== addressOf({ ...draft, addresses: own.addresses })) {
    yield `It had our files at “${address}”. If that is still its place, type it in step 4.`;
  }
}

/** What else a daily game's page holds, as its sheet names that. */
function pageValues(
  first: PastedSnippet,
  others: readonly PastedSnippet[],
  all: readonly PastedSnippet[],
): Values {
  const list = all.find(({ tag }) => tag === 'pastimes-today');
  const { heading = '' } = (list ?? first).attributes;
  const ownHeadings = [first, ...others]
    .map((game) => [headingKey(gameOf(game)), game.attributes.heading ?? ''])
    .filter(([, own]) => own !== heading);
  return {
    ...(others.length && {
      [ALSO]: others.map(({ tag }) => tag).join(' '),
      heading,
      ...Object.fromEntries(ownHeadings),
    }),
    ...(all.some(({ tag }) => tag === 'pastimes-calendar') && { [DOORS]: '' }),
    ...(all.some((each) => each !== first && isSolution(each)) && { [SOLUTIONS]: '' }),
  };
}

/** A draft that would write the first game of a snippet, and with a daily game the rest of its page. */
export async function draftOf(all: readonly PastedSnippet[]): Promise<Draft> {
  const [first, ...rest] = all.filter(({ tag }) => tag in TAGS);
  const isDailyGame = (each: PastedSnippet): boolean =>
    ['daily', 'calendar'].includes(wantOf(each)) && !isSolution(each);
  const others = GAME_TAGS.flatMap(
    (game) =>
      rest.find((each) => each.tag === game && game !== first.tag && isDailyGame(each)) ?? [],
  );
  const isPage = isDailyGame(first) && others.length > 0;
  const want = isPage ? 'daily' : wantOf(first);
  const sheets: Record<string, Sheet> = {};
  for (const each of isPage ? [first, ...others] : [first]) {
    const { class: classes = '', ...attributes } = plainValues(gameOf(each), each.attributes);
    // Our class is made anew from the colours, if the snippet holds them.
    const own = Object.keys(each.styles).length ? classes.replace(OWN_CLASS, '').trim() : classes;
    const page = each === first && isDailyGame(first) && pageValues(first, others, all);
    const values = { ...attributes, ...(own && { class: own }), ...page };
    sheets[sheetKey({ want, game: gameOf(each) })] = await sheetFrom(want, gameOf(each), values);
  }
  const styles = chosenStyles(
    Object.assign({}, ...(isPage ? others : []).map((each) => each.styles), first.styles),
  );
  return readDraft(
    writeDraft({ ...EMPTY_DRAFT, want, game: gameOf(first), sheets, styles, host: first.host }),
  );
}

/** `null` for input that holds no snippet. Rejects with a message for the author. */
export async function reopenSnippet(input: string | Blob, own: Draft): Promise<Reopened | null> {
  const size = typeof input === 'string' ? input.length : input.size;
  if (size > MAX_POST_BYTES) return null;
  // A file that cannot be read gets its message from the import that is tried next.
  const snippets = findSnippets(
    typeof input === 'string' ? input : await input.text().catch(() => ''),
  );
  if (!snippets.length) return null;
  const made = await draftOf(snippets);
  // Markdown's snippet is the same as that of plain HTML.
  const draft =
    made.host === 'html' && own.host === 'markdown' ? { ...made, host: own.host } : made;
  const games = snippets.filter(({ tag }) => tag in TAGS);
  return { draft, remarks: [...remarksOn(games, draft, own)] };
}
