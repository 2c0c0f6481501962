import type { Credit } from '../../../common/credit.ts';
import { InputError } from '../../../common/errors.ts';
import type { Unit } from '../../../common/place.ts';
import type { LanguageCode } from '../../../text/language.ts';
import type { Document } from '../document.ts';
import type { Watch } from '../progress.ts';
import { type ReadOptions, readDocuments } from './documents.ts';
import { DEFAULT_FIELD } from './formats/records.ts';
import { describePath, type Input } from './inputs.ts';
import { Sites } from './sites.ts';

export interface InputOptions extends Watch, Pick<ReadOptions, 'field' | 'encoding'> {
  /** How lists and results name the text. By default, as its file or folder is named. */
  name?: string;
  licence?: string;
}

export interface GivenSource extends Pick<Input, 'origin' | 'root'> {
  /** Final only once the documents have been read, as a dump states its own. */
  credit: Credit;
  field?: string;
  /** Known once the documents have been read, too. */
  unit?: Unit;
  /** The parts of the credit that the user chose, which also apply to text that is already there. */
  chosen?: Partial<Credit>;
}

/** Why a file is left out. */
export type Skipped = 'binary' | 'scanned' | 'locked' | 'unreadable';

export interface Outcome {
  /** A `removed` file has left its folder. */
  status: 'added' | 'replaced' | 'unchanged' | 'empty' | 'removed' | Skipped;
  documents: number;
  bytes: number;
  /** For new text, the lists that were found in it: in sentences, items, columns and headings. */
  lists?: number;
}

export interface AddedFile extends Outcome {
  path: string;
  /** For a file that was left out. */
  reason?: string;
}

const UNKNOWN_LICENCE = 'not stated';

/** Hands each file's documents to an index, with progress. Refuses inputs that hold no text at all. */
export async function readInputs(
  inputs: Input[],
  { name, licence, field, encoding, language, signal, onProgress }: InputOptions & { language: LanguageCode },
  take: (documents: AsyncIterable<Document[]>, source: GivenSource) => Promise<Outcome>,
  read = readDocuments,
): Promise<AddedFile[]> {
  const total = inputs.every(({ origin }) => origin) ? inputs.reduce((sum, { bytes }) => sum + bytes!, 0) : undefined;
  let done = 0;
  const onRead = (bytes: number): void => {
    done += bytes;
    onProgress?.({ stage: 'reading', done, total });
  };
  const chosen = { ...(name && { name }), ...(licence && { licence }) };
  const sites = new Sites(inputs, { encoding, language, signal });
  const files: AddedFile[] = [];
  for (const input of inputs) {
    const { path, origin, root } = input;
    const credit = { name: input.name, licence: UNKNOWN_LICENCE, ...chosen };
    const source: GivenSource = { credit, origin, root, field: field ?? DEFAULT_FIELD, chosen };
    const onCredit = (stated: Credit) => Object.assign(credit, stated, chosen);
    try {
      const boilerplate = await sites.boilerplateOf(input);
      const documents = read(path, { field, encoding, language, signal, boilerplate, onRead, onCredit });
      files.push(Object.assign(await take(notingUnit(documents, source), source), { path }));
    } catch (error) {
      const status = skippedAs(error, input);
      if (!status) throw error;
      files.push({ path, status, documents: 0, bytes: 0, reason: (error as Error).message });
    }
  }
  if (files.some(({ documents }) => documents > 0)) return files;
  const place = inputs.length === 1 ? describePath(inputs[0]!.path) : 'the files and folders given';
  const reasons = files.flatMap(({ reason }) => reason ?? []).slice(0, 3);
  throw new InputError('no-text', [`There is no text in ${place}.`, ...reasons].join(' '));
}

/** A scanned or locked file never stops the others. Nor does one that is no document, unless the user named it. */
export function skippedAs(error: unknown, { inFolder }: Pick<Input, 'inFolder'>): Skipped | undefined {
  const code = error instanceof InputError ? error.code : '';
  const statuses: Skipped[] = inFolder ? ['scanned', 'locked', 'binary', 'unreadable'] : ['scanned', 'locked'];
  return statuses.find((status) => code === `${status}-file`);
}

async function* notingUnit(batches: AsyncIterable<Document[]>, source: GivenSource): AsyncGenerator<Document[]> {
  for await (const batch of batches) {
    source.unit ??= batch[0]?.unit;
    yield batch;
  }
}
