import { rmSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { InputError } from '../../common/errors.ts';
import { makePrivateFolder } from '../files.ts';
import { type Database, damaged, explainStorageError, firstValue, openDatabase, type StoredFormat } from '../sqlite.ts';
import type { Cache } from './types.ts';

const FORMAT: StoredFormat = {
  subject: 'The cache',
  version: 1,
  schema: `CREATE TABLE entries(key TEXT NOT NULL UNIQUE, expires INTEGER NOT NULL, value TEXT NOT NULL);
    CREATE INDEX by_expiry ON entries(expires)`,
  remedy: 'Delete it.',
};

export interface DiskCacheOptions {
  lifetimeMs?: number;
  /** Past this size, the oldest entries go. */
  maxBytes?: number;
}

export interface DiskCache extends Cache {
  close(): void;
}

/** A cache only saves time, so a damaged one starts afresh, and a full or read-only disk fails no job. */
export function openDiskCache(
  home: string,
  { lifetimeMs = 30 * 24 * 3600_000, maxBytes = 512 * 2 ** 20 }: DiskCacheOptions = {},
): DiskCache {
  const path = join(home, 'cache', 'answers.sqlite');
  let database: Database | undefined;

  function close(): void {
    database?.close();
    database = undefined;
  }

  function attempt<Value>(use: (database: Database) => Value): Value | undefined {
    try {
      if (!database) {
        makePrivateFolder(dirname(path));
        database = openDatabase(path, FORMAT);
      }
      return use(database);
    } catch (error) {
      if (database?.inTransaction) database.exec('ROLLBACK');
      close();
      const explained = error instanceof SyntaxError ? damaged(path, FORMAT) : explainStorageError(error, path, FORMAT);
      if (!(explained instanceof InputError)) return undefined;
      if (explained.code !== 'damaged-file') throw explained;
      for (const suffix of ['', '-journal']) rmSync(path + suffix, { force: true });
      return undefined;
    }
  }

  return {
    async get(keys) {
      const values = attempt((open) => {
        const select = open.prepare('SELECT value FROM entries WHERE key = ? AND expires > ?');
        return keys.map(
          (key) => JSON.parse(firstValue<string | undefined>(select, key, Date.now()) ?? 'null') ?? undefined,
        );
      });
      return values ?? keys.map(() => undefined);
    },
    async set(entries) {
      if (entries.length === 0) return;
      attempt((open) => {
        open.exec('BEGIN IMMEDIATE');
        open.prepare('DELETE FROM entries WHERE expires <= ?').run([Date.now()]);
        const insert = open.prepare('INSERT OR REPLACE INTO entries VALUES (?, ?, ?)');
        for (const [key, value] of entries) insert.run([key, Date.now() + lifetimeMs, JSON.stringify(value)]);
        if (firstValue<number>(open.prepare(USED_BYTES)) > maxBytes) open.exec(DROP_OLDEST);
        open.exec('COMMIT');
      });
    },
    close,
  };
}

const USED_BYTES =
  'SELECT (page_count - freelist_count) * page_size FROM pragma_page_count, pragma_freelist_count, pragma_page_size';
const DROP_OLDEST =
  'DELETE FROM entries WHERE rowid IN (SELECT rowid FROM entries ORDER BY expires LIMIT (SELECT count(*) / 4 + 1 FROM entries))';
