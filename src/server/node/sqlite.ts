import Sqlite from 'libsql';
import type { Database, Statement } from '../database.js';

/**
 * A commit waits for the disk, so no answered entry is lost with the process or the power. With the
 * lock held, SQLite needs no file of shared memory, which a full disk would keep it from making.
 */
const SETTINGS = `PRAGMA locking_mode = EXCLUSIVE; PRAGMA journal_mode = WAL; PRAGMA synchronous = FULL;
  PRAGMA foreign_keys = ON; PRAGMA secure_delete = ON; PRAGMA temp_store = MEMORY`;

export function openFile(path: string): Database & { close(): void } {
  const file = new Sqlite(path);
  file.exec(SETTINGS);
  const prepared = new Map<string, Sqlite.Statement>();

  function execute({ text, values }: Statement): object[] {
    if (!prepared.has(text)) prepared.set(text, file.prepare(text));
    return prepared.get(text)!.all(values) as object[];
  }

  return {
    async run(...statements) {
      file.exec('BEGIN');
      try {
        const rows = statements.map(execute);
        file.exec('COMMIT');
        // An erased address would otherwise stay readable in the log's file, and in its backups.
        if (statements.some(({ text }) => text.startsWith('DELETE')))
          file.exec('PRAGMA wal_checkpoint(TRUNCATE)');
        return rows;
      } catch (error) {
        // After some faults, SQLite has rolled back by itself.
        if (file.inTransaction) file.exec('ROLLBACK');
        throw error;
      }
    },
    close: () => void file.close(),
  };
}
