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
  /** The real path of the file or folder that the user gave. */
  root?: string;
  inFolder: boolean;
}

/** The files that `paths` stand for, each once for every folder given. Folders are walked, leaving out hidden files and `excluded`. */
export function listInputs(paths: string[], excluded?: string): Input[] {
  const inputs: Input[] = [];
  const visited = new Set<string>();
  const visit = (path: string, name: string, folder?: string): void => {
    const inFolder = folder !== undefined;
    try {
      const stats: Stats | undefined = statSync(path, { throwIfNoEntry: !inFolder });
      if (!stats?.isFile() && !stats?.isDirectory()) {
        if (!inFolder) inputs.push({ path, name, inFolder });
        return;
      }
      const origin = realpathSync.native(path);
      const root = folder ?? origin;
      if (visited.has(`${root}\0${origin}`) || (inFolder && resolve(path) === excluded)) return;
      visited.add(`${root}\0${origin}`);
      if (stats.isFile()) inputs.push({ path, name, origin, root, bytes: stats.size, inFolder });
      else {
        for (const child of readdirSync(path).sort()) if (!child.startsWith('.')) visit(join(path, child), name, root);
      }
    } catch (error) {
      throw explainReadError(error, path);
    }
  };
  for (const path of new Set(paths)) {
    if (path === STANDARD_INPUT) inputs.push({ path, name: 'standard input', inFolder: false });
    else visit(path, basename(resolve(path)));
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
