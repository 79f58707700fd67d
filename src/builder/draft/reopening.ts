// From a snippet back to the draft that would write it.

import { hasDatedLevels } from 'pastimes/formats';
import { GAME_TAGS, GAMES, type GameTag, type Values } from '../games.js';
import { attributesOf, COMPOSED, firstPlace } from '../output/attributes.js';
import { inkOn, readColor } from '../output/color.js';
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
  /** It holds one sheet, the snippet's colours and its host. */
  readonly draft: Draft;
  /** What the author should know of it, a sentence each. */
  readonly remarks: readonly string[];
}

const MAX_POST_BYTES = 5_000_000;

const isSolution = (replay: string): boolean => replay.trim().toLowerCase() === 'solution';

function wantOf(
  { tag, attributes: { replay, layout, src, seed } }: PastedSnippet,
  game: GameTag,
): Want {
  if (tag !== game) return 'diagram';
  if (replay && !isSolution(replay)) return 'replay';
  if (seed?.trim().toLowerCase() === 'daily' && (!layout || hasDatedLevels(layout))) return 'daily';
  return layout || src ? 'puzzle' : 'game';
}

async function levelsOf(
  want: Want,
  game: GameTag,
  { layout = '', decks }: Values,
): Promise<Level[]> {
  if (want === 'daily') return [BLANK_LEVEL];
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
      ...(want === 'daily' && layout && { layout }),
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
  const [{ attributes, hasContent, address }] = snippets;
  if (snippets.length > 1)
    yield `It is the first of ${snippets.length}: paste each of the others alone.`;
  const kept = attributesOf(draft);
  const lost = Object.keys(attributes).filter(
    (name) => attributes[name] && !Object.hasOwn(kept, name),
  );
  if (hasContent) lost.push('what stands between its tags');
  if (lost.length) yield `Left out: ${lost.join(', ')}.`;
  if (address && address !== addressOf({ ...draft, addresses: own.addresses })) {
    yield `It had our files at “${address}”. If that is still its place, type it in step 4.`;
  }
}

/** A draft with one sheet, that would write this element. */
export async function draftOf(snippet: PastedSnippet): Promise<Draft> {
  const game = GAME_TAGS.find((each) => [each, GAMES[each].diagram].includes(snippet.tag))!;
  const want = wantOf(snippet, game);
  const sheets = { [sheetKey({ want, game })]: await sheetFrom(want, game, snippet.attributes) };
  const styles = chosenStyles(snippet.styles);
  return readDraft(writeDraft({ ...EMPTY_DRAFT, want, game, sheets, styles, host: snippet.host }));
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
  const made = await draftOf(snippets[0]);
  // Markdown's snippet is the same as that of plain HTML.
  const draft =
    made.host === 'html' && own.host === 'markdown' ? { ...made, host: own.host } : made;
  return { draft, remarks: [...remarksOn(snippets, draft, own)] };
}
