/** The ways in which two terms can be alike: the words next to them, those around them, their passages, their spelling. */
export const VIEWS = ['frame', 'window', 'passage', 'shape'] as const;
export type View = (typeof VIEWS)[number];

/** A term, with the chance that it is of the kind sought. */
export interface Weighted {
  term: string;
  weight: number;
}

/** What a text shows of a word or phrase. The shares are of its occurrences. */
export interface TextTerm {
  /** Its dictionary form, or else its plainest. */
  term: string;
  forms: string[];
  /** In the text that was read, which for a large corpus is a sample. */
  count: number;
  /** The share with no noun or adjective on either side, where it cannot be part of a longer term. */
  whole: number;
  /** For a phrase: its share of the occurrences of its rarest word. */
  cohesion: number | null;
  /** Null for a term seen only where a sentence begins. */
  capital: number | null;
  inflected: number;
  example: { text: string; match: string };
}

/** How like the query's terms a term is. If it is one of them, it is compared with the others. */
export interface Likeness extends Record<View, number> {
  /** Of its folded spelling. */
  id: number;
  count: number;
  overall: number;
}

export interface Usage {
  /** The likest terms, best first. */
  ranking: Likeness[];
  /** More about the best of them: first those that the lexicon lacks, and then a few others. */
  terms: TextTerm[];
  /** The query's terms that occur: their summed weight, and their weighted means. `count` is a geometric mean. */
  members: { weight: number; overall: number; count: number; capital: number };
  /** How many terms the text has. */
  size: number;
}
