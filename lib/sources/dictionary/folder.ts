import { existsSync, readdirSync } from 'node:fs';
import { join } from 'node:path';

export const EXTENSION = '.sqlite';

export function dictionaryFolder(home: string): string {
  return join(home, 'dictionaries');
}

/** One file for each imported dictionary. A file never changes, though an import may put another in its place. */
export function dictionaryFiles(home: string): string[] {
  const folder = dictionaryFolder(home);
  const names = existsSync(folder) ? readdirSync(folder) : [];
  return names.filter((name) => name.endsWith(EXTENSION) && !name.startsWith('.')).map((name) => join(folder, name));
}
