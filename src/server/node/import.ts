// Reads the `scores.jsonl` that release 3's recipe wrote, with one entry to a line.

import { open } from 'node:fs/promises';
import { addEntry, importedReader } from '../boards.js';
import type { Database } from '../database.js';
import { cleanName, judge, Refusal } from '../entry.js';

/** A second import adds nothing. The entries were on a board already, so none waits for an editor. */
export async function importEntries(database: Database, path: string): Promise<void> {
  let [number, imported] = [0, 0];
  for await (const line of (await open(path)).readLines()) {
    number++;
    if (!line.trim()) continue;
    try {
      // After a torn write, the next entry stands on the same line.
      const { name, record } = JSON.parse(line.slice(Math.max(0, line.lastIndexOf('{"deal":'))));
      const entry = { name: cleanName(String(name)) || '?', record };
      const win = { ...(await judge(record, [])), isTooFast: false };
      await addEntry(database, { ...entry, reader: importedReader(record, entry.name) }, win);
      imported++;
    } catch (error) {
      if (!(error instanceof Refusal || error instanceof SyntaxError)) throw error;
      console.warn(`Line ${number} of ${path} was left out: ${error.message}`);
    }
  }
  console.log(`Entries imported from ${path}: ${imported}.`);
}
