import { resolve } from 'node:path';
import envPaths from 'env-paths';

/** The folder for corpora, dictionaries, corrections and caches. */
export function homeFolder(chosen?: string): string {
  return resolve(chosen || process.env.WORDKIN_HOME || envPaths('wordkin', { suffix: '' }).data);
}
