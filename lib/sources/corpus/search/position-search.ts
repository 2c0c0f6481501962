import { openLexicon } from '../../../lexicon/open.ts';
import type { LanguageCode } from '../../../text/language.ts';
import { TermMatcher, type TermSpellings, type Word } from '../../matching/term-matcher.ts';
import type { Occurrences } from '../../search/types.ts';
import { BLOCK_ID, idOfKey } from '../index/position-index.ts';
import { eachNumber, readRecord } from '../index/position-records.ts';
import type { ListIndex } from './list-search.ts';

/** Is told of each occurrence. Those of one document come together. */
export type OccurrenceVisitor = (term: number, document: number, segment: number) => void;

/** The counts that `match` would give for this list, if it read the stored documents. */
export function countTerms(indexes: ListIndex[], terms: TermSpellings[], language: LanguageCode): Occurrences[] {
  const counts = terms.map(() => ({ count: 0, documents: 0 }));
  const last = new Float64Array(terms.length).fill(-1);
  visitOccurrences(indexes, new TermMatcher(terms, language, openLexicon()), (term, document, segment) => {
    const place = document * indexes.length + segment;
    counts[term]!.count++;
    if (last[term] !== place) counts[term]!.documents++;
    last[term] = place;
  });
  return counts;
}

export function visitOccurrences(indexes: ListIndex[], matcher: TermMatcher, visit: OccurrenceVisitor): void {
  const ids = [...new Set(Array.from(matcher.keys, idOfKey))];
  const board = new Board(matcher);
  for (const [segment, { file, runs }] of indexes.entries()) {
    for (const run of runs) {
      const [blocks, offsets] = [run([BLOCK_ID], [0])[0]!, run(ids, [0])[0]!];
      let next = 0;
      for (const [number, block] of blocks.entries()) {
        const from = next;
        while (offsets[next]! < (blocks[number + 1] ?? Infinity)) next++;
        if (next === from) continue;
        const documents = readDocuments(file, block);
        board.clear(documents.ends.at(-1)!);
        for (const offset of offsets.slice(from, next)) board.place(file, offset);
        let document = 0;
        board.read((term, place) => {
          while (documents.ends[document]! <= place) document++;
          visit(term, documents.ids[document]!, segment);
        });
      }
    }
  }
}

/** Every document of a segment, in rising order. */
export function documentIds({ file, runs }: ListIndex): Float64Array {
  const blocks = runs.flatMap((run) => run([BLOCK_ID], [0])[0]!).map((block) => readDocuments(file, block).ids);
  const ids = new Float64Array(blocks.reduce((sum, { length }) => sum + length, 0));
  let filled = 0;
  for (const block of blocks.sort((a, b) => a[0]! - b[0]!)) {
    ids.set(block, filled);
    filled += block.length;
  }
  return ids;
}

/** A block's documents: their ids, and the places at which their words end. */
function readDocuments(file: number, block: number): { ids: Float64Array; ends: Float64Array } {
  const { spelling, numbers } = readRecord(file, block);
  const [ids, ends] = [new Float64Array(numbers.length / 2), new Float64Array(numbers.length / 2)];
  let [read, end, id] = [0, 0, Number(spelling)];
  eachNumber(numbers, (number) => {
    if (read % 2 === 0) end += number;
    else id += number;
    ends[read >> 1] = end;
    ids[read++ >> 1] = id;
  });
  return { ids: ids.subarray(0, read / 2), ends: ends.subarray(0, read / 2) };
}

/** A block's text, with only the words that the terms need. Putting each in its place is quicker than sorting them. */
class Board {
  readonly #matcher: TermMatcher;
  readonly #known = new Map<string, Word | undefined>();
  #words: Word[] = [];
  /** Twice a word's number, plus one where its capitals are explained. */
  #places = new Int32Array(0);
  /** A bit for each place that holds one. */
  #filled = new Int32Array(0);
  /** And for each where a term may start. Most that are filled hold a word such as "of", where none does. */
  #starts = new Int32Array(0);

  constructor(matcher: TermMatcher) {
    this.#matcher = matcher;
  }

  clear(size: number): void {
    if (this.#places.length < size) this.#places = new Int32Array(Math.ceil(1.1 * size));
    this.#filled = new Int32Array((size >> 5) + 1);
    this.#starts = new Int32Array(this.#filled.length);
    this.#words = [];
  }

  place(file: number, offset: number): void {
    const { spelling, numbers } = readRecord(file, offset);
    if (!this.#known.has(spelling)) this.#known.set(spelling, this.#matcher.read(spelling));
    const word = this.#known.get(spelling);
    if (!word) return;
    const [places, filled, number] = [this.#places, this.#filled, this.#words.push(word) - 1];
    const starts = word.opens.length > 0 || word.alone.some(Boolean) ? this.#starts : filled;
    let place = 0;
    eachNumber(numbers, (step) => {
      place += step >> 1;
      places[place] = 2 * number + (step & 1);
      filled[place >> 5]! |= 1 << place;
      starts[place >> 5]! |= 1 << place;
    });
  }

  read(report: (term: number, place: number) => void): void {
    const [places, filled, starts, words] = [this.#places, this.#filled, this.#starts, this.#words];
    const sink = this.#matcher.sink(report);
    let place = 0;
    for (let at = 0; at < starts.length; at++) {
      for (let bits = starts[at]!; bits !== 0; bits &= bits - 1) {
        const start = 32 * at + 31 - Math.clz32(bits & -bits);
        if (start < place) continue;
        for (place = start; filled[place >> 5]! & (1 << place); place++) {
          sink.add(words[places[place]! >> 1], (places[place]! & 1) === 1, place, place);
        }
        sink.stop();
      }
    }
  }
}
