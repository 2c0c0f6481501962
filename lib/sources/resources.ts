import type { Lexicon } from '../lexicon/types.ts';
import type { Corrections, Subject } from './corrections/corrections.ts';
import type { Dictionary } from './dictionary/types.ts';
import type { LanguageModel } from './llm/types.ts';
import type { SearchSource } from './search/types.ts';

/** All that the pipeline needs from outside. */
export interface Resources {
  lexicon: Lexicon;
  /** Asked in order before the lexicon, stopping at the first that has the word. */
  dictionaries: Dictionary[];
  search: SearchSource;
  llm?: LanguageModel;
  /** What a reviewer has decided about a concept. */
  corrections?(subject: Subject): Corrections | undefined;
}
