import type { LanguageSearch } from './lists/index.ts';
import type { UsageSearch } from './usage/ask.ts';

/** What `ranked` carries from stage to stage. */
export interface RankedState {
  /** The target language's, if it has text, and the bridge's. */
  searches: LanguageSearch[];
  /** How often the user's text has each likely translation of a seed. */
  counts: [term: string, count: number][];
  usage?: UsageSearch;
}
