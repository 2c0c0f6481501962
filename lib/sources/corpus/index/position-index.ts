import { openLexicon } from '../../../lexicon/open.ts';
import { type LanguageCode, languageOf } from '../../../text/language.ts';
import { idOf } from '../../lists/ids.ts';
import { Forms } from '../../matching/forms.ts';
import { type WordSink, wordScanner } from '../../matching/words.ts';
import type { ListBlock } from './list-index.ts';
import { headSize, numberSize, recordSize, sealRecord, writeNumber } from './position-records.ts';

// Where each spelling stands in the text, so that terms are counted by the rules of `match` without reading it.
//
// A change to how words are cut, or to their possible keys, needs a new `INDEX_VERSION`.
//
// The text is cut into blocks, in which words are numbered. A number is left out wherever a phrase cannot go on.
// A block's first record is spelt as its first document's id, and has each document's size in words and the bytes
// since the one before. Each other record has a spelling's places, as twice the step from the last, plus one where its
// capitals are explained. Postings lead to it from every key that it might be a form of.

/** No word has an empty key. */
export const BLOCK_ID = idOf('');

/** Spaces are left out, since a text may cut a term into words otherwise than a list does. */
export function idOfKey(key: string): number {
  return idOf(key.includes(' ') ? key.replaceAll(' ', '') : key);
}

/** These bound the memory of a thread, and of a search. */
const FULL_BLOCK = { words: 4_000_000, postings: 600_000 };
const REMEMBERED = 160_000;

interface Spelling {
  text: string;
  ids: number[];
  /** Its number in the block, if the block's spelling of that number is this one. */
  number: number;
}

const NO_WORD = -1;

/** Gives a function that indexes documents. Their ids must rise. */
export function positionIndexer(
  code: LanguageCode,
): (documents: Iterable<[text: string, id: number]>) => Generator<ListBlock> {
  const forms = new Forms(openLexicon(), languageOf(code));
  const describe = (text: string): Spelling => ({ text, ids: forms.possibleKeys(text).map(idOfKey), number: 0 });
  const scan = wordScanner(forms, describe, REMEMBERED);
  const block = new Block();
  return function* (documents) {
    for (const [text, id] of documents) {
      scan(text, block);
      block.endDocument(id);
      if (block.isFull()) yield block.take();
    }
    if (!block.isEmpty()) yield block.take();
  };
}

class Block implements WordSink<Spelling> {
  /** Each word as twice its spelling's number, plus one where its capitals are explained. */
  #words = new Int32Array(2 ** 16);
  #length = 0;
  #spellings: Spelling[] = [];
  #postings = 0;
  #documents: { id: number; end: number }[] = [];

  add(spelling: Spelling, explained: boolean): void {
    if (this.#spellings[spelling.number] !== spelling) {
      spelling.number = this.#spellings.push(spelling) - 1;
      this.#postings += spelling.ids.length;
    }
    this.#push(2 * spelling.number + +explained);
  }

  stop(): void {
    this.#push(NO_WORD);
  }

  endDocument(id: number): void {
    this.#documents.push({ id, end: this.#length });
  }

  isEmpty(): boolean {
    return this.#documents.length === 0;
  }

  isFull(): boolean {
    return this.#length >= FULL_BLOCK.words || this.#postings >= FULL_BLOCK.postings;
  }

  take(): ListBlock {
    const spellings = this.#spellings;
    const first = String(this.#documents[0]!.id);
    const sizes = this.#documents.flatMap(({ id, end }, at, all) => [
      end - (all[at - 1]?.end ?? 0),
      id - (all[at - 1]?.id ?? id),
    ]);

    const bytes = new Int32Array(spellings.length);
    this.#eachStep((number, step) => {
      bytes[number]! += numberSize(step);
    });
    let size = recordSize(
      first,
      sizes.reduce((sum, number) => sum + numberSize(number), 0),
    );
    const starts = Int32Array.from(spellings, ({ text }, number) => {
      const start = size;
      size += recordSize(text, bytes[number]!);
      return start;
    });

    const records = Buffer.from(new ArrayBuffer(size));
    const end = sizes.reduce((at, number) => writeNumber(records, at, number), headSize(first));
    sealRecord(records, 0, end, first);
    const ends = starts.map((start, number) => start + headSize(spellings[number]!.text));
    this.#eachStep((number, step) => {
      ends[number] = writeNumber(records, ends[number]!, step);
    });

    const postings = new Float64Array(3 * (this.#postings + 1));
    postings[0] = BLOCK_ID;
    let next = 3;
    for (const [number, { text, ids }] of spellings.entries()) {
      sealRecord(records, starts[number]!, ends[number]!, text);
      for (const id of ids) {
        postings[next] = id;
        postings[next + 1] = starts[number]!;
        next += 3;
      }
    }
    [this.#length, this.#postings, this.#spellings, this.#documents] = [0, 0, [], []];
    return { records, postings, starts: [] };
  }

  #push(word: number): void {
    if (this.#length === this.#words.length) {
      const earlier = this.#words;
      this.#words = new Int32Array(2 * earlier.length);
      this.#words.set(earlier);
    }
    this.#words[this.#length++] = word;
  }

  #eachStep(visit: (number: number, step: number) => void): void {
    const [words, length] = [this.#words, this.#length];
    const last = new Int32Array(this.#spellings.length);
    for (let place = 0; place < length; place++) {
      if (words[place] === NO_WORD) continue;
      const number = words[place]! >> 1;
      visit(number, 2 * (place - last[number]!) + (words[place]! & 1));
      last[number] = place;
    }
  }
}
