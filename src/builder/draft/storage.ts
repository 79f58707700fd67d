// The draft has a key of its own. Its steps and the earlier drafts share a second, in which each
// part that they have in common is written once.

import type { Draft } from './draft.js';
import { trimmed, type Earlier } from './earlier.js';
import { checkDraft, readDraft, writeDraft } from './reading.js';

export const STORAGE_KEY = 'pastimes:builder';
export const HISTORY_KEY = `${STORAGE_KEY}:history`;
/** In characters. It leaves most of the site's storage to the draft, and to games on the same site. */
const MOST_STORED = 2_000_000;

export interface Past {
  readonly past: readonly Draft[];
  readonly future: readonly Draft[];
  readonly earlier: readonly Earlier[];
}

/** A table of all the distinct parts of a value, which is its last. An object or a list holds places in the table. */
function pack(whole: Past): string {
  const [parts, places] = [[] as string[], new Map<unknown, number>()];
  const byText = new Map<string, number>();
  function placeOf(value: unknown): number {
    if (places.has(value)) return places.get(value)!;
    const entries = (): object =>
      Object.fromEntries(Object.entries(value!).map(([name, each]) => [name, placeOf(each)]));
    const text = JSON.stringify(
      Array.isArray(value) ? value.map(placeOf) : typeof value === 'object' ? entries() : value,
    );
    if (!byText.has(text)) byText.set(text, parts.push(text) - 1);
    places.set(value, byText.get(text)!);
    return byText.get(text)!;
  }
  placeOf(whole);
  return `[${parts}]`;
}

function unpack(text: string): Past {
  const parts: unknown[] = [];
  for (const part of JSON.parse(text)) {
    if (Array.isArray(part)) parts.push(part.map((place) => parts[place]));
    else if (typeof part !== 'object') parts.push(part);
    else
      parts.push(
        Object.fromEntries(
          Object.entries<number>(part).map(([name, place]) => [name, parts[place]]),
        ),
      );
  }
  const { past, future, earlier } = parts.at(-1) as Past;
  for (const draft of [...past, ...future, ...earlier.map((each) => each.draft)]) checkDraft(draft);
  return { past, future, earlier };
}

function store(key: string, text: string): boolean {
  try {
    localStorage.setItem(key, text);
    return true;
  } catch {
    return false;
  }
}

/** `null` where there is none. What cannot be read is set aside, so that no edit overwrites it. */
function recall<Value>(key: string, read: (text: string) => Value): Value | 'unreadable' | null {
  let stored: string | null = null;
  try {
    stored = localStorage.getItem(key);
    return stored === null ? null : read(stored);
  } catch {
    if (stored === null) return null;
    store(`${key}:unreadable`, stored);
    return 'unreadable';
  }
}

export const recallDraft = (): Draft | 'unreadable' | null => recall(STORAGE_KEY, readDraft);

export function recallPast(): Past | null {
  const stored = recall(HISTORY_KEY, unpack);
  return stored === 'unreadable' ? null : stored;
}

/** `false` if the browser's storage is full or switched off. To make room, it thins the steps out first, and then the earlier drafts. */
export function keep(draft: Draft, whole: Past): boolean {
  let { past, future, earlier } = whole;
  for (;;) {
    const text = pack({ past, future, earlier });
    const isKept = text.length <= MOST_STORED && store(HISTORY_KEY, text);
    if (isKept && store(STORAGE_KEY, writeDraft(draft))) return true;
    if (past.length + future.length) [past, future] = [past.slice(Math.ceil(past.length / 2)), []];
    else if (earlier.length) earlier = trimmed(earlier, Math.floor(earlier.length / 2));
    else return false;
  }
}
