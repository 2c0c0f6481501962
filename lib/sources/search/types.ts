import type { Credit } from '../../common/credit.ts';
import type { LanguageCode } from '../../text/language.ts';
import type { Usage } from '../usage/types.ts';

/** What to look for. A term is plain text of one or more words; letter case and punctuation are ignored. */
export type Match =
  | { kind: 'phrase'; term: string }
  /** The paper's `"left * right"`, with exactly `words` wildcards. */
  | { kind: 'gap'; left: string; right: string; words: number }
  /**
   * The paper's conjunction: every term, anywhere in one document. With `weights`, one for each term, it asks instead
   * for other terms that are used like them all, and `snippets` is how many. That needs `Coverage.usage`.
   */
  | { kind: 'all'; terms: string[]; weights?: number[] }
  /**
   * Any of `forms` inside a list ("x, y and z"), with any of `beside` in the same list if that is given.
   * A source that cannot see lists gives its best guess: the caller finds the lists in the snippets.
   * `as: 'label'` says that the word is wanted as the name of a class: "tools such as", "is a tool".
   */
  | { kind: 'listed'; forms: string[]; beside?: string[]; as?: 'label' };

export interface Query {
  language: LanguageCode;
  match: Match;
  /** Words that the document must also hold: the paper's language restriction. Not for `listed`. */
  also?: string[];
  /** The most snippets wanted. Zero asks for the count alone. */
  snippets: number;
  /** Past the budget: of several sources, only those that have none are asked. */
  free?: true;
  /** With `all`, for a source that `countsTerms`: asks for the `occurrences` of each term, in any of its forms. */
  each?: true;
  /** With `each`: other spellings that count for each term. */
  forms?: string[][];
}

/** How often a term occurs in a corpus, and in how many of its documents. */
export interface Occurrences {
  count: number;
  documents: number;
}

export interface Answer {
  /** Matching documents, or lists for `listed`. Null when unknown, which is never the same as zero. */
  count: number | null;
  /** Plain text: the match with about 15 words on each side, or the sentence of a list. */
  snippets: string[];
  /** For `listed`, from a source that has read its lists already: their records, in place of snippets. */
  lists?: Uint8Array;
  /** For `each`: those of each term, in order. Absent when the user has no corpus in the language. */
  occurrences?: Occurrences[];
  /** For `all` with `weights`. */
  usage?: Usage;
  /** Why the answer is missing or incomplete, naming the source. Such an answer is never cached. */
  failure?: string;
}

export interface Exchange {
  query: Query;
  answer: Answer;
}

/** What a source has in one language. */
export interface Coverage {
  /** Changes when the text does. Cached answers are keyed by it. */
  version: string;
  credits: Credit[];
  /** The size of the text, where known. */
  bytes?: number;
  /** At least the 50 commonest words, commonest first, where known. */
  frequentWords?: string[];
  /** The text is WordNet's definitions, standing in for a corpus. */
  embedded?: boolean;
  /** It can say which terms are used alike. */
  usage?: boolean;
  /** Of several sources, one with no budget has real text, so `free` queries are worth asking. */
  free?: boolean;
}

export interface SearchTraits {
  name: string;
  hasCounts: boolean;
  /** Whether it answers queries with `each`. */
  countsTerms?: boolean;
  /** Whether its snippets may be kept after the job. */
  storable: boolean;
  /** Whether it returns text of the query's language alone. */
  restrictsLanguage: boolean;
  /** Whether it answers `listed` with lists alone, and counts them. */
  seesLists: boolean;
  /** Whether it gives those lists already read, as `Answer.lists`. */
  readsLists?: boolean;
  /** The queries that one concept can afford. Absent when they cost next to nothing. */
  budget?: number;
  /** Present for a source that is rationed or paid for. */
  price?: Price;
}

/** What a query costs. Each is one request, and so may return fewer snippets than it asks for. */
export interface Price {
  queriesPerMinute: number;
  /** Present for a paid source, whose `budget` is then a cap that no method may pass. */
  dollarsPerQuery?: number;
}

export interface SearchSource {
  readonly traits: SearchTraits;
  /** Undefined when it has no text in the language. With `realOnly`, embedded text need not be made ready. */
  coverage(language: LanguageCode, signal?: AbortSignal, realOnly?: boolean): Promise<Coverage | undefined>;
  /** One answer for each query, in order. A query that fails gets a `failure`; only a fault that dooms them all throws. */
  answer(queries: Query[], signal?: AbortSignal): Promise<Answer[]>;
}
