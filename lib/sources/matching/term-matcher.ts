import { lazy } from '../../common/lazy.ts';
import { obtain } from '../../common/obtain.ts';
import type { Lexicon } from '../../lexicon/types.ts';
import { type LanguageCode, languageOf } from '../../text/language.ts';
import type { Span } from '../../text/tokens.ts';
import { Forms } from './forms.ts';
import { caseFits, inUsualCase } from './letter-case.ts';
import { type Ending, type TermTrie, type TrieNode, termTrie } from './term-trie.ts';
import { type WordSink, wordScanner } from './words.ts';

/** A term, or a term and then other spellings that count for it. */
export type TermSpellings = string | string[];

export interface Hit extends Span {
  /** Its place in the list. */
  term: number;
}

/** A word of a text that may be a term, or part of one. */
export interface Word {
  text: string;
  /** The term that it is alone: where its capitals are its own, and where they are explained. */
  alone: [Ending | undefined, Ending | undefined];
  /** The keys that it may stand for in a phrase, its own first. */
  keys: string[];
  /** Where it leads as the first word of a phrase. */
  opens: TrieNode[];
}

/** A stretch of a run of words. */
interface Candidate {
  from: number;
  to: number;
  ending: Ending;
}

const REMEMBERED = 400_000;

/** Finds a list's terms: in any form, as whole words, and of those that overlap the longest. */
export class TermMatcher {
  readonly #forms: Forms;
  readonly #trie: TermTrie;
  readonly #scanner = lazy(() => wordScanner(this.#forms, (text) => this.read(text), REMEMBERED));
  readonly #words = new Map<string, Word>();

  constructor(terms: TermSpellings[], language: LanguageCode, lexicon: Lexicon) {
    const spellings = terms.map((term) => [term].flat());
    this.#forms = new Forms(
      lexicon,
      languageOf(language),
      spellings.map(([first]) => first!),
    );
    const usual = inUsualCase(
      spellings.map(([first]) => first!),
      this.#forms,
    );
    // A form that differs only in case would undo the distinction that the term's own case makes.
    const { keyOf } = this.#forms;
    const others = spellings.flatMap(([first, ...rest], term) =>
      rest.flatMap((spelling) => (keyOf(spelling) === keyOf(first!) ? [] : { term, spelling })),
    );
    this.#trie = termTrie([...usual.map((spelling, term) => ({ term, spelling })), ...others], this.#forms);
  }

  /** Every word that `read` knows has one of these among its possible keys. */
  get keys(): Iterable<string> {
    return this.#trie.keys;
  }

  /** In order. */
  find(text: string): Hit[] {
    const hits: Hit[] = [];
    this.#scanner()(
      text,
      this.sink((term, start, end) => hits.push({ term, start, end })),
    );
    return hits;
  }

  /** Undefined for a word that is part of no term. */
  read(text: string): Word | undefined {
    const forms = this.#forms;
    const { root, keys: wanted } = this.#trie;
    const possible = forms.possibleKeys(text).flatMap((key) => {
      const edge = forms.language.unspaced ? key.replaceAll(' ', '') : key;
      return wanted.has(edge) ? { key, edge } : [];
    });
    if (possible.length === 0) return undefined;
    return obtain(this.#words, text, () => {
      const endings = possible.flatMap(({ key, edge }) => {
        const here = root.next!.get(edge)?.endings ?? [];
        return here.length > 0 && forms.isFormOf(text, key) ? here : [];
      });
      const keys = possible.filter(({ key }) => forms.isFormInPhrase(text, key)).map(({ edge }) => edge);
      return {
        text,
        alone: [this.#choose(endings, text, false), this.#choose(endings, text, true)],
        keys,
        opens: keys.flatMap((key) => root.next!.get(key) ?? []).filter(({ next }) => next),
      };
    });
  }

  /** Reports the terms among the words that it is given, in order. Only the words of a possible phrase are held. */
  sink(report: (term: number, start: number, end: number) => void): WordSink<Word | undefined> {
    let run: (Span & { word: Word; explained: boolean })[] = [];
    const stop = (): void => {
      if (run.length === 0) return;
      for (const { from, to, ending } of this.#longestIn(run)) report(ending.term, run[from]!.start, run[to - 1]!.end);
      run = [];
    };
    return {
      stop,
      add(word, explained, start, end) {
        if (!word) stop();
        else if (run.length > 0 || word.opens.length > 0) run.push({ word, explained, start, end });
        else {
          const ending = word.alone[+explained];
          if (ending) report(ending.term, start, end);
        }
      },
    };
  }

  /** Of "Turkey" and "turkey" in one list, a text means the one that it is spelt like. */
  #choose(endings: Ending[], text: string, explained: boolean): Ending | undefined {
    const fitting = endings.filter(({ spelling }) => caseFits(spelling, text, explained, this.#forms));
    return fitting.find(({ spelling }) => spelling === text) ?? fitting[0];
  }

  #longestIn(run: { word: Word; explained: boolean }[]): Candidate[] {
    const candidates: Candidate[] = [];
    let phrases = false;
    const follow = (node: TrieNode, from: number, at: number): void => {
      for (const key of run[at]!.word.keys) {
        const next = node.next!.get(key);
        if (!next) continue;
        if (next.endings.length > 0) {
          const words = run.slice(from, at + 1).map(({ word }) => word.text);
          const ending = this.#choose(next.endings, words.join(' '), true);
          if (ending) phrases = candidates.push({ from, to: at + 1, ending }) > 0;
        }
        if (next.next && at + 1 < run.length) follow(next, from, at + 1);
      }
    };
    for (let from = 0; from < run.length; from++) {
      const { word, explained } = run[from]!;
      const ending = word.alone[+explained];
      if (ending) candidates.push({ from, to: from + 1, ending });
      if (from + 1 < run.length) for (const node of word.opens) follow(node, from, from + 1);
    }
    return phrases ? withoutOverlaps(candidates, run.length) : candidates;
  }
}

/** The longest terms take their words first, and of equals the earliest. */
function withoutOverlaps(candidates: Candidate[], words: number): Candidate[] {
  const taken = new Uint8Array(words);
  return candidates
    .sort((a, b) => b.ending.length - a.ending.length)
    .filter(({ from, to }) => !taken.subarray(from, to).includes(1) && taken.fill(1, from, to))
    .sort((a, b) => a.from - b.from);
}
