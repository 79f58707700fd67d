// Which attributes have an effect on what the author wants. Only these get a field, and only these
// reach the snippet. An attribute that is not named here counts wherever its kind does.

import { TAGS, type Attribute } from '../catalogue.js';
import { sheetOf, tagOf, type Draft, type Want } from '../draft/draft.js';
import type { GameTag } from '../games.js';

const PLAYED: Want[] = ['game', 'daily', 'puzzle'];

const WANTED_BY: Readonly<Record<string, Want[] | undefined>> = {
  seed: ['game', 'daily'],
  timezone: ['daily'],
  layout: ['daily', 'puzzle', 'diagram'],
  schedule: ['daily'],
  'first-day': ['daily'],
  src: ['puzzle', 'daily'],
  highlight: ['puzzle', 'diagram', 'replay'],
  labels: ['puzzle', 'diagram', 'replay'],
  par: ['puzzle'],
  'replay-from': ['replay'],
  notes: ['replay'],
  variations: ['replay'],
  'time-limit': PLAYED,
  persist: PLAYED,
  scores: PLAYED,
  contest: PLAYED,
  'contest-closes': PLAYED,
  'won-text': PLAYED,
  'lost-text': PLAYED,
};

/** The rules that only shape a dealt board. A puzzle's own board takes their place. */
const DEALING: Readonly<Record<GameTag, string[]>> = {
  'mine-field': ['difficulty', 'rows', 'columns', 'mines', 'guarantee', 'logic'],
  'klondike-table': ['difficulty', 'guarantee'],
  'bubble-grid': ['columns'],
};

function hasEffect({ name, kind, replaces }: Attribute, draft: Draft): boolean {
  const { want, game, host } = draft;
  const { values, levels } = sheetOf(draft);
  if (name === 'loading') return host !== 'file' && host !== 'iframe';
  if (want === 'diagram') return true;
  if (WANTED_BY[name]?.includes(want) === false) return false;
  if (want === 'daily' && values.schedule === 'week' && TAGS[game].weekly.includes(name))
    return false;
  if (replaces && want !== 'game') return false;
  const isReplaced = TAGS[game].attributes.some(
    (other) => other.replaces?.includes(name) && values[other.name]?.trim(),
  );
  if (isReplaced && want === 'game') return false;
  if (want === 'replay' && (kind === 'rule' || name === 'level')) return false;
  if (want === 'puzzle' && DEALING[game].includes(name)) return false;

  const mode = game === 'bubble-grid' && want !== 'replay' ? (values.mode ?? 'levels') : null;
  const hasLevels = mode !== null && mode !== 'endless' && mode !== 'place';
  const hasFile = Boolean(values.src?.trim());
  switch (name) {
    case 'level':
      return want === 'puzzle' ? levels.length > 1 || hasFile : hasLevels;
    case 'layout':
      return !hasFile;
    case 'colors':
      return want !== 'puzzle' || !hasLevels;
    case 'pressure':
    case 'guide':
      return mode !== 'place';
    case 'scores':
    case 'contest':
    case 'contest-closes':
      return !values.replay;
    case 'won-text':
      return mode !== 'endless';
    default:
      return true;
  }
}

export const relevantAttributes = (draft: Draft): Attribute[] =>
  TAGS[tagOf(draft)].attributes.filter((attribute) => hasEffect(attribute, draft));
