import type { Credit } from '../../lib/common/credit.ts';
import type { PartOfSpeech, Sense } from '../../lib/lexicon/types.ts';
import type { LanguageCode } from '../../lib/text/language.ts';

/** Words that a dictionary gives for one meaning, which is not yet tied to a sense. */
export interface Meaning {
  source: Credit;
  /** Clean terms, the usual one first. */
  words: Map<LanguageCode, string[]>;
  /** The language of the headword, whose place says nothing about how usual it is. */
  head?: LanguageCode;
  partOfSpeech?: PartOfSpeech;
  /** In English. */
  hint?: string;
  /** The headword's definition, in its own language. */
  gloss?: string;
  /** Whether the source marks the headword as obscene. */
  vulgar?: boolean;
  /** How far the source marks the headword as rare or this meaning as minor: 1 if not at all, and less if so. */
  prominence?: number;
  /** Whether it is worth a sense of its own if WordNet has none. A description is not. */
  standsAlone: boolean;
  /** The sense that another source gives to this very meaning. */
  aligned?: Sense;
}
