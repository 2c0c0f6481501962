import type { Credit } from '../../../common/credit.ts';
import { InputError } from '../../../common/errors.ts';
import type { Watch } from '../progress.ts';
import { type ReadOptions, readDocuments } from './documents.ts';
import { describePath, type Input } from './inputs.ts';

export interface InputOptions extends Watch, Pick<ReadOptions, 'field' | 'encoding'> {
  /** How lists and results name the text. By default, as its file or folder is named. */
  name?: string;
  licence?: string;
}

export interface GivenSource extends Pick<Input, 'origin' | 'root'> {
  /** Final only once the documents have been read, as a dump states its own. */
  credit: Credit;
  field?: string;
  /** The parts of the credit that the user chose, which also apply to text that is already there. */
  chosen?: Partial<Credit>;
}

export interface Outcome {
  /** A `binary` file inside a folder is left out, as is an `empty` one. A `removed` one has left its folder. */
  status: 'added' | 'replaced' | 'unchanged' | 'empty' | 'binary' | 'removed';
  documents: number;
  bytes: number;
}

export interface AddedFile extends Outcome {
  path: string;
}

export const DEFAULT_FIELD = 'text';
const UNKNOWN_LICENCE = 'not stated';

/** Hands each file's documents to an index, with progress. Refuses inputs that hold no text at all. */
export async function readInputs(
  inputs: Input[],
  { name, licence, field = DEFAULT_FIELD, encoding, signal, onProgress }: InputOptions,
  take: (documents: AsyncIterable<string[]>, source: GivenSource) => Promise<Outcome>,
  read = readDocuments,
): Promise<AddedFile[]> {
  const total = inputs.every(({ origin }) => origin) ? inputs.reduce((sum, { bytes }) => sum + bytes!, 0) : undefined;
  let done = 0;
  const onRead = (bytes: number): void => {
    done += bytes;
    onProgress?.({ stage: 'reading', done, total });
  };
  const chosen = { ...(name && { name }), ...(licence && { licence }) };
  const files: AddedFile[] = [];
  for (const { path, origin, root, inFolder, name: given } of inputs) {
    const credit = { name: given, licence: UNKNOWN_LICENCE, ...chosen };
    const onCredit = (stated: Credit) => Object.assign(credit, stated, chosen);
    try {
      const documents = read(path, { field, encoding, signal, onRead, onCredit });
      files.push({ path, ...(await take(documents, { credit, origin, root, field, chosen })) });
    } catch (error) {
      if (!inFolder || !(error instanceof InputError) || error.code !== 'binary-file') throw error;
      files.push({ path, status: 'binary', documents: 0, bytes: 0 });
    }
  }
  if (files.some(({ documents }) => documents > 0)) return files;
  const place = inputs.length === 1 ? describePath(inputs[0]!.path) : 'the files and folders given';
  const hint = files.some(({ status }) => status === 'binary') ? ' For UTF-16, give --encoding utf-16le.' : '';
  throw new InputError('no-text', `There is no text in ${place}.${hint}`);
}
