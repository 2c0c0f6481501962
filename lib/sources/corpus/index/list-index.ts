import { crc32 } from 'node:zlib';
import { openLexicon } from '../../../lexicon/open.ts';
import type { LanguageCode } from '../../../text/language.ts';
import type { Form } from '../../lists/forms.ts';
import { idOf } from '../../lists/ids.ts';
import { type FoundList, listReader } from '../../lists/read-lists.ts';
import { Records, RecordWriter } from '../../lists/records.ts';
import { INNER_BREAK, writeAt } from '../text-file.ts';
import { PostingWriter } from './postings.ts';

// Lists are read when text is added, since reading them takes several times as long as ranking them.

/** What a term is to a list: an item of a definition, list or pair, or the class that a definition or list names. */
export const ROLES = { subject: 0, list: 1, pair: 2, predicate: 3, heading: 4 };

/** The lists of a stretch of text. Its offsets count from its first record. */
export interface ListBlock {
  records: Uint8Array<ArrayBuffer>;
  /** In threes: a term's id, a list's offset, and the term's role there. */
  postings: Float64Array<ArrayBuffer>;
  /** Where the lists of each file that begins in the stretch do. */
  starts: number[];
}

/** In the file, each record is followed by its checksum. */
export const SUM_BYTES = 4;

/** `fileStarts` holds the ids of the documents that begin a file. */
export function readBlock(
  documents: Iterable<[text: string, id: number]>,
  fileStarts: Set<number>,
  language: LanguageCode,
): ListBlock {
  const read = listReader(openLexicon(), language);
  const records = new RecordWriter();
  const postings: number[] = [];
  const starts: number[] = [];
  let count = 0;
  const offset = (): number => records.length + SUM_BYTES * count;
  for (const [text, id] of documents) {
    if (fileStarts.has(id)) starts.push(offset());
    for (const list of text.includes(INNER_BREAK) ? text.split(INNER_BREAK).flatMap(read) : read(text)) {
      addPostings(postings, list, offset());
      records.add(list);
      count++;
    }
  }
  return { records: withSums(records.take(), count), postings: new Float64Array(postings), starts };
}

function withSums(bytes: Uint8Array, count: number): Uint8Array<ArrayBuffer> {
  const summed = new Uint8Array(bytes.length + SUM_BYTES * count);
  const [records, view] = [new Records(bytes), new DataView(summed.buffer)];
  for (let from = 0, to = 0; from < bytes.length; from = records.next(from)) {
    const record = bytes.subarray(from, records.next(from));
    summed.set(record, to);
    view.setUint32(to + record.length, crc32(record), true);
    to += record.length + SUM_BYTES;
  }
  return summed;
}

/** A list is found by its items' keys, and by any spelling that another word could claim. */
function addPostings(postings: number[], { items, labels, shape }: FoundList, offset: number): void {
  const first = postings.length;
  const add = (id: number, role: number): void => {
    for (let at = first; at < postings.length; at += 3) if (postings[at] === id && postings[at + 2] === role) return;
    postings.push(id, offset, role);
  };
  const itemRole = shape === 'definition' ? ROLES.subject : ROLES[shape];
  const addItem = ({ id, folded, contested }: Form): void => {
    add(id, itemRole);
    if (contested) add(idOf(folded), itemRole);
  };
  for (const { form, head } of items) {
    addItem(form);
    if (head) addItem(head);
  }
  for (const { id } of labels) add(id, shape === 'definition' ? ROLES.predicate : ROLES.heading);
}

/** Writes blocks in the order of their numbers, however they arrive. */
export class ListIndexWriter {
  readonly #postings: PostingWriter;
  readonly #recordFile: number;
  readonly #early = new Map<number, ListBlock>();
  readonly #starts: number[] = [];
  #next = 0;
  #written = 0;

  constructor(postingFile: number, recordFile: number) {
    this.#postings = new PostingWriter(postingFile);
    this.#recordFile = recordFile;
  }

  add(block: ListBlock, number: number): void {
    this.#early.set(number, block);
    for (; this.#early.has(this.#next); this.#early.delete(this.#next++)) this.#write(this.#early.get(this.#next)!);
  }

  finish(): void {
    this.#postings.finish(this.#starts);
  }

  #write({ records, postings, starts }: ListBlock): void {
    for (const start of starts) this.#starts.push(this.#written + start);
    this.#postings.add(postings, this.#written);
    writeAt(this.#recordFile, records, this.#written);
    this.#written += records.length;
  }
}
