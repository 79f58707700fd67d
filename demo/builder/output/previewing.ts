import { hasLayout, sheetKey, sheetOf, without, type Draft } from '../draft/draft.js';
import type { Values } from '../games.js';
import { attributesOf, firstPlace } from './attributes.js';

export const isRecording = (draft: Draft): boolean =>
  draft.want === 'replay' && !(sheetOf(draft).isWatching && sheetOf(draft).values.replay);

/** A replay is played under rules that its record then holds, so they are those of a plain game. */
export const asPlayed = (draft: Draft): Draft => ({
  ...draft,
  want: 'game',
  sheets: { [sheetKey({ want: 'game', game: draft.game })]: sheetOf(draft) },
});

/** The snippet's attributes, but on the level in hand, and with nothing stored. */
export function previewAttributes(draft: Draft): Values {
  const sheet = sheetOf(draft);
  const attributes = without(attributesOf(isRecording(draft) ? asPlayed(draft) : draft), 'persist');
  if (draft.want !== 'puzzle' || attributes.src || sheet.current === firstPlace(sheet)) {
    return attributes;
  }
  const unmarked = without(attributes, 'highlight', 'labels');
  const earlier = sheet.levels.slice(0, sheet.current).filter(hasLayout);
  return { ...unmarked, level: String(earlier.length + 1) };
}
