import { createHash } from 'node:crypto';
import {
  appendFileSync,
  chmodSync,
  closeSync,
  createReadStream,
  existsSync,
  fstatSync,
  openSync,
  readdirSync,
  readSync,
  renameSync,
  rmdirSync,
  rmSync,
} from 'node:fs';
import { basename, join } from 'node:path';
import { createInterface } from 'node:readline';
import { isFailure } from '../../concept/result.ts';
import type { Outcome } from '../../formats/export/formats.ts';
import { makePrivateFolder, PRIVATE_FILE } from '../../platform/files.ts';
import { homeFolder } from '../../platform/home.ts';
import { JOURNAL_NAME, trackJournal } from '../../sources/corpus/remnants.ts';
import { writeError } from './output-file.ts';

/** Part of a journal's name. Version 1 has the same lines, and differs in what its name stands for. */
const VERSION = 2;

/** All that the outcomes depend on: another job has another journal. */
export interface Job {
  parts: unknown[];
  /** What version 1 would have taken them to be. */
  firstParts(): unknown[] | undefined;
}

export interface Entry {
  /** A result with no failed query, which is not worth trying again. */
  complete: boolean;
  read(): Outcome;
}

/** The outcomes of a batch so far, kept in `OUTPUT.partial/` until the output is whole. */
export interface Journal {
  /** Reads back what has been added. A concept's last outcome stands. */
  entries(): Promise<Map<number, Entry>>;
  add(index: number, outcome: Outcome): void;
  close(): void;
  /** Once the output is whole: also clears what earlier runs left. */
  remove(): void;
  /** Removes this job's outcomes alone. */
  discard(): void;
}

/** Each line is appended whole with its index, so neither a line torn by a kill nor a second writer does any harm. */
export function openJournal(output: string, job: Job): Journal {
  const folder = `${output}.partial`;
  const pathOf = (version: number, parts: unknown[]): string => {
    const hash = createHash('sha256');
    for (const part of parts) hash.update(`${JSON.stringify(part)}\n`);
    return join(folder, `v${version}-${hash.digest('hex').slice(0, 24)}.jsonl`);
  };
  const path = pathOf(VERSION, job.parts);
  const writing = <Value>(step: () => Value): Value => {
    try {
      return step();
    } catch (error) {
      throw writeError(folder, error, ' Put that right and run the same command, to go on from here.');
    }
  };
  const file = writing(() => {
    makePrivateFolder(folder);
    const first = readdirSync(folder).some((name) => name.startsWith('v1-')) && job.firstParts();
    if (first && !existsSync(path) && existsSync(pathOf(1, first))) {
      renameSync(pathOf(1, first), path);
      chmodSync(path, PRIVATE_FILE);
    }
    return openSync(path, 'a+', PRIVATE_FILE);
  });
  const untrack = trackJournal(homeFolder(), path);
  const discard = (): void => clear(folder, (name) => name === basename(path));
  return {
    entries: () => entriesIn(file),
    add: (index, outcome) => writing(() => appendFileSync(file, `\n${JSON.stringify({ index, outcome })}`)),
    close() {
      if (fstatSync(file).size === 0) discard();
      closeSync(file);
      if (!existsSync(path)) untrack();
    },
    remove: () => clear(folder, (name) => JOURNAL_NAME.test(name) || /^draft-\d+-\d+$/.test(name)),
    discard,
  };
}

export async function entriesIn(file: number): Promise<Map<number, Entry>> {
  const entries = new Map<number, Entry>();
  let position = 0;
  // As Latin-1, a line's length is its size in bytes, even where a kill has torn a character.
  const input = createReadStream('', { fd: file, start: 0, autoClose: false, encoding: 'latin1' });
  for await (const line of createInterface({ input })) {
    const entry = parsed(line);
    if (entry) {
      const complete = !isFailure(entry.outcome) && !entry.outcome.partial;
      entries.set(entry.index, { complete, read: outcomeAt.bind(null, file, position, line.length) });
    }
    position += line.length + 1;
  }
  return entries;
}

function outcomeAt(file: number, position: number, size: number): Outcome {
  const bytes = Buffer.allocUnsafe(size);
  readSync(file, bytes, 0, size, position);
  return JSON.parse(bytes.toString()).outcome;
}

function parsed(line: string): { index: number; outcome: Outcome } | undefined {
  try {
    return JSON.parse(line);
  } catch {
    return undefined;
  }
}

function clear(folder: string, unwanted: (name: string) => boolean): void {
  try {
    for (const name of readdirSync(folder).filter(unwanted)) rmSync(join(folder, name), { force: true });
    rmdirSync(folder);
  } catch {
    // The folder holds something of another's, or a second writer has removed it.
  }
}
