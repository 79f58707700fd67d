// Which attributes have an effect on what the author wants. Only these get a field, and only these
// reach the snippet. An attribute that is not named here counts wherever its kind does.

import { TAGS, type Attribute } from '../catalogue.js';
import { hasWeek } from '../draft/days.js';
import { sheetOf, tagOf, type Draft, type Want } from '../draft/draft.js';
import { GAMES } from '../games.js';

const PLAYED: Want[] = ['game', 'daily', 'puzzle'];

const WANTED_BY: Readonly<Record<string, Want[] | undefined>> = {
  seed: ['game', 'daily'],
  timezone: ['daily'],
  layout: ['daily', 'puzzle', 'diagram'],
  schedule: ['daily'],
  'first-day': ['daily'],
  'last-day': ['daily'],
  src: ['puzzle', 'daily'],
  highlight: ['puzzle', 'diagram', 'replay'],
  labels: ['puzzle', 'diagram', 'replay'],
  par: ['puzzle'],
  'replay-from': ['replay'],
  notes: ['replay'],
  variations: ['replay'],
  'time-limit': PLAYED,
  persist: PLAYED,
  analytics: PLAYED,
  'share-url': PLAYED,
  scores: PLAYED,
  contest: PLAYED,
  'contest-closes': PLAYED,
  'won-text': PLAYED,
  'lost-text': PLAYED,
};

function hasEffect({ name, kind, replaces }: Attribute, draft: Draft): boolean {
  const { game, host } = draft;
  const want = draft.want === 'calendar' ? 'daily' : draft.want;
  const { values, levels } = sheetOf(draft);
  if (name === 'loading') return host !== 'file' && host !== 'iframe';
  if (name === 'analytics' && host === 'iframe') return false;
  if (want === 'diagram') return true;
  if (WANTED_BY[name]?.includes(want) === false) return false;
  // A dated puzzle is free of the week's limits, and so heeds the tag's own.
  if (want === 'daily' && hasWeek(values) && !values.layout && TAGS[game].weekly.includes(name))
    return false;
  if (replaces && want !== 'game') return false;
  const isReplaced = TAGS[game].attributes.some(
    (other) => other.replaces?.includes(name) && values[other.name]?.trim(),
  );
  if (isReplaced && want === 'game') return false;
  if (want === 'replay' && (kind === 'rule' || name === 'level')) return false;
  if (want === 'puzzle' && GAMES[game].dealing.includes(name)) return false;

  const ownSay =
    want === 'replay' ? undefined : GAMES[game].heeds?.(name, values, want === 'puzzle');
  const hasFile = Boolean(values.src?.trim());
  if (ownSay !== undefined) return ownSay;
  if (name === 'level') return want === 'puzzle' && (levels.length > 1 || hasFile);
  if (name === 'layout') return !hasFile;
  return !(values.replay && ['scores', 'contest', 'contest-closes'].includes(name));
}

export const relevantAttributes = (draft: Draft): Attribute[] =>
  TAGS[tagOf(draft)].attributes.filter((attribute) => hasEffect(attribute, draft));
