import { join } from 'node:path';
import { makePrivateFolder } from '../../platform/files.ts';
import {
  type Database,
  explainStorageError,
  firstValue,
  openDatabase,
  type StoredFormat,
} from '../../platform/sqlite.ts';
import { ACCOUNT_SECONDS, type TokenLedger } from './types.ts';

const FORMAT: StoredFormat = {
  subject: 'The count of tokens',
  version: 1,
  schema: `CREATE TABLE accounts(name TEXT PRIMARY KEY, tokens INTEGER NOT NULL, expires INTEGER NOT NULL);
    CREATE INDEX by_expiry ON accounts(expires)`,
  remedy: 'Delete it.',
};

const ADD = `INSERT INTO accounts VALUES (?, ?, ?)
  ON CONFLICT DO UPDATE SET tokens = tokens + excluded.tokens, expires = excluded.expires`;

/** It is kept apart from the cache, so that clearing that does not lift the day's cap. */
export function openLedger(home: string): TokenLedger & { close(): void } {
  const path = join(home, 'llm-tokens.sqlite');
  let database: Database | undefined;
  return {
    async add(account, tokens) {
      try {
        makePrivateFolder(home);
        database ??= openDatabase(path, FORMAT);
        database.exec('BEGIN IMMEDIATE');
        database.prepare(ADD).run([account, tokens, Date.now() + 1000 * ACCOUNT_SECONDS]);
        database.prepare('DELETE FROM accounts WHERE expires <= ?').run([Date.now()]);
        const total = firstValue<number>(database.prepare('SELECT tokens FROM accounts WHERE name = ?'), account);
        database.exec('COMMIT');
        return total;
      } catch (error) {
        if (database?.inTransaction) database.exec('ROLLBACK');
        throw explainStorageError(error, path, FORMAT);
      }
    },
    close: () => void database?.close(),
  };
}
