// The list of earlier drafts. Whatever a change takes away is noted here, whichever button made it.

import { EMPTY_DRAFT, sheetKey, type Change, type Draft, type Sheet } from './draft.js';

export interface Earlier {
  readonly time: number;
  /** About how many characters the change took away. */
  readonly loss: number;
  /** It holds the one sheet, and the colours of the time. */
  readonly draft: Draft;
}

const MOST_KEPT = 300;
/** These are never dropped for being slight. */
const NEWEST = 30;
/** A change that takes less away, from a sheet that the list nearly holds, is left to Undo. */
const SLIGHT = 10;

/** About how many characters of `old` are not in `now`. */
function lossBetween(old: unknown, now: unknown): number {
  if (old === now || !old) return 0;
  if (typeof old === 'object')
    return Object.entries(old).reduce(
      (sum, [name, each]) => sum + lossBetween(each, Object(now)[name]),
      0,
    );
  if (typeof old !== 'string') return 0;
  const text = typeof now === 'string' ? now : '';
  if (text.length === old.length)
    return old.split('').filter((sign, at) => sign !== text[at]).length;
  const shorter = Math.min(old.length, text.length);
  let [start, end] = [0, 0];
  while (start < shorter && old[start] === text[start]) start++;
  while (start + end < shorter && old.at(-1 - end) === text.at(-1 - end)) end++;
  return old.length - start - end;
}

const workIn = ({ sheets, styles }: Draft, key: string): object => ({ sheet: sheets[key], styles });

/** A long run of typing or playing is one step, so within it only a cut counts. */
const isCut = (old: object, now: object): boolean =>
  JSON.stringify(old).length - JSON.stringify(now).length >= SLIGHT;

/** When the list is full, the slightest of the older entries goes first. */
export function trimmed(list: readonly Earlier[], most = MOST_KEPT): readonly Earlier[] {
  const spared = Math.min(NEWEST, Math.floor(most / 2));
  const older = list.slice(spared).sort((one, other) => other.loss - one.loss);
  const dropped = new Set(older.slice(most - spared));
  return list.filter((each) => !dropped.has(each));
}

/** Adds what the change from `old` to `now` takes away, newest first. It `goesOn` if it is part of the step before. */
export function noteLosses(
  list: readonly Earlier[],
  old: Draft,
  now: Draft,
  goesOn: boolean,
): readonly Earlier[] {
  const keys = Object.keys(old.sheets).filter((key) => old.sheets[key] !== now.sheets[key]);
  const added = [...new Set([sheetKey(old), ...keys])].flatMap((key): Earlier[] => {
    const [before, after] = [workIn(old, key), workIn(now, key)];
    const loss = lossBetween(before, after);
    if (!loss || (goesOn && !isCut(before, after))) return [];
    const listed = list.find(({ draft }) => sheetKey(draft) === key);
    const unlisted = lossBetween(before, listed && workIn(listed.draft, key));
    if (!unlisted || (loss < SLIGHT && unlisted < SLIGHT && listed)) return [];
    const [want, game] = key.split(' ') as [Draft['want'], Draft['game']];
    const sheets: Record<string, Sheet> = old.sheets[key] ? { [key]: old.sheets[key] } : {};
    return [
      { time: Date.now(), loss, draft: { ...EMPTY_DRAFT, want, game, sheets, styles: old.styles } },
    ];
  });
  return added.length ? trimmed([...added, ...list]) : list;
}

/** Brings back an earlier sheet with its colours. The other sheets stay as they are. */
export const goBackTo =
  ({ draft: { want, game, sheets, styles } }: Earlier): Change =>
  (own) => ({ ...own, want, game, sheets: { ...own.sheets, ...sheets }, styles });
