import { mkdir } from 'node:fs/promises';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { connect, type Database, explainStorageError } from '../../platform/sqlite.ts';
import { formatOf, type Shelf } from './catalog.ts';
import type { Watch } from './progress.ts';

const POLL_MILLISECONDS = 50;

/** One writer at a time. The lock is SQLite's, which the system releases however its holder ends. */
export async function withLock<Value>(shelf: Shelf, watch: Watch, work: () => Promise<Value>): Promise<Value> {
  let lock: Database | undefined;
  try {
    await mkdir(shelf.folder, { recursive: true });
    lock = connect(join(shelf.folder, 'lock'));
    for (let tries = 0; !acquire(lock); tries++) {
      if (tries === 0) watch.onProgress?.({ stage: 'waiting' });
      await sleep(POLL_MILLISECONDS, undefined, { signal: watch.signal });
    }
    return await work();
  } catch (error) {
    throw explainStorageError(error, shelf.folder, formatOf(shelf));
  } finally {
    if (lock?.inTransaction) lock.exec('ROLLBACK');
    lock?.close();
  }
}

function acquire(lock: Database): boolean {
  try {
    lock.exec('PRAGMA journal_mode = MEMORY; BEGIN IMMEDIATE');
    return true;
  } catch (error) {
    if ((error as NodeJS.ErrnoException).code === 'SQLITE_BUSY') return false;
    throw error;
  }
}
