import type { Language } from '../../text/language.ts';
import { scanTokens } from '../../text/tokens.ts';
import { copyOf, WordTable } from '../../text/word-table.ts';

/** With these two, memory is the same for a corpus of any size. */
const MOST_WORDS = 20_000_000;
const MOST_FORMS = 2 ** 20;

/** A rarer form is never spelled out, which spares a string for most of them. */
const LEAST_COUNT = 5;
const LONGEST_WORD = 50;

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
  readonly #forms = new WordTable(MOST_FORMS - RARE - 1);
  readonly #leftOut = new Uint8Array(MOST_FORMS);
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

  add(document: string): void {
    scanTokens(document, this.#language, 'search', (start, end, isWord) => {
      if (!isWord || end - start > LONGEST_WORD) return;
      // A full table answers -1, which makes this `RARE`.
      const form = RARE + 1 + this.#forms.numberOf(document, start, end);
      if (this.#leftOut[form]) return;
      if (++this.counts[form]! === LEAST_COUNT && form !== RARE) {
        const spelling = copyOf(document, start, end);
        if (this.#isContent(spelling)) this.spellings.set(form, spelling);
        else this.#leftOut[form] = 1;
      }
      this.#push(form);
    });
    this.#push(BREAK);
  }

  #push(form: number): void {
    if (!this.full) this.#words[this.#length++] = form;
  }
}
