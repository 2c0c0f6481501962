import type { FormReader } from '../../../sources/lists/forms.ts';
import { ABSENT, IdTable, idOf } from '../../../sources/lists/ids.ts';
import { ALONE } from '../../../sources/lists/items.ts';
import { HAS_HEAD, type Records, WORD_BYTES } from '../../../sources/lists/records.ts';
import type { Probe } from './search.ts';

/** Says which term each word of a search's lists belongs to. The probes have the first numbers. */
export class TermNumbers {
  count: number;
  readonly byId: IdTable;
  readonly #records: Records;
  readonly #probes: number;
  /** Spellings that the lexicon gives to another word, by their hashes. */
  readonly #claimed = new Map<number, { id: number; term: number }>();
  readonly #phrases: IdTable;

  /** `words` is the number of items in the records. */
  constructor(records: Records, words: number, probes: Probe[], reader: FormReader) {
    this.#records = records;
    this.#phrases = establishedPhrases(records, words);
    this.#probes = this.count = probes.length;
    this.byId = new IdTable(probes.reduce((sum, { forms }) => sum + 1 + forms.length, words));
    for (const [term, { key }] of probes.entries()) this.byId.obtain(idOf(key), term);
    for (const [term, { key, forms }] of probes.entries()) {
      for (const form of forms.map(reader.read)) {
        // The forms of a word that the lexicon lacks meet here.
        if (!form.term) this.byId.obtain(form.id, term);
        // Of two words with one form the longer leaves less to the ending: "Buchen" is of "Buche", not "Buch".
        else if (form.text.length > key.length && key.length > form.key.length)
          this.#claimed.set(form.hash, { id: form.id, term });
      }
    }
  }

  termOf(word: number): number {
    const id = this.#records.id(word);
    const claim = this.#claimed.size > 0 ? this.#claimed.get(this.#records.spellingHash(word)) : undefined;
    if (claim?.id === id) return claim.term;
    const term = this.byId.obtain(id, this.count);
    if (term === this.count) this.count++;
    return term;
  }

  /** Whether a phrase that no dictionary has counts as a term. */
  isTerm(word: number): boolean {
    const id = this.#records.id(word);
    const term = this.byId.get(id);
    return (term !== ABSENT && term < this.#probes) || this.#phrases.get(id) !== ABSENT;
  }
}

/** The phrases that have stood alone in two sentences. */
function establishedPhrases(records: Records, words: number): IdTable {
  const [firstSeen, established] = [new IdTable(words / 2), new IdTable(words / 4)];
  for (let record = 0; record < records.length; record = records.next(record)) {
    for (let word = records.firstItem(record), end = records.firstLabel(record); word < end; word += WORD_BYTES) {
      if (!(records.flags(word) & HAS_HEAD) || records.standing(word) !== ALONE) continue;
      const first = firstSeen.obtain(records.id(word), record);
      if (records.sentenceHash(first) !== records.sentenceHash(record)) established.obtain(records.id(word), 0);
    }
  }
  return established;
}
