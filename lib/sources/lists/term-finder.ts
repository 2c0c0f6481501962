import type { Language } from '../../text/language.ts';

import type { Form, FormReader } from './forms.ts';
import { type PhraseGate, phraseGate } from './phrase-gate.ts';

/** The term beside a joint, and how many words from the joint it ends. */
export interface Edge {
  form: Form;
  length: number;
  /** Whether nothing but grammar lies beyond it, and nothing was passed over to reach it. */
  bounded: boolean;
}

/** In words, or in characters where there are no spaces. */
const LONGEST_TERM = { spaced: 4, unspaced: 7 };

/** Finds where terms begin and end in a run of words. */
export class TermFinder {
  readonly #reader: FormReader;
  readonly #language: Language;
  readonly #mayBePhrase: PhraseGate;

  constructor(reader: FormReader) {
    this.#reader = reader;
    this.#language = reader.language;
    this.#mayBePhrase = phraseGate(reader);
  }

  /** The term that starts at `first` and runs away from the joint by `step`: the longest known one, or one word. */
  edge(words: Form[], first: number, step: 1 | -1): Edge | undefined {
    const { unspaced, capitalNouns, headFirst } = this.#language;
    const nearest = words[first];
    if (!nearest || (nearest.grammar && !unspaced)) return undefined;
    const longest = unspaced ? LONGEST_TERM.unspaced : LONGEST_TERM.spaced;
    const room = Math.min(longest, step > 0 ? words.length - first : first + 1);
    let names = 0;
    while (names < room && this.isName(words[first + step * names]!)) names++;
    for (let length = room; length >= Math.max(2, names); length--) {
      if (!unspaced && words[first + step * (length - 1)]!.grammar) continue;
      const start = step > 0 ? first : first - length + 1;
      const phrase = this.knownPhrase(words, start, start + length);
      if (phrase) return edgeOf(phrase, length, words[first + step * length]);
    }
    if (names > 1) {
      const start = step > 0 ? first : first - names + 1;
      return edgeOf(this.unknownPhrase(words, start, start + names), names, words[first + step * names]);
    }

    const next = words[first + step];
    if (!isWhole(nearest)) return undefined;
    if (unspaced) return nearest.text.length === 1 && isContent(next) ? undefined : edgeOf(nearest, 1, next);
    // The nearest word may only describe the next: "and small boats", "barcos pequeños y".
    const describes = !nearest.capital && (capitalNouns || nearest.adjective || !nearest.noun);
    const described = isContent(next) && step > 0 !== headFirst && (capitalNouns ? next!.capital : next!.noun);
    return describes && described ? { form: next!, length: 2, bounded: false } : edgeOf(nearest, 1, next);
  }

  knownPhrase(words: Form[], from: number, to: number): Form | undefined {
    if (!this.#mayBePhrase(words, from, to)) return undefined;
    const form = this.#reader.read(this.#join(words, from, to));
    return form.noun && !form.grammar ? form : undefined;
  }

  unknownPhrase(words: Form[], from: number, to: number): Form {
    return this.#reader.readUnknown(this.#join(words, from, to));
  }

  isName({ capital, grammar }: Form): boolean {
    return capital && !grammar && !this.#language.capitalNouns && !this.#language.unspaced;
  }

  #join(words: Form[], from: number, to: number): string {
    let text = words[from]!.text;
    for (let at = from + 1; at < to; at++) {
      const last = words[at - 1]!.text;
      const attached = this.#language.unspaced || (last.length <= 3 && /['’]$/.test(last));
      text += attached ? words[at]!.text : ` ${words[at]!.text}`;
    }
    return text;
  }
}

function edgeOf(form: Form, length: number, beyond: Form | undefined): Edge {
  return { form, length, bounded: !isContent(beyond) };
}

export function isContent(word: Form | undefined): boolean {
  return word !== undefined && !word.grammar;
}

/** A hyphen at the end leaves out part of the word: "Ost- und Westeuropa". */
export function isWhole({ text, grammar }: Form): boolean {
  return !grammar && !text.endsWith('-');
}
