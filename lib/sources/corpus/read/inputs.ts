import { readdirSync, realpathSync, type Stats, statSync } from 'node:fs';
import { basename, join, resolve } from 'node:path';
import { InputError } from '../../../common/errors.ts';
import { systemReason } from '../../../formats/input/bytes.ts';

export const STANDARD_INPUT = '-';

export interface Input {
  path: string;
  /** The name of the file or folder that the user gave. */
  name: string;
  /** The real path and size of a regular file. A pipe has neither. */
  origin?: string;
  bytes?: number;
  inFolder: boolean;
}

/** The files that `paths` stand for, each once. Folders are walked, leaving out hidden files and `excluded`. */
export function listInputs(paths: string[], excluded?: string): Input[] {
  const inputs: Input[] = [];
  const visited = new Set<string>();
  const visit = (path: string, name: string, inFolder: boolean): void => {
    try {
      const stats: Stats | undefined = statSync(path, { throwIfNoEntry: !inFolder });
      if (!stats?.isFile() && !stats?.isDirectory()) {
        if (!inFolder) inputs.push({ path, name, inFolder });
        return;
      }
      const origin = realpathSync.native(path);
      if (visited.has(origin) || (inFolder && resolve(path) === excluded)) return;
      visited.add(origin);
      if (stats.isFile()) inputs.push({ path, name, origin, bytes: stats.size, inFolder });
      else {
        for (const child of readdirSync(path).sort()) if (!child.startsWith('.')) visit(join(path, child), name, true);
      }
    } catch (error) {
      throw explainReadError(error, path);
    }
  };
  for (const path of new Set(paths)) {
    if (path === STANDARD_INPUT) inputs.push({ path, name: 'standard input', inFolder: false });
    else visit(path, basename(resolve(path)), false);
  }
  return inputs;
}

export function describePath(path: string): string {
  return path === STANDARD_INPUT ? 'standard input' : JSON.stringify(path);
}

export function explainReadError(error: unknown, path: string): unknown {
  if (!(error as NodeJS.ErrnoException).syscall) return error;
  return new InputError('bad-file', `Cannot read ${describePath(path)}: ${systemReason(error)}.`);
}
