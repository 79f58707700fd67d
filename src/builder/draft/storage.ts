import type { Draft } from './draft.js';
import { readDraft, writeDraft } from './reading.js';

export const STORAGE_KEY = 'pastimes:builder';

/** `null` where there is none. One that cannot be read is set aside, so that no edit overwrites it. */
export function recallDraft(): Draft | 'unreadable' | null {
  let stored: string | null = null;
  try {
    stored = localStorage.getItem(STORAGE_KEY);
    return stored === null ? null : readDraft(stored);
  } catch {
    if (stored === null) return null;
    store(`${STORAGE_KEY}:unreadable`, stored);
    return 'unreadable';
  }
}

function store(key: string, text: string): boolean {
  try {
    localStorage.setItem(key, text);
    return true;
  } catch {
    return false;
  }
}

/** `false` if the browser's storage is full or switched off. */
export const keepDraft = (draft: Draft): boolean => store(STORAGE_KEY, writeDraft(draft));
