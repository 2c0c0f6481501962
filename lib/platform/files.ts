import { randomBytes } from 'node:crypto';
import {
  closeSync,
  fsyncSync,
  mkdirSync,
  mkdtempSync,
  openSync,
  readdirSync,
  renameSync,
  rmSync,
  statSync,
  writeFileSync,
} from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';

/** The mode of every file that holds a user's text, or anything derived from it. */
export const PRIVATE_FILE = 0o600;
export const PRIVATE_FOLDER = 0o700;

export const DRAFT_NAME = /^\.wordkin-[0-9a-f]{16}\.tmp$/;
/** A draft that has not grown for this long is from a process that was killed. */
const ABANDONED_MS = 24 * 3600_000;

export function makePrivateFolder(folder: string): void {
  mkdirSync(folder, { recursive: true, mode: PRIVATE_FOLDER });
}

export function isMissing(error: unknown): boolean {
  return ['ENOENT', 'ENOTDIR'].includes((error as NodeJS.ErrnoException).code ?? '');
}

/**
 * `write` fills an empty draft in `folder`, and returns the path that the draft is to replace. So that file is always
 * whole or as it was. The draft is removed on failure, and on a signal such as Ctrl+C.
 */
export async function withDraft(
  folder: string,
  write: (draft: string) => Promise<string>,
  mode = PRIVATE_FILE,
): Promise<void> {
  const draft = draftPath(folder);
  await thenRemoving(draft, async () => {
    writeFileSync(draft, '', { flag: 'wx', mode });
    publish(draft, await write(draft));
  });
}

export function withTemporaryFolder(work: (folder: string) => Promise<void>): Promise<void> {
  const folder = mkdtempSync(join(tmpdir(), 'wordkin-'));
  return thenRemoving(folder, () => work(folder));
}

/** The same for a private file whose content is at hand. A cache checks what it reads, and so need not be `durable`. */
export function writeWhole(path: string, content: string | Uint8Array, { durable = true } = {}): void {
  makePrivateFolder(dirname(path));
  const draft = draftPath(dirname(path));
  try {
    writeFileSync(draft, content, { flag: 'wx', mode: PRIVATE_FILE });
    publish(draft, path, durable);
  } finally {
    rmSync(draft, { force: true });
  }
}

/** Waits until a file's content would survive a power cut. */
export function flush(path: string): void {
  const file = openSync(path, 'r+');
  try {
    fsyncSync(file);
  } finally {
    closeSync(file);
  }
}

async function thenRemoving(path: string, work: () => Promise<void>): Promise<void> {
  const { onExit } = await import('signal-exit');
  // Node lets a write past the limit on file size fail with an error. signal-exit alone would end the process.
  if (!process.listeners('SIGXFSZ').includes(ignore)) process.on('SIGXFSZ', ignore);
  const remove = (): void => rmSync(path, { recursive: true, force: true });
  const forget = onExit(remove);
  try {
    await work();
  } finally {
    forget();
    remove();
  }
}

function ignore(): void {}

function publish(draft: string, path: string, durable = true): void {
  if (durable) flush(draft);
  renameSync(draft, path);
}

function draftPath(folder: string): string {
  try {
    for (const name of readdirSync(folder).filter((each) => DRAFT_NAME.test(each))) {
      if (Date.now() - statSync(join(folder, name)).mtimeMs > ABANDONED_MS) rmSync(join(folder, name));
    }
  } catch {
    // It is another user's, or its writer has just renamed it.
  }
  return join(folder, `.wordkin-${randomBytes(8).toString('hex')}.tmp`);
}
