import { once } from 'node:events';
import { accessSync, constants, createWriteStream, fstatSync, realpathSync, type Stats, statSync } from 'node:fs';
import { dirname } from 'node:path';
import { pipeline } from 'node:stream/promises';
import { InputError, quote, WordkinError } from '../../common/errors.ts';
import { systemReason } from '../../formats/input/bytes.ts';
import { withDraft } from '../../platform/files.ts';

export interface OutputFile {
  /** With links followed, so that replacing it keeps them. */
  path: string;
  existing?: Stats;
}

export type Chunks = Iterable<string> | AsyncIterable<string | Uint8Array>;

export async function print(chunks: Chunks): Promise<void> {
  for await (const chunk of chunks) if (!process.stdout.write(chunk)) await once(process.stdout, 'drain');
}

/** Finds out before any work whether the file can be written, and that it is none of the inputs. */
export function checkOutputFile(path: string, inputs: string[] = []): OutputFile {
  try {
    const existing = statSync(path, { throwIfNoEntry: false });
    if (existing?.isDirectory()) throw new Error('it is a folder');
    for (const input of existing?.isFile() ? inputs : []) {
      // A missing input is reported when it is read.
      const stats = input === '-' ? fstatSync(0) : statSync(input, { throwIfNoEntry: false });
      if (stats?.dev === existing!.dev && stats.ino === existing!.ino) throw new Error('it is the input');
    }
    const real = existing?.isFile() ? realpathSync(path) : path;
    if (existing) accessSync(real, constants.W_OK);
    if (!existing || existing.isFile()) accessSync(dirname(real), constants.W_OK);
    return { path: real, existing };
  } catch (error) {
    throw new InputError('bad-file', `Cannot write ${quote(path)}: ${systemReason(error)}.`);
  }
}

/** A pipe or device is written to, and never replaced. */
export function isStream({ existing }: OutputFile): boolean {
  return existing !== undefined && !existing.isFile();
}

/** The file is always either whole or as it was. It keeps its mode, and a new one has the user's usual mode. */
export async function replaceFile(file: OutputFile, chunks: Chunks): Promise<void> {
  const write = async (path: string): Promise<string> => {
    await pipeline(chunks, createWriteStream(path, { highWaterMark: 2 ** 20 }));
    return file.path;
  };
  try {
    await (isStream(file) ? write(file.path) : withDraft(dirname(file.path), write, file.existing?.mode ?? 0o666));
  } catch (error) {
    throw writeError(file.path, error);
  }
}

export function writeError(path: string, error: unknown, advice = ''): unknown {
  if (!(error as NodeJS.ErrnoException).syscall) return error;
  return new WordkinError('write-failed', `Cannot write ${quote(path)}: ${systemReason(error)}.${advice}`, {
    cause: error,
  });
}
