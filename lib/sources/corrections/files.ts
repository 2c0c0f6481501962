import { createHash } from 'node:crypto';
import { existsSync, readdirSync, readFileSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import * as v from 'valibot';
import { isMissing, writeWhole } from '../../platform/files.ts';
import { homeFolder } from '../../platform/home.ts';
import { withLockSync } from '../../platform/lock.ts';
import { checkVersion, damaged, explainStorageError } from '../../platform/sqlite.ts';
import { conceptKey, countCorrections, idKey, type SavedCorrections, type Subject } from './corrections.ts';
import { SavedSchema } from './schema.ts';

// Each concept has a JSON file, which is only ever replaced whole. So readers need no lock, and a read-only disk will do.

const FORMAT = {
  subject: 'The file of corrections',
  version: 1,
  remedy: 'Restore it from a backup, or remove it to start that concept afresh.',
};
const FILE_NAME = /^[0-9a-f]{32}\.json$/;

function folderOf(home?: string): string {
  return join(homeFolder(home), 'corrections');
}

/** The file under a concept's seeds or, if one is given, under an id. */
export function correctionFileName(subject: Subject, id?: string): string {
  const key = id === undefined ? conceptKey(subject) : idKey(subject, id);
  return `${createHash('sha256').update(key).digest('hex').slice(0, 32)}.json`;
}

export function correctionFile(subject: Subject, home?: string, id?: string): string {
  return join(folderOf(home), correctionFileName(subject, id));
}

export function correctionFiles(home?: string): string[] {
  const folder = folderOf(home);
  const names = existsSync(folder) ? readdirSync(folder) : [];
  return names.filter((name) => FILE_NAME.test(name)).map((name) => join(folder, name));
}

/** `path` is for messages. */
function parseCorrections(text: string, path: string): SavedCorrections {
  try {
    const stored = JSON.parse(text);
    checkVersion(stored?.version, path, FORMAT);
    return v.parse(SavedSchema, stored) as SavedCorrections;
  } catch (error) {
    throw error instanceof SyntaxError || v.isValiError(error) ? damaged(path, FORMAT, error) : error;
  }
}

export function readCorrections(path: string): SavedCorrections | undefined {
  try {
    return parseCorrections(new TextDecoder().decode(readFileSync(path)), path);
  } catch (error) {
    if (isMissing(error)) return undefined;
    throw explainStorageError(error, path, FORMAT);
  }
}

/** Removes the file if nothing is left in it. Call under `withLock`. */
export function writeCorrections(path: string, saved: SavedCorrections): void {
  if (countCorrections(saved) === 0) rmSync(path, { force: true });
  else writeWhole(path, `${JSON.stringify({ version: FORMAT.version, ...saved }, null, 2)}\n`);
}

export function withLock<Value>(home: string | undefined, work: () => Value): Value {
  const folder = folderOf(home);
  try {
    return withLockSync(folder, work);
  } catch (error) {
    throw explainStorageError(error, folder, { ...FORMAT, subject: 'The folder of corrections' });
  }
}
