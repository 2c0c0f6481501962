import { chmodSync, statSync } from 'node:fs';
import { resolve } from 'node:path';
import envPaths from 'env-paths';
import { PRIVATE_FOLDER } from './files.ts';

/** The folder for corpora, dictionaries, corrections and caches. One that the user chose keeps the mode it has. */
export function homeFolder(chosen?: string): string {
  return resolve(chosen || process.env.WORDKIN_HOME || defaultHome());
}

function defaultHome(): string {
  const home = envPaths('wordkin', { suffix: '' }).data;
  try {
    // Earlier releases left it open to the machine's other users.
    const { mode } = statSync(home);
    if (mode & 0o077) chmodSync(home, mode & PRIVATE_FOLDER);
  } catch {
    // It is not there yet, or is not ours to change.
  }
  return home;
}
