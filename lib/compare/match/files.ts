import type { Place } from '../../common/place.ts';
import { validate } from '../../common/validate.ts';
import { breaksIn } from '../../formats/input/text.ts';
import { type Document, placeOf } from '../../sources/corpus/document.ts';
import type { Watch } from '../../sources/corpus/progress.ts';
import { readDocuments } from '../../sources/corpus/read/documents.ts';
import { listInputs } from '../../sources/corpus/read/inputs.ts';
import { type InputOptions, skippedAs } from '../../sources/corpus/read/read-inputs.ts';
import { Sites } from '../../sources/corpus/read/sites.ts';
import type { Hit } from '../../sources/matching/term-matcher.ts';
import { contextOf } from './context.ts';
import { Tally, type TermCount } from './counts.ts';
import type { MatchOptions, TermMatch } from './match.ts';
import { ContextSchema, type TermInput, TermsSchema } from './schema.ts';
import { type TermList, termList } from './term-list.ts';

export interface MatchFileOptions extends MatchOptions, Watch, Pick<InputOptions, 'field' | 'encoding'> {
  /** A language's code or name. */
  language: string;
  /** Adds up to this many characters of its line to each match, and the line's number. */
  context?: number;
  /** Told of each file that is left out, such as a scanned PDF. */
  onNote?: (note: string) => void;
}

/** In plain text the offsets are into the file. In other formats they are into a paragraph, row or record. */
export type FileMatch = TermMatch & Place & { file: string };

/** The matches in a file, or in one of its documents. */
export interface PlaceCount extends Place {
  file: string;
  count: number;
  terms: Pick<TermCount, 'term' | 'count'>[];
}

/** The matches in files, folders and standard input ("-"), in order and a batch at a time. */
export async function* matchFiles(
  terms: TermInput[],
  paths: string[],
  options: MatchFileOptions,
): AsyncGenerator<FileMatch[]> {
  const width = validate(ContextSchema, options.context ?? 0, 'context');
  const list = listOf(terms, options);
  for await (const { file, documents } of searched(list, paths, options, true)) {
    const matches = documents.flatMap(([document, hits]) => {
      const place = document.offset === undefined || width > 0 ? placer(document) : undefined;
      const { text, offset = 0 } = document;
      return hits.map((hit) => {
        const [term, start, end] = [list.terms[hit.term]!, offset + hit.start, offset + hit.end];
        const found: FileMatch = { term, text: text.slice(hit.start, hit.end), file, start, end };
        return place ? Object.assign(found, place(hit.start), width > 0 && contextOf(text, hit, width)) : found;
      });
    });
    if (matches.length > 0) yield matches;
  }
}

/** Every term's counts, commonest first. Documents are cut as `addCorpus` cuts them, so a result has the same. */
export async function countByTerm(
  terms: TermInput[],
  paths: string[],
  options: MatchFileOptions,
): Promise<TermCount[]> {
  const list = listOf(terms, options);
  const tally = new Tally(list.terms);
  for await (const { documents } of searched(list, paths, options, false)) {
    for (const [, hits] of documents) tally.addDocument(hits);
  }
  return tally.all();
}

/** The counts of every file, or of each document that has a match. */
export async function* countByPlace(
  terms: TermInput[],
  paths: string[],
  { by, ...options }: MatchFileOptions & { by: 'file' | 'document' },
): AsyncGenerator<PlaceCount> {
  const list = listOf(terms, options);
  let tally = new Tally(list.terms);
  const take = (place: Place & { file: string }): PlaceCount => {
    const found = tally.found().map(({ term, count }) => ({ term, count }));
    tally = new Tally(list.terms);
    return { ...place, count: found.reduce((sum, { count }) => sum + count, 0), terms: found };
  };
  for await (const { file, documents, ended } of searched(list, paths, options, false)) {
    for (const [document, hits] of documents) {
      tally.addDocument(hits);
      if (by === 'document' && hits.length > 0) yield take({ file, ...placeOf(document) });
    }
    if (by === 'file' && ended) yield take({ file });
  }
}

function listOf(terms: TermInput[], { language, lexicon }: MatchFileOptions): TermList {
  return termList(validate(TermsSchema, terms, 'list'), language, lexicon);
}

async function* searched(
  { language, matcher }: TermList,
  paths: string[],
  { field, encoding, signal, onProgress, onNote }: MatchFileOptions,
  verbatim: boolean,
): AsyncGenerator<{ file: string; documents: [Document, Hit[]][]; ended?: true }> {
  const inputs = listInputs(paths);
  const sites = new Sites(inputs, { encoding, language, signal });
  const total = inputs.every(({ origin }) => origin) ? inputs.reduce((sum, { bytes }) => sum + bytes!, 0) : undefined;
  let done = 0;
  const onRead = (bytes: number): void => {
    done += bytes;
    onProgress?.({ stage: 'reading', done, total });
  };
  // A file that is named, and is in a folder that is named too, is read once.
  for (const input of new Map(inputs.map((each) => [each.origin ?? each.path, each])).values()) {
    const file = input.path;
    try {
      const boilerplate = await sites.boilerplateOf(input);
      for await (const batch of readDocuments(file, {
        field,
        encoding,
        language,
        verbatim,
        boilerplate,
        signal,
        onRead,
      })) {
        yield { file, documents: batch.map((document) => [document, matcher.find(document.text)]) };
      }
      yield { file, documents: [], ended: true };
    } catch (error) {
      if (!skippedAs(error, input)) throw error;
      onNote?.(`Left out: ${(error as Error).message}`);
    }
  }
}

/** Gives the place of each of a document's offsets, which must rise. A long stretch's lines are counted once. */
function placer(document: Document): (index: number) => Place {
  if (document.offset === undefined) return (index) => placeOf(document, index);
  let [line, counted] = [document.at, 0];
  return (index) => {
    line += breaksIn(document.text.slice(counted, index));
    counted = index;
    return { line };
  };
}
