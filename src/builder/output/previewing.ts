import { readGrid, writeGrid } from '../boards/grid.js';
import {
  BLANK_LEVEL,
  hasLayout,
  levelOf,
  sheetKey,
  sheetOf,
  without,
  type Draft,
  type Level,
} from '../draft/draft.js';
import { GAMES, type Values } from '../games.js';
import { attributesOf, firstPlace } from './attributes.js';
import { isOnAuthorsSite } from './typed.js';

export const isRecording = (draft: Draft): boolean =>
  draft.want === 'replay' && !(sheetOf(draft).isWatching && sheetOf(draft).values.replay);

/** A replay is played under rules that its record then holds, so they are those of a plain game. */
export function asPlayed(draft: Draft): Draft {
  const sheet = sheetOf(draft);
  const played = { ...sheet, values: without(sheet.values, 'replay') };
  return { ...draft, want: 'game', sheets: { [sheetKey({ ...draft, want: 'game' })]: played } };
}

/** Lets the editors of diagrams work on one position. */
export const asDiagram = (draft: Draft, level: Level, values: Values = {}): Draft => ({
  ...draft,
  want: 'diagram',
  sheets: {
    [sheetKey({ ...draft, want: 'diagram' })]: {
      ...sheetOf(draft),
      values,
      levels: [level],
      current: 0,
    },
  },
});

/** A diagram's layout for the level in hand, if there is too little on it to make a game. */
function sketchOf(draft: Draft): string | undefined {
  const [level, { palette, unfinished }] = [levelOf(draft), GAMES[draft.game]];
  if (!palette) return unfinished?.(level.layout, sheetOf(draft).values)?.picture;
  return hasLayout(level) ? undefined : writeGrid(readGrid('', palette(false, ''))!);
}

/** What the preview shows: the draft itself, or a diagram of a level that is not finished. */
export function asShown(draft: Draft): Draft {
  const sheet = sheetOf(draft);
  const layout = draft.want === 'puzzle' && !sheet.values.src?.trim() && sketchOf(draft);
  if (!layout) return draft;
  const marked = sheet.current === firstPlace(sheet) ? levelOf(draft) : BLANK_LEVEL;
  return asDiagram(draft, { ...marked, layout }, without(sheet.values, 'rows', 'queue'));
}

/** The snippet's attributes, but on the level in hand, and with nothing stored or sent. */
export function previewAttributes(draft: Draft): Values {
  const sheet = sheetOf(draft);
  const attributes = without(
    attributesOf(isRecording(draft) ? asPlayed(draft) : draft),
    'persist',
    'scores',
    'analytics',
    ...(isOnAuthorsSite(sheet.values.logo ?? '') ? ['logo'] : []),
  );
  if (draft.want !== 'puzzle' || attributes.src || sheet.current === firstPlace(sheet)) {
    return attributes;
  }
  const unmarked = without(attributes, 'highlight', 'labels');
  const earlier = sheet.levels.slice(0, sheet.current).filter(hasLayout);
  return { ...unmarked, level: String(earlier.length + 1) };
}
