import type { Credit } from '../../../lib/common/credit.ts';
import type { LanguageCode } from '../../../lib/text/language.ts';
import type { AllLinks } from '../links.ts';
import type { Synset } from '../wordnet.ts';

/** The lexicon as the dictionaries make it. */
export interface Known {
  links: AllLinks;
  synsets: Synset[];
  commonness: number[];
}

/** Words by their keys. */
export type Spellings = Map<string, string>;

/** A word of another language, already in the lexicon, that a word seems to translate. */
export interface Clue {
  language: LanguageCode;
  key: string;
  /** In (0, 1]. */
  strength: number;
}

/** One independent way of finding translations, with its clues for each word of one language. */
export interface Signal {
  source: Credit;
  clues: Map<string, Clue[]>;
}
