import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { makePrivateFolder } from './files.ts';
import { connect, type Database } from './sqlite.ts';

// One writer to a folder at a time, among processes and threads. The lock is SQLite's, which the system releases
// however its holder ends. A lock file with a time limit would instead be broken while its holder was only busy.

const POLL_MILLISECONDS = 50;
const BLOCKING_MILLISECONDS = 10_000;

export interface LockOptions {
  /** Told once, if another writer has the lock. */
  onWait?: () => void;
  signal?: AbortSignal;
}

export async function withLock<Value>(
  folder: string,
  work: () => Promise<Value>,
  { onWait, signal }: LockOptions = {},
): Promise<Value> {
  const lock = open(folder);
  try {
    for (let tries = 0; ; tries++) {
      try {
        acquire(lock, 0);
        break;
      } catch (error) {
        if ((error as NodeJS.ErrnoException).code !== 'SQLITE_BUSY') throw error;
      }
      if (tries === 0) onWait?.();
      await sleep(POLL_MILLISECONDS, undefined, { signal });
    }
    return await work();
  } finally {
    release(lock);
  }
}

/** For brief work. It blocks the thread while it waits. */
export function withLockSync<Value>(folder: string, work: () => Value): Value {
  const lock = open(folder);
  try {
    acquire(lock, BLOCKING_MILLISECONDS);
    return work();
  } finally {
    release(lock);
  }
}

function open(folder: string): Database {
  makePrivateFolder(folder);
  return connect(join(folder, 'lock'));
}

function acquire(lock: Database, waitMs: number): void {
  lock.exec(`PRAGMA busy_timeout = ${waitMs}; PRAGMA journal_mode = MEMORY; BEGIN IMMEDIATE`);
}

function release(lock: Database): void {
  if (lock.inTransaction) lock.exec('ROLLBACK');
  lock.close();
}
