// "Move my progress": the site's whole store as a file, and such a file merged into another browser's.

import { checksum } from '../../engine/record.js';
import { addEntry, addGame, addTotals, addUnlessSet } from './merge.js';
import { isPlainObject, type Folder, type StorageAccess } from './store.js';
import { StoredData } from './stored-data.js';

/** Browsers give a site about half of this. */
const MAX_BYTES = 12_000_000;
const SIGN = 'Pastimes progress';
const FORMAT = 4;

/** The keys of games, in today's format and in those that this browser has yet to convert. */
const GAME_KEY = /^pastimes:([34]:)?[a-z]\w*-[\w-]+:/;

export type Refusal = 'foreign' | 'damaged' | 'tooLarge' | 'full';

export function writeProgress(storage: Storage): string {
  const keys = Object.keys(storage)
    .filter((key) => GAME_KEY.test(key))
    .sort();
  const items = keys.map((key) => [key, storage.getItem(key)]);
  return JSON.stringify({
    about: SIGN,
    format: FORMAT,
    checksum: checksum(JSON.stringify(items)),
    items,
  });
}

function readItems(text: string): [key: string, text: string][] | Refusal {
  if (!text.slice(0, 100).includes(SIGN)) return 'foreign';
  try {
    const { format, items, checksum: sum } = JSON.parse(text);
    if (format !== FORMAT) return 'foreign';
    const isWhole =
      sum === checksum(JSON.stringify(items)) &&
      items.every(([key, value]: string[]) => GAME_KEY.test(key) && typeof value === 'string');
    return isWhole ? items : 'damaged';
  } catch {
    return 'damaged';
  }
}

/** Gives whether the item was stored. One that its own browser could not read is passed over. */
function addItem(data: StoredData, key: string, text: string): boolean {
  const folder = data.store.folders.find(({ prefix }) => key.startsWith(prefix));
  let value;
  try {
    value = JSON.parse(text);
    if (!folder?.isValid(value) || (folder !== data.scores && !isPlainObject(value))) return true;
  } catch {
    return true;
  }
  const id = key.slice(folder.prefix.length);
  if (folder === data.ledger) return addEntry(data, id, value);
  if (folder === data.games) return addGame(data, id, value);
  return folder === data.totals
    ? addTotals(data, id, value)
    : addUnlessSet(folder as Folder<unknown>, id, value);
}

/** Gives why the file was refused, in which case nothing has changed. `null` means that it is merged. */
export async function mergeProgress(file: Blob, storage: Storage): Promise<Refusal | null> {
  if (file.size > MAX_BYTES) return 'tooLarge';
  const items = readItems(await file.text().catch(() => ''));
  if (typeof items === 'string') return items;

  const before = items.map(([key]) => [key, storage.getItem(key)] as const);
  const access: StorageAccess = { storage: () => storage, onFault() {}, onWrite() {} };
  const stores = new Map<string, StoredData>();
  const add = ([key, text]: [string, string]): boolean => {
    const [prefix, tag, name] = /^pastimes:4:([^:]+):([^:]*):/.exec(key) ?? [];
    if (!prefix) {
      // The game converts an earlier format when it is next opened.
      if (storage.getItem(key) === null) storage.setItem(key, text);
      return true;
    }
    if (!stores.has(prefix))
      stores.set(prefix, new StoredData(tag, decodeURIComponent(name), access));
    return addItem(stores.get(prefix)!, key, text);
  };
  try {
    if (items.every(add)) return null;
  } catch {
    // The store is full.
  }
  for (const [key, text] of before) if (text === null) storage.removeItem(key);
  for (const [key, text] of before)
    if (text !== null && text !== storage.getItem(key)) storage.setItem(key, text);
  return 'full';
}
