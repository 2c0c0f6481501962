import { hashOf } from '../../common/random.ts';
import { secondHashOf } from '../../sources/lists/ids.ts';
import type { Language } from '../../text/language.ts';
import { wordsOf } from '../../text/words.ts';

/** With these two, memory is the same for a corpus of any size. */
const MOST_WORDS = 20_000_000;
const MOST_FORMS = 2 ** 20;

/** A rarer form is never spelled out, which spares a string for most of them. */
const LEAST_COUNT = 5;
const LONGEST_WORD = 50;
const WORD_CHARACTER = /[\p{L}\p{N}\p{M}]/u;

/** Stands between documents, and `RARE` for any word that comes after the table of forms is full. */
export const BREAK = 0;
export const RARE = 1;

/** A corpus as a run of numbers, one for each content word. Equal spellings get equal numbers. */
export class WordStream {
  readonly counts = new Uint32Array(MOST_FORMS);
  readonly spellings = new Map<number, string>();
  readonly #words = new Uint32Array(MOST_WORDS);
  readonly #language: Language;
  readonly #isContent: (word: string) => boolean;
  /** An open hash table: a form's second hash, then its number, which is negative for a word to leave out. */
  readonly #slots = new Int32Array(4 * MOST_FORMS);
  readonly #isLetter = Uint8Array.from(
    { length: 2 ** 16 },
    (_, code) => +WORD_CHARACTER.test(String.fromCharCode(code)),
  );
  #forms = RARE + 1;
  #length = 0;

  constructor(language: Language, isContent: (word: string) => boolean) {
    this.#language = language;
    this.#isContent = isContent;
  }

  get words(): Uint32Array {
    return this.#words.subarray(0, this.#length);
  }

  get full(): boolean {
    return this.#length === MOST_WORDS;
  }

  /** Splits as `wordsOf` does, but makes no strings: that is most of the time on a large corpus. */
  add(document: string): void {
    if (this.#language.unspaced) {
      for (const { start, end } of wordsOf(document, this.#language)) this.#addWord(document, start, end);
    } else {
      const isLetter = this.#isLetter;
      for (let start = 0; start < document.length; start++) {
        let end = start;
        while (end < document.length && isLetter[document.charCodeAt(end)]) end++;
        if (end > start) this.#addWord(document, start, end);
        start = end;
      }
    }
    this.#push(BREAK);
  }

  #addWord(text: string, start: number, end: number): void {
    if (end - start > LONGEST_WORD) return;
    const first = hashOf(text, start, end);
    const second = secondHashOf(text, start, end);
    const slots = this.#slots;
    const mask = slots.length - 2;
    let slot = (first ^ (first >>> 15)) & mask;
    while (slots[slot + 1] !== 0 && slots[slot] !== second) slot = (slot + 2) & mask;
    if (slots[slot + 1] === 0 && this.#forms < MOST_FORMS) {
      slots[slot] = second;
      slots[slot + 1] = this.#forms++;
    }
    const form = slots[slot + 1] || RARE;
    if (form < 0) return;
    if (++this.counts[form]! === LEAST_COUNT && form !== RARE) {
      // A slice would keep its whole document in memory.
      const spelling = Buffer.from(text.slice(start, end)).toString();
      if (this.#isContent(spelling)) this.spellings.set(form, spelling);
      else slots[slot + 1] = -form;
    }
    this.#push(form);
  }

  #push(form: number): void {
    if (!this.full) this.#words[this.#length++] = form;
  }
}
